"""A short lesson in added bonus icons and gigantic creatures."""

from forgehall import Lesson

_LEARNER = {
    "house": "saurian",
    "houses": ["logos", "saurian", "untamed"],
    "battleline": ["Cornicen Octavia"],
    "hand": [{"card": "Galeatops", "icons": ["capture", "draw"]}, "deusillus"],
    "deck": ["deusillus2", "Infomorph", "Keyfrog", "Floomf", "Lumilu", "Q-Mechs", "Chronus"],
}
_RIVAL = {"houses": ["dis", "sanctum", "shadows"], "aember": 5, "battleline": ["Snarette"]}

MUTATIONS = Lesson(
    "mutations",
    "Added bonus icons and gigantic creatures",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        ("Cards with enhance put bonus icons on others as a deck is made. This copy got two.", "look galeatops"),
        (
            "Icons resolve from the top, once the card is in play: a friendly creature captures, and then you draw.",
            "play galeatops left octavia",
        ),
        (
            "You drew the top half of Deusillus, and already held the bottom half. A gigantic creature needs both in "
            "hand, and they are played as one card.",
            "play deusillus right",
        ),
    ),
    closing="When it leaves play it is two cards again. Play `--deck random:mm` to meet the rest of the set.",
)
