"""A short lesson in the terms that this set brought."""

from forgehall import Lesson

_LEARNER = {
    "house": "saurian",
    "houses": ["dis", "saurian", "staralliance"],
    "aember": 3,
    "battleline": ["Senator Shrix"],
    "hand": ["Ancient Power"],
    "deck": ["Soul Fiddle", "Lilithal", "Dendrix", "Explo-rover", "Stunner", "Tribute"],
}
_RIVAL = {"houses": ["brobnar", "logos", "untamed"], "battleline": [{"card": "Shorty", "enraged": True}]}

EXALTING = Lesson(
    "exalting",
    "Exalt, ward and enrage",
    {"players": [_LEARNER, _RIVAL]},
    steps=(
        ("Saurians grow rich by taking risks. Reap with Senator Shrix.", "reap shrix"),
        (
            "To exalt a creature is to put 1 Æmber from the supply on it. Your rival gets that Æmber if the creature "
            "leaves play, but Shrix lets you spend it on a key first.",
            "yes",
        ),
        ("Your rival's Shorty is enraged: when it is next used, it must fight.", "look shorty"),
        ("A ward cancels the next damage to a creature, or its next leaving play. Protect Shrix.", "play ancient"),
        ("Shrix survived, so its Æmber and the 5 in your pool have forged a key. It is still warded.", "look shrix"),
    ),
    closing="A ward stops one blow only, however small. Play `--deck random:wc` to meet the rest of the set.",
)
