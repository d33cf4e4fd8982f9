"""A short lesson in the set's three mechanics."""

from forgehall import Lesson

_LEARNER = {
    "house": "ouboros",
    "houses": ["mars", "ouboros", "shadows"],
    "battleline": ["Noxious Ionox"],
    "hand": [{"card": "Ashwing Protocol", "icons": ["power"]}],
    "deck": ["Clay More", "Grammy Taps", "Agent Buuff", "Klyyhnug", "Pincher Malloy", "Nightmare Urchin"],
}
_RIVAL = {"houses": ["ekwidon", "geistoid", "skyborn"], "battleline": ["Gemcoat Vendor", "Krisper Ruld"]}

MEASURES = Lesson(
    "measures",
    "Entrench, overwhelmed and the power icon",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        (
            "You have fewer creatures than your rival, so you are overwhelmed, and Ashwing Protocol will draw 3 cards. "
            "This copy also has a power icon, which puts a +1 power counter on any creature.",
            "play ashwing noxious",
        ),
        ("Some creatures are at their best while they are exhausted.", "look noxious"),
        ("Reap with it, which exhausts it.", "reap noxious"),
        ("Entrench lets you leave it exhausted when your other cards ready.", "entrench"),
        ("It cannot be used this turn, but it started the turn exhausted. Pick its victim.", "gemcoat"),
    ),
    closing="Each turn you choose afresh whether to entrench. Play `--deck random:dm` to meet the rest of the set.",
    replies=("skyborn",),
)
