"""A short lesson in house icons, skybeasts and the colors of keys."""

from forgehall import Lesson

_LEARNER = {
    "house": "skyborn",
    "houses": ["logos", "mars", "skyborn"],
    "aember": 1,
    "battleline": [{"card": "Red Æmberdrake", "house": "skyborn"}, "Third of Cliff"],
    "hand": [{"card": "Yandylinx", "icons": ["skyborn"]}, "Nomadic Insight"],
    "deck": ["Nautilus", "Ezra Paws", "Number 612", "Nantucket", "Safe Port", "Donor Vox"],
}
_RIVAL = {"houses": ["brobnar", "dis", "geistoid"], "battleline": [{"card": "Volax", "house": "dis"}, "Narplet"]}

SKIES = Lesson(
    "skies",
    "House icons, skybeasts and the colors of keys",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        ("A skybeast belongs to the house that it was dealt into. This one is Skyborn.", "look red"),
        ("Its reward needs 2 Æmber of your own first. Play a card with a bonus.", "play nomadic"),
        ("Now let it fall in a fight. It gains you 4 Æmber, and forges your red key.", "fight red volax"),
        ("Many Skyborn cards ask for a key of one color. With red, this one clears both flanks.", "use third"),
        (
            "This Mars card has a Skyborn house icon, so it is of both houses, and you can play it.",
            "play yandylinx left",
        ),
    ),
    closing="When you forge, pick the color that your cards want. Play `--deck random:as` to meet the rest of the set.",
)
