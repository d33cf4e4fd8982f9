"""A short lesson in token creatures."""

from forgehall import Lesson

_LEARNER = {
    "house": "ekwidon",
    "houses": ["ekwidon", "mars", "saurian"],
    "aside": ["Trader"],
    "battleline": ["Dthoshră, Recruiter", {"card": "Nautilixian", "face": "Trader"}],
    "hand": ["Avid Collecting"],
    "deck": ["Chaosodon", "Grondal", "Airlock", "Epic Poem", "Zizok", "Ballistego", "Braindart"],
}
_RIVAL = {"houses": ["brobnar", "sanctum", "unfathomable"], "aember": 3, "battleline": ["Revered Monk"]}

TOKENS = Lesson(
    "tokens",
    "Token creatures",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        (
            "Your deck came with a token card, Trader. A token is any card in play face down, and it counts as that "
            "creature. You have one already. You may look at its hidden face, and your rival may not.",
            "look trader",
        ),
        (
            "Use it like any Ekwidon creature. A Trader steals and destroys itself, and a token that leaves play is "
            "its own card again.",
            "use trader",
        ),
        (
            "Dthoshră makes a token when it reaps: the top card of your deck enters play face down and exhausted.",
            "reap dthoshra",
        ),
        ("You pick its flank before you learn which card it is.", "right"),
        ("That token is Chaosodon, which is worth more face up. Take it into your hand.", "play avid"),
    ),
    closing="An empty deck makes no tokens. Play `--deck random:woe` or `random:toc` for more.",
)
