"""The guided first game: the last round of a close match."""

from forgehall import Lesson

# Every gather card is named, so no expansion can shift the rolls by lengthening a shuffle.
_POSITION = {
    "round": 6,
    "anvil": 2,
    "active": 1,
    "crafts": ["Table", "Necklace", "Wizard's Goblet"],
    "row": ["Mill", "West Forest", "Bazaar", "Caravan"],
    "deck": ["East Forest", "North Mine", "Library", "South Mine", "Alchemist", "Cemetery"],
    "gone": ["Astrologer"],
    "seat": [
        {"supply": "8 metal, 3 wood, 2 gem", "claimed": ["Anvil", "Bracelet", "Axe"]},
        {"supply": "5 metal, 2 gem", "smithy": "1 metal", "claimed": ["Shield", "Horseshoes", "Pick"]},
    ],
}

FIRST_GAME = Lesson(
    "first",
    "Your first game of King's Forge",
    _POSITION,
    (
        (
            "You and Rival have 3 cards each, and 5 win. A card is crafted with rolled dice of the right colours, "
            "each showing at least the number on its square.",
            "look table",
        ),
        (
            "A round starts with gathering. Each card in the row has a top and a bottom action, shown as "
            "[cost > reward]. Dice marked ! are lost for good. Trade two metal for wood.",
            "take mill top",
        ),
        (
            "New dice rest on your smithy until next round, and paid dice are not rolled. Abilities work this "
            "round. This one costs a die that you get back later.",
            "take west forest bottom",
        ),
        (
            "Docks sell dice and tokens, but keep every die you pay. A visit also removes a card from the row. Buy "
            "a token that sets a die to 6, and remove the Bazaar.",
            "dock token six bazaar",
        ),
        ("Is what you have left enough? Ask for your exact chances at any time.", "odds"),
        ("Those will do. Stop gathering. Rival passed first and was rewarded for it; you get nothing.", "pass"),
        (
            "Rival rolled first and holds a card, but it is not safe yet. Match every die on it and beat one, and it "
            "is yours. The dice and abilities are worked out for you; `hand` lets you pick them.",
            "steal wizards goblet",
        ),
        ("You may make as many cards as your dice allow. One more makes five.", "craft table"),
    ),
    "Cards still held when a round ends are claimed for good, and your fifth won the game. "
    "`forgehall play kings-forge` starts a whole one.",
    ("pass metal", "craft wizards goblet"),
)
