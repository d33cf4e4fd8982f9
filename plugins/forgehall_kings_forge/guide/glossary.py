"""The game's terms and cards, for `help` and `card`."""

from ..box.cards import STAND_IN, STATUSES, Box, Card, CraftCard, Dock, GatherCard
from ..box.dice import needs_text

TERMS = {
    "King's Forge": "Gather dice, roll them, and craft cards. Claim 5 cards (4 with three or four players) to end the "
    "game; most cards wins, and the single highest rank breaks a tie.",
    "round": "Gathering, then one craft turn each, then clean-up. The anvil holder starts both phases.",
    "gather": "On your turn take a card from the row, visit a dock, or pass. Dice you pay are not rolled this round.",
    "row": "The four face-up gather cards. Take one to use its top or its bottom action; the deck fills the gap.",
    "cost": "The dice an action takes from your supply, shown as `cost > reward`. Dice marked ! are lost to the "
    "stock; the others come back next round.",
    "dock": "Sells a die or a token for dice that are all lost. A visit removes a card from the row, and each price "
    "serves once a round for the whole table.",
    "pass": "Stop gathering for this round. The first to pass takes 1 metal or a +1/+1 token.",
    "supply": "Your dice that can still be paid or rolled this round.",
    "smithy": "Your dice that rest until next round. New dice usually arrive here.",
    "stock": "The dice and tokens that nobody owns. When it runs out, gains are cut short.",
    "craft": "Cover each square of a display card with a rolled die of its colour that shows at least its value.",
    "display": "The three craft cards that can be made now.",
    "queue": "The craft cards still to come, lowest rank first. One enters the display as soon as another is crafted.",
    "rank": "The number that orders the craft cards and breaks a tie. It scores nothing.",
    "held": "A card made this round. A later player can still steal it.",
    "claimed": "A card that was held to the end of a round. It is yours for good.",
    "steal": "Take a held card with dice that each match or beat their counterpart on it, at least one beating it.",
    "clean-up": "Held cards are claimed, dice come home, lost dice, library dice and tokens go to the stock, unused "
    "abilities expire, and the anvil moves on.",
    "first player": "Whoever has the anvil. It moves one seat on each round.",
    "bonus": "Adds to a rolled die, even past 6. `bonus 1x3` adds 1 to each of up to three different dice.",
    "plus token": "The +1/+1 token: adds 1 to each of two different dice, this round only.",
    "six token": "The Automatic 6 token: sets one die to 6, this round only.",
    "flip": "Turns a die to its opposite face, so a 1 becomes a 6. A die above 6 cannot be flipped.",
    "re-roll": "Rolls the dice you pick again, all at once. The new values stand.",
    "ones to sixes": "Each 1 you roll or re-roll in your craft turn becomes a 6.",
    "library die": "A die that fills a square of any colour. It goes back to the stock at clean-up.",
    "cemetery die": "Once it is put down, every die that rolls its value this round goes to its owner's smithy.",
    "by hand": "Moves come with sensible dice worked out. Type `hand` to pick them yourself.",
    "odds": "Type `odds` for your exact chance of each open card, or `odds CARD` for any one.",
}


def glossary(box: Box) -> dict[str, str]:
    stand_ins = ", ".join(card.name for card in (*box.crafts, *box.gathers) if card.status == STAND_IN)
    about = (
        f"The printed card list is only partly public. In the default box, {stand_ins} are invented, and most other "
        "cards are provisional. Play your own cards with --box FILE."
    )
    cards = {card.name: describe(card) for card in (*box.crafts, *box.gathers)}
    return TERMS | {"box": about} | cards | {f"{dock.name} dock": describe(dock) for dock in box.docks}


def describe(card: Card) -> str:
    match card:
        case CraftCard():
            text = f"Craft card of rank {card.rank}. Needs {needs_text(card.needs)}."
        case GatherCard():
            text = " ".join(["Gather card.", *(f"{each.side.title()}: {each.text()}." for each in card.actions)])
            text += " Dice marked ! are lost." * ("!" in text)
        case Dock():
            prices = " or ".join(action.cost_text() for action in card.wares[0])
            text = f"Sells {' or '.join(ware[0].reward_text() for ware in card.wares)} for {prices}. The dice are lost."
    return f"{text} {STATUSES[card.status]}".strip()
