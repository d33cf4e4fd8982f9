"""A short lesson in the tide."""

from forgehall import Lesson

_LEARNER = {
    "house": "shadows",
    "houses": ["shadows", "unfathomable", "untamed"],
    "battleline": ["Freebooter Faye", "Portalmonger"],
    "aside": ["dt:the-tide"],
    "hand": ["Cement Shoes"],
    "deck": ["Hobnobber", "Scooped", "Kerwollop", "Wikolia", "Myliobe", "Mollymawk", "Beach Day", "Hookmaster"],
}
_RIVAL = {"houses": ["logos", "sanctum", "saurian"], "aember": 8, "battleline": ["Bilgewarden"]}

TIDINGS = Lesson(
    "tidings",
    "The tide",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        ("The tide starts neutral. Many cards of this set do more while it is high for you.", "look portalmonger"),
        ("In your step 3 you can raise it, at a price of 3 chains. It is then low for your rival.", "tide"),
        ("Their keys now cost 10 Æmber. Freebooter Faye likes the high tide too: reap, and she steals.", "reap faye"),
        ("Your rival cannot forge. End your turn, and see that your chains cost you a card.", "end"),
        ("They have raised the tide in their turn, so it is low for you. Choose Shadows.", "shadows"),
        (
            "A card that raises the tide costs no chains. This one does so if it destroys a creature.",
            "play cement bilgewarden",
        ),
    ),
    closing="The tide stays as it is until it is next raised. Play `--deck random:dt` to meet the rest of the set.",
    replies=("logos", "tide", "end"),
)
