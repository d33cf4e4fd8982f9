"""The game's terms and cards, for `help` and `card`."""

from forgehall import Entry

from ..api import Effect
from ..box.cards import STATUSES, Box, Card, CraftCard, Dock, GatherCard
from ..box.costs import LOST
from ..box.dice import needs_text
from ..box.effects import Cemetery, Copy, Later, Peddle, Roll

TERMS = {
    "King's Forge": "Gather dice, roll them, and craft cards. Claim 5 cards (4 with three or four players) to end the "
    "game; most cards wins, and the single highest rank breaks a tie.",
    "round": "Gathering, then one craft turn each, then clean-up. The anvil holder starts both phases.",
    "gather": "On your turn take a card from the row, visit a dock, or pass. Dice you pay are not rolled this round.",
    "row": "The four face-up gather cards. Take one to use its top or its bottom action; the deck fills the gap.",
    "cost": "The dice an action takes from your supply, shown as `cost > reward`. Dice marked ! are lost to the "
    "stock, and dice marked * are given away; the others come back next round.",
    "dock": "Sells a die or a token for dice that are all lost. A visit removes a card from the row, and each price "
    "serves once a round for the whole table.",
    "pass": "Stop gathering for this round. The first to pass takes 1 metal, to roll this round, or a +1/+1 token.",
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
    "ones to sixes": "Turns all your rolled 1s into 6s, once.",
    "library die": "Joins your roll, and fills a square of any colour. It pays no cost, and leaves at clean-up.",
    "cemetery die": "Once it is put down, every die that rolls its value this round goes to its owner's smithy.",
    "by hand": "Moves come with sensible dice worked out. Type `hand` to pick them yourself.",
    "odds": "Type `odds` for your exact chance of each open card, `odds CARD` for any one, or `odds take mill top` "
    "for your chances after that action.",
}
_EXPLANATIONS: dict[type[Effect], str] = {
    Cemetery: "Every die that then rolls its value this round is cancelled, whoever rolls it.",
    Roll: "The die rolled is one of the stock, and cannot be changed.",
    Later: "Make the choice with `use`, at any of your turns this round. A die taken while crafting is rolled at once.",
    Peddle: "The dice marked * go to one rival's supply. Then any one die of that supply goes to your smithy.",
    Copy: "It repeats a card's action that a rival took this round, and you pay that cost too.",
}


def glossary(box: Box) -> dict[str, str]:
    about = (
        "The gather cards follow the printed rulebook. Still provisional are the craft cards, which mostly date from "
        "before the game's release, and the Wood, Magic and Token docks. The Caravan's bottom action is off, as its "
        "table of rewards is not public. Play your own cards with --box FILE."
    )
    return TERMS | {"box": about} | {entry.name: entry.text for entry in catalogue(box)}


def catalogue(box: Box) -> list[Entry]:
    kinds = (("craft", box.crafts, ""), ("gather", box.gathers, ""), ("dock", box.docks, " dock"))
    return [
        Entry(card.name + suffix, describe(card), {"type": (kind,)}) for kind, cards, suffix in kinds for card in cards
    ]


def provisional_text(box: Box) -> str:
    """Say in one sentence which parts of a box may differ from the printed game."""
    parts = []
    for kind, cards in (("craft cards", box.crafts), ("docks", box.docks), ("gather cards", box.gathers)):
        names = [card.name for card in cards if STATUSES[card.status]]
        if len(names) == 1:
            parts.append(f"the {names[0]}")
        elif names:
            parts.append(f"the {kind}" if len(names) == len(cards) else f"{len(names)} {kind}")
    return f"Provisional, and perhaps not as printed: {', '.join(parts)}. See `help box`." if parts else ""


def describe(card: Card) -> str:
    parts = [summary(card)]
    if isinstance(card, GatherCard):
        if any(square.outcome == LOST for action in card.actions for square in action.cost):
            parts.append("Dice marked ! are lost.")
        parts += explanations(card)
    return " ".join([*parts, STATUSES[card.status]]).strip()


def summary(card: Card) -> str:
    """Give the bare facts of a card or dock."""
    if isinstance(card, CraftCard):
        return f"Craft card of rank {card.rank}. Needs {needs_text(card.needs)}."
    if isinstance(card, GatherCard):
        return " ".join(["Gather card.", *(f"{each.side.title()}: {each.text()}." for each in card.actions)])
    assert isinstance(card, Dock)
    prices = " or ".join(action.cost_text() for action in card.wares[0])
    return f"Sells {' or '.join(ware[0].reward_text() for ware in card.wares)} for {prices}. The dice are lost."


def explanations(card: GatherCard) -> list[str]:
    """Spell out what the short wording of a card's actions leaves unsaid."""
    texts = [_EXPLANATIONS.get(type(effect), "") for action in card.actions for effect in action.effects]
    return list(dict.fromkeys(filter(None, texts)))
