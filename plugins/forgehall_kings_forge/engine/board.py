"""Everything on the table, and the small changes that the rules are made of."""

from typing import Final

from mypy_extensions import mypyc_attr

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
    with_dice,
)
from ..box.facts import rolled_ids
from ..odds.plans import Goal, Hand

_ACTIONS: Final = ("take", "copy", "dock", "pass", "craft")
_EVENT_KINDS: Final = {"round": "turn", "craft_turn": "turn", "notice": "notice"} | dict.fromkeys(_ACTIONS, "action")
_NO_HAND: Final = Hand(())
NO_SLOTS: Final[frozenset[str]] = frozenset()


class Held:
    """A card made this round: the dice on it, and their values by the colour of the square each fills."""

    def __init__(self, card: CraftCard, dice: tuple[Die, ...], values: Needs) -> None:
        self.card = card
        self.dice = dice
        self.values = values

    def __reduce__(self) -> tuple[object, ...]:
        return Held, (self.card, self.dice, self.values)


@mypyc_attr(serializable=True)
class Player:
    """One player's things. Every value is immutable, so a shallow copy is a whole one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.supply = NOTHING
        self.smithy = NOTHING
        self.placed = NOTHING
        """Dice on gather cards, which come back at clean-up."""
        self.lost = NOTHING
        """Dice and spent tokens that go to the stock at clean-up."""
        self.library = 0
        """Library dice that wait on their card to be rolled (R19)."""
        self.rolled: tuple[Die, ...] = ()
        self.abilities: tuple[Ability, ...] = ()
        self.postponed: tuple[Action, ...] = ()
        """Actions whose choice is still to be made (K73)."""
        self.taken: tuple[Action, ...] = ()
        """The actions of gather cards taken this round, which a rival may copy (K76)."""
        self.held: tuple[Held, ...] = ()
        self.claimed: tuple[CraftCard, ...] = ()
        self.passed = False
        self.used: tuple[str, ...] = ()
        self._hand = _NO_HAND

    def copy(self) -> "Player":
        twin = Player(self.name)
        twin.supply, twin.smithy, twin.placed, twin.lost = self.supply, self.smithy, self.placed, self.lost
        twin.library, twin.rolled, twin.abilities, twin._hand = self.library, self.rolled, self.abilities, self._hand
        twin.postponed, twin.taken, twin.held, twin.claimed = self.postponed, self.taken, self.held, self.claimed
        twin.passed, twin.used = self.passed, self.used
        return twin

    def hand(self) -> Hand:
        if self._hand.dice is not self.rolled or self._hand.abilities is not self.abilities:
            self._hand = Hand(self.rolled, self.abilities)
        return self._hand

    def keep(self, hand: Hand) -> None:
        """Go on with the dice and abilities that a card leaves."""
        self.rolled, self.abilities, self._hand = hand.dice, hand.abilities, hand

    def has(self, ability: Ability) -> bool:
        return any(each is ability for each in self.abilities)

    def dice_to_roll(self) -> Counts:
        dice = plus(self.supply, self.smithy) if self.has(ROLL_SMITHY) else self.supply
        return adjusted(dice, LIBRARY, self.library) if self.library else dice

    def owned(self) -> Counts:
        """Count the dice that are not bound for the stock by a payment."""
        counts = plus(plus(self.supply, self.smithy), self.placed)
        if self.library:
            counts = adjusted(counts, LIBRARY, self.library)
        if self.rolled:
            counts = with_dice(counts, self.rolled)
        for held in self.held:
            counts = with_dice(counts, held.dice)
        return counts

    def grant(self, ability: Ability) -> None:
        self.abilities = tuple(sorted([*self.abilities, ability])) if self.abilities else (ability,)

    def spend(self, ability: Ability) -> None:
        place = self.abilities.index(ability)
        self.abilities = self.abilities[:place] + self.abilities[place + 1 :]
        if ability.token:
            self.lost = adjusted(self.lost, ability.token, 1)

    def note_use(self, name: str) -> None:
        if name not in self.used:
            self.used += (name,)


@mypyc_attr(serializable=True)
class Board:
    """The position. `crafts` is the display followed by the queue; `gone` are the gather cards taken this round."""

    def __init__(self, box: Box, names: tuple[str, ...], chance: Chance, players: list[Player] | None = None) -> None:
        self.box = box
        self.chance = chance
        self.names = names
        self.players = players or [Player(name) for name in names]
        self.stock: Counts = TOTALS
        self.crafts: tuple[CraftCard, ...] = ()
        self.row: tuple[GatherCard, ...] = ()
        self.deck: tuple[GatherCard, ...] = ()
        self.gone: tuple[GatherCard, ...] = ()
        self.closed_slots = NO_SLOTS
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

    def copy(self, chance: Chance | None = None) -> "Board":
        """Return a twin. Given a `chance`, it is a silent one that rolls by that."""
        players = [player.copy() for player in self.players]
        twin = Board(self.box, self.names, self.chance.copy() if chance is None else chance, players)
        twin.crafts, twin.row, twin.deck, twin.gone = self.crafts, self.row, self.deck, self.gone
        twin.stock, twin.closed_slots, twin.cemetery = self.stock, self.closed_slots, self.cemetery
        twin.round, twin.anvil, twin.active, twin.turn = self.round, self.anvil, self.active, self.turn
        twin.crafting, twin.just_rolled, twin.over = self.crafting, self.just_rolled, self.over
        twin.disclosures, twin.cause, twin.log = self.disclosures, self.cause, self.log if chance is None else None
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
        return AUTOMATIC_ONES if ability is ONES_TO_SIXES and self.box.old_rulings else ability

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
            if victim != seat:
                for held in player.held:
                    goals.append(Goal(held.card, held.values, victim))
        return goals

    def unowned(self) -> Counts:
        """Count what must be in the stock, from where everything else is."""
        counts = adjusted(TOTALS, CEMETERY, -bool(self.cemetery))
        for player in self.players:
            tokens = tally([ability.token for ability in player.abilities if ability.token])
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
        if self.cemetery and (cancelled := [die for die in dice if die[1] == self.cemetery]):
            self._cancel(cancelled)
            dice = [die for die in dice if die[1] != self.cemetery]
        if self.crafting and player.has(AUTOMATIC_ONES) and (ones := [die for die in dice if die[1] == 1]):
            self.tell(f"{player.name}'s ones become sixes.", "change", seat, rolled_ids(seat, ones), len(ones))
            dice = [(kind, ONES_TO_SIXES.turn(value)) for kind, value in dice]
        dice += player.rolled
        dice.sort()
        player.rolled = tuple(dice)

    def _cancel(self, dice: list[Die]) -> None:
        """Send dice to the smithy, and library dice to the stock (K59, K71)."""
        seat, counts = self.active, with_dice(NOTHING, tuple(dice))
        if self.log is not None:
            self.tell(f"The Cemetery cancels {dice_text(dice)}.", "cancel", seat, rolled_ids(seat, dice), len(dice))
        returned = 0 if self.box.old_rulings else counts[LIBRARY]
        self.stock = adjusted(self.stock, LIBRARY, returned)
        self.player.smithy = plus(self.player.smithy, adjusted(counts, LIBRARY, -returned))

    def deal(self, cards: list[GatherCard], row_size: int) -> None:
        """Shuffle cards into a new deck, and turn some face up."""
        self.disclosures += 1
        self.chance.shuffle(cards)
        self.row, self.deck = tuple(cards[:row_size]), tuple(cards[row_size:])
