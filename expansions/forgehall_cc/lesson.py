"""A short lesson in archon powers."""

from forgehall import Lesson

_LEARNER = {
    "house": "brobnar",
    "houses": ["brobnar", "mars", "untamed"],
    "aside": ["Rage"],
    "battleline": ["Narplet"],
    "hand": ["Incensed"],
    "deck": ["Badger", "Benny", "Wild Grumpus", "Power Up", "Pulse Cannon", "Conclave Witch", "Way of the Crow"],
}
_RIVAL = {"houses": ["dis", "sanctum", "saurian"], "aside": ["Divine Spark"], "battleline": ["Stalwart", "Chaos Imp"]}

POWERS = Lesson(
    "powers",
    "Archon powers",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        ("A Crucible Clash deck comes with an archon power. It is never drawn or played. Read yours.", "look rage"),
        ("It works from the first turn on. Play a card with a bonus icon, and aim the damage.", "play incensed chaos"),
        ("Your rival has a power too, and both are public.", "look divine"),
        ("No card can destroy or blank a power, so plan around it. End your turn, and watch it pay them.", "end"),
    ),
    closing="Play `--deck random:cc` to meet the other powers, and add `--powers off` to play without them.",
    replies=("sanctum",),
)
