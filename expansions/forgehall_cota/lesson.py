"""A guided first game: the last two turns of a close one."""

from forgehall import Lesson

_LEARNER = {
    "houses": ["brobnar", "shadows", "untamed"],
    "aember": 1,
    "keys": ["red", "blue"],
    "battleline": ["Valdr"],
    "hand": ["Troll", "Punch", "Coward’s End", "Urchin", "Dust Pixie", "Dew Faerie"],
    "deck": ["Smith", "Dodger", "Regrowth", "Umbra", "Flaxia", "Murmook", "Nerve Blast"],
}
_RIVAL = {
    "houses": ["dis", "logos", "sanctum"],
    "aember": 2,
    "keys": ["red", "yellow"],
    "battleline": ["Batdrone", "Quixo the “Adventurer”"],
    "hand": ["Dextre", "Sequis", "Dust Imp", "Bulwark", "Pit Demon", "Tocsin"],
    "deck": ["Francus", "Charette", "Mother", "Labwork", "Fear"],
}

FIRST_GAME = Lesson(
    "first",
    "Your first game of KeyForge",
    {"players": [_LEARNER, _RIVAL], "turn": 15},
    steps=(
        (
            "Forge three keys to win. A key costs 6 Æmber, and you and your rival have two keys each. Your side is "
            "at the bottom. You can read any card that you can see.",
            "look troll",
        ),
        ("Each turn you pick one of your three houses, and only its cards can be played or used.", "brobnar"),
        (
            "Cards cost nothing. A creature joins one end of your line, and must wait a turn to be used.",
            "play troll left",
        ),
        ("An action works once. This one deals 3 damage, and its bonus gives you 1 Æmber.", "play punch batdrone"),
        (
            "Valdr was here already, so it can be used. In a fight, both creatures deal their power as damage, and "
            "damage that reaches a creature's power destroys it.",
            "fight valdr quixo",
        ),
        (
            "Coward's End would destroy your own Troll. Discard it to draw something better. With no move left, your "
            "turn ends: your cards ready and you draw up to six. To stop sooner, you would type `end`.",
            "discard coward",
        ),
        ("Dextre has captured 1 of your Æmber. Let us get it back.", "brobnar"),
        ("Captured Æmber returns when its captor leaves play.", "fight troll dextre"),
        ("A creature that does not fight can reap instead, for 1 Æmber.", "reap valdr"),
        ("Cards can change what a key costs. When a number or a refusal puzzles you, ask why.", "why key"),
        (
            "Smith gives 3 Æmber in all. With 6 you are in “check”: you will forge as your next turn starts.",
            "play smith",
        ),
    ),
    closing="That is the whole loop: choose a house, then play, fight and reap. `help` explains any term, and `hint` "
    "suggests a move. Run `forgehall` for a full game.",
    replies=("logos", "play dextre", "sanctum", "play sequis", "play bulwark left", "play francus left"),
)
