"""Short lessons in being haunted, and in extra turns."""

from forgehall import Lesson

_HOUSES = ["ekwidon", "geistoid", "untamed"]
_DECK = ["Reaver", "Snippy", "Darklamp", "Tangler", "Echofly", "Sandwyrm", "Iron Heidy", "Ghost Tree"]
_RIVAL = {"houses": ["brobnar", "mars", "unfathomable"], "battleline": ["Thunderdell"], "deck": ["Trawler"] * 12}

_NEARLY_HAUNTED = {
    "house": "geistoid",
    "houses": _HOUSES,
    "battleline": ["Touchstone", "Protective Playmate"],
    "deck": _DECK,
    "discard": ["Singing Scythe", *["Grave Pixie"] * 7],
}

HAUNTED = Lesson(
    "haunted",
    "Being haunted, and cards that work from the discard pile",
    {"players": [_NEARLY_HAUNTED, _RIVAL]},
    steps=(
        ("Ten cards in your discard pile make you haunted, and many cards ask whether you are.", "why haunted"),
        ("You need two more. While you are not haunted, Touchstone discards two when it reaps.", "reap touchstone"),
        ("Now you are haunted, and Protective Playmate has grown at once.", "look playmate"),
        (
            "A few cards work from the discard pile. Singing Scythe can come back while you are haunted.",
            "return singing",
        ),
        ("That left nine cards there, so Protective Playmate has shrunk again.", "why haunted"),
    ),
    closing="Reshuffling your discard pile ends a haunting too. Play `--deck random:gr` to meet the rest of the set.",
)

_WITH_TIME_TO_SPARE = {
    "house": "ekwidon",
    "houses": _HOUSES,
    "aember": 5,
    "battleline": ["Pen Pal"],
    "artifacts": ["Tachyon Manifold"],
    "hand": ["Sandwyrm"],
    "deck": _DECK,
}

EXTRA_TURNS = Lesson(
    "extra-turns",
    "Taking an extra turn",
    {"players": [_WITH_TIME_TO_SPARE, _RIVAL]},
    steps=(
        ("Reap for your sixth Æmber. Your rival would usually have a turn in which to take some away.", "reap pen"),
        ("Tachyon Manifold gives you another turn first. The price is that your rival draws 10 cards.", "use tachyon"),
        ("End this turn. You ready your cards and draw as usual.", "end"),
        ("An extra turn is a whole turn, so it began with forging a key. You choose a house afresh, too.", "geistoid"),
    ),
    closing="Extra turns add up, and an effect that is due in your opponent's next turn waits until they have one.",
)
