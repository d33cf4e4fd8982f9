"""Everything on the table, and the small changes that the rules are made of."""

from typing import NamedTuple, Self

from forgehall import Chance, Event

from ..box.abilities import AUTOMATIC_ONES, ONES_TO_SIXES, ROLL_SMITHY, Ability
from ..box.cards import CARDS_TO_WIN, DISPLAY_SIZE, Action, Box, CraftCard, GatherCard
from ..box.dice import (
    CEMETERY,
    LIBRARY,
    NOTHING,
    TOTALS,
    Counts,
    Die,
    Needs,
    adjusted,
    dice_text,
    minus,
    plus,
    tally,
)
from ..box.facts import rolled_ids
from ..odds.plans import Goal, Hand

_ACTIONS = ("take", "copy", "dock", "pass", "craft")
_EVENT_KINDS = {"round": "turn", "craft_turn": "turn", "notice": "notice"} | dict.fromkeys(_ACTIONS, "action")


class Held(NamedTuple):
    """A card made this round: the dice on it, and their values by the colour of the square each fills."""

    card: CraftCard
    dice: tuple[Die, ...]
    values: Needs


class Player:
    """One player's things. Every value is immutable, so a shallow copy is a whole one."""

    supply: Counts = NOTHING
    smithy: Counts = NOTHING
    placed: Counts = NOTHING
    """Dice on gather cards, which come back at clean-up."""
    lost: Counts = NOTHING
    """Dice and spent tokens that go to the stock at clean-up."""
    library: int = 0
    """Library dice that wait on their card to be rolled (R19)."""
    rolled: tuple[Die, ...] = ()
    abilities: tuple[Ability, ...] = ()
    postponed: tuple[Action, ...] = ()
    """Actions whose choice is still to be made (K73)."""
    taken: tuple[Action, ...] = ()
    """The actions of gather cards taken this round, which a rival may copy (K76)."""
    held: tuple[Held, ...] = ()
    claimed: tuple[CraftCard, ...] = ()
    passed: bool = False
    used: tuple[str, ...] = ()

    def __init__(self, name: str) -> None:
        self.name = name

    def copy(self) -> "Player":
        twin = object.__new__(Player)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def hand(self) -> Hand:
        return Hand(self.rolled, self.abilities)

    def dice_to_roll(self) -> Counts:
        dice = plus(self.supply, self.smithy) if ROLL_SMITHY in self.abilities else self.supply
        return adjusted(dice, LIBRARY, self.library) if self.library else dice

    def owned(self) -> Counts:
        """Count the dice that are not bound for the stock by a payment."""
        counts = plus(plus(self.supply, self.smithy), self.placed)
        if self.library:
            counts = adjusted(counts, LIBRARY, self.library)
        if self.rolled or self.held:
            dice = [*self.rolled, *(die for held in self.held for die in held.dice)]
            return plus(counts, tally(kind for kind, _ in dice))
        return counts

    def grant(self, ability: Ability) -> None:
        self.abilities = tuple(sorted((*self.abilities, ability)))

    def spend(self, ability: Ability) -> None:
        place = self.abilities.index(ability)
        self.abilities = self.abilities[:place] + self.abilities[place + 1 :]
        if ability.token:
            self.lost = adjusted(self.lost, ability.token, 1)

    def note_use(self, name: str) -> None:
        if name not in self.used:
            self.used += (name,)


class Board:
    """The position. `crafts` is the display followed by the queue; `gone` are the gather cards taken this round."""

    def __init__(self, box: Box, names: tuple[str, ...], chance: Chance) -> None:
        self.box = box
        self.chance = chance
        self.names = names
        self.players = [Player(name) for name in names]
        self.stock: Counts = TOTALS
        self.crafts: tuple[CraftCard, ...] = ()
        self.row: tuple[GatherCard, ...] = ()
        self.deck: tuple[GatherCard, ...] = ()
        self.gone: tuple[GatherCard, ...] = ()
        self.closed_slots: frozenset[str] = frozenset()
        self.cemetery = 0
        self.round = 1
        self.anvil = 0
        self.active = 0
        self.crafting = False
        self.just_rolled = False
        self.over = False
        self.turn = 1
        self.disclosures = 0
        self.log: list[Event] | None = []
        self.cause = ""
        """The id of the card or dock whose action is being resolved."""

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.players = [player.copy() for player in self.players]
        twin.chance = self.chance.copy()
        return twin

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def display(self) -> tuple[CraftCard, ...]:
        return self.crafts[:DISPLAY_SIZE]

    @property
    def target(self) -> int:
        return CARDS_TO_WIN[len(self.players)]

    def tell(
        self, text: str, verb: str, seat: int | None = None, pieces: tuple[str, ...] = (), amount: int = 0
    ) -> None:
        if self.log is not None:
            kind = _EVENT_KINDS.get(verb, "")
            self.log.append(Event(text, kind, verb=verb, seat=seat, pieces=pieces, amount=amount, source=self.cause))

    def as_ruled(self, ability: Ability) -> Ability:
        return AUTOMATIC_ONES if ability == ONES_TO_SIXES and self.box.old_rulings else ability

    def place_in_round(self, seat: int) -> int:
        return (seat - self.anvil) % len(self.players)

    def turns_after(self, seat: int) -> int:
        """Count the craft turns that follow this seat's in the round."""
        return len(self.players) - 1 - self.place_in_round(seat)

    def has_crafted(self, seat: int) -> bool:
        return self.crafting and self.place_in_round(seat) < self.place_in_round(self.active)

    def goals(self, seat: int) -> list[Goal]:
        """List the cards that a seat could craft or steal, given the dice."""
        goals = [Goal(card, card.needs) for card in self.display]
        for victim, player in enumerate(self.players):
            if player.held and victim != seat:
                goals += [Goal(held.card, held.values, victim) for held in player.held]
        return goals

    def unowned(self) -> Counts:
        """Count what must be in the stock, from where everything else is."""
        counts = adjusted(TOTALS, CEMETERY, -bool(self.cemetery))
        for player in self.players:
            tokens = tally(ability.token for ability in player.abilities if ability.token)
            counts = minus(counts, plus(plus(player.owned(), player.lost), tokens))
        return counts

    def roll_die(self) -> int:
        self.disclosures += 1
        return 1 + self.chance.below(6)

    def roll(self, kinds: list[int], phrase: str) -> None:
        """Roll dice of the active player. In the log, `phrase` stands between their name and the result."""
        player, seat = self.player, self.active
        dice = [(kind, self.roll_die()) for kind in kinds]
        if self.log is not None:
            text = f"{player.name} {phrase} {dice_text(dice)}." if dice else f"{player.name} has no dice to roll."
            self.tell(text, "roll", seat, rolled_ids(seat, dice), len(dice))
        if cancelled := [die for die in dice if die[1] == self.cemetery]:
            self._cancel(cancelled)
            dice = [die for die in dice if die not in cancelled]
        if self.crafting and AUTOMATIC_ONES in player.abilities and (ones := [die for die in dice if die[1] == 1]):
            self.tell(f"{player.name}'s ones become sixes.", "change", seat, rolled_ids(seat, ones), len(ones))
            dice = [(kind, ONES_TO_SIXES.turn(value)) for kind, value in dice]
        player.rolled = tuple(sorted((*player.rolled, *dice)))

    def _cancel(self, dice: list[Die]) -> None:
        """Send dice to the smithy, and library dice to the stock (K59, K71)."""
        seat, counts = self.active, tally(kind for kind, _ in dice)
        self.tell(f"The Cemetery cancels {dice_text(dice)}.", "cancel", seat, rolled_ids(seat, dice), len(dice))
        returned = 0 if self.box.old_rulings else counts[LIBRARY]
        self.stock = adjusted(self.stock, LIBRARY, returned)
        self.player.smithy = plus(self.player.smithy, adjusted(counts, LIBRARY, -returned))

    def deal(self, cards: list[GatherCard], row_size: int) -> None:
        """Shuffle cards into a new deck, and turn some face up."""
        self.disclosures += 1
        self.chance.shuffle(cards)
        self.row, self.deck = self.row + tuple(cards[:row_size]), tuple(cards[row_size:])
