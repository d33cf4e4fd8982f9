"""A short lesson in prophecies and Fate."""

from forgehall import Lesson

_LEARNER = {
    "house": "dis",
    "houses": ["dis", "logos", "untamed"],
    "hand": ["Oh, You Shouldn’t Have!", "Flarie", "Mogg"],
    "deck": ["Rat Pixie", "Captain Cha", "Digitallia", "Emeritus Darn"],
    "aside": ["Overreach", "Bad Omen", "The Early Bird", "Stars Aligned"],
}
_RIVAL = {"houses": ["sanctum", "saurian", "shadows"], "battleline": ["Holdfast"], "hand": ["Thunk"]}

PROPHECIES = Lesson(
    "prophecies",
    "Prophecies and Fate",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        (
            "A Prophetic Visions deck has two prophecy cards beside it, each with two faces. A face foretells "
            "something that your opponent might do.",
            "look overreach",
        ),
        (
            "Some cards have a Fate ability, which works only from under a prophecy. It speaks to whoever springs the "
            "trap, so here “your opponent” will be you.",
            "look shouldnt",
        ),
        (
            "Once in a turn you may activate a face and hide any card from your hand under it. Your rival cannot see "
            "whether it is a trap or a bluff.",
            "activate overreach shouldnt",
        ),
        ("Your rival reaped, so the prophecy was fulfilled and the Fate paid you 3 Æmber. Go on.", "untamed"),
    ),
    closing="A fulfilled prophecy can be activated again, on either face. Play `--deck random:pv` to try them all.",
    replies=("sanctum", "reap holdfast"),
)
