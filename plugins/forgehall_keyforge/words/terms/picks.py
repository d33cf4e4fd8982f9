"""How an effect gets its cards: all of them, by choice, by chance, or from the end of a pile."""

from dataclasses import dataclass, replace

from ...engine.memory import forget
from ...engine.piles import is_known, locate, look
from ...model.card import Card
from ...model.player import DECK, Zone
from ...model.scene import Scene
from ..checking.walk import Check, Fault
from ..grammar import indefinite, listed
from ..selection import Cards, Chosen, selection_fault
from .amounts import ALL, EVERYTHING, THAT_MUCH, Amount, Share, text_of, value_of
from .cards import Known
from .kinds import Kind, owner_of_pile
from .measures import Count
from .players import YOU, Who


def _how_many(count: int | Amount, kind: Cards, adjective: str = "") -> str:
    if isinstance(count, int):
        return indefinite(adjective + kind.noun()) if count == 1 else f"{count} {adjective}{kind.noun(True)}"
    if count is THAT_MUCH:
        return f"that many {adjective}{kind.noun(True)}"
    if isinstance(count, Share) and isinstance(count.amount, Count) and _alike(count.amount.cards, kind):
        share = count.of_whole(f"the {count.amount.cards.noun(True)}")
        return f"{share}, at {adjective.strip()}" if adjective else share
    if count.unit():
        return f"{indefinite(adjective + kind.noun())} for each {count.unit()}"
    return f"as many {adjective}{kind.noun(True)} as {count.text()}"


def _alike(one: Cards, other: Cards) -> bool:
    return one.leaving_pile().noun() == other.leaving_pile().noun()


def _count_fault(count: int | Amount) -> Fault | None:
    return Fault("picks 0 cards", "Give it a count of 1 or more.") if count == 0 else None


class _Picking(Cards):
    """Cards that become IT when an effect selects them."""

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT",)


@dataclass(frozen=True, eq=False)
class _FromKind(_Picking):
    """A pick among the cards that fit a description."""

    kind: Cards

    def leaving_pile(self) -> Cards:
        return replace(self, kind=self.kind.leaving_pile())

    def known_owner(self, owner_of_it: str) -> str:
        return self.kind.known_owner(owner_of_it)

    def picked_from(self) -> Cards:
        return self.kind


@dataclass(frozen=True, eq=False)
class Each(_FromKind):
    kind: Cards

    def text(self) -> str:
        kind = self.kind
        if not isinstance(kind, Kind):
            return f"each {kind.noun()}"
        if kind.zones and not (kind.types or kind.qualities):
            return f"{kind.holder.possessive} {listed([zone.name for zone in kind.zones])}"
        return f"each {kind.described(False, 'and')}"

    def noun(self, many: bool = False) -> str:
        return self.kind.noun(many)

    def watches(self) -> int:
        return self.inner_watches()

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        scene.it = cards = self.kind.find(scene)
        return cards


@dataclass(frozen=True, eq=False)
class Pick(_FromKind):
    """Different cards that the active player picks: `count` of them or, if `optional`, fewer."""

    kind: Cards
    count: int | Amount = 1
    optional: bool = False

    def text(self) -> str:
        if self.count is ALL:
            return f"any number of {self.kind.noun(True)}"
        if self.optional and self.count == 1:
            return f"up to 1 {self.kind.noun()}"
        cards = self._some_of_known() or _how_many(self.count, self.kind)
        return f"up to {cards}" if self.optional else cards

    def find_fault(self, check: Check) -> Fault | None:
        return selection_fault(check) or _count_fault(self.count)

    def _some_of_known(self) -> str:
        """Word a pick among cards that the text has named, as in "one of them"."""
        kind = self.kind
        if isinstance(kind, Kind) and not (kind.types or kind.qualities or kind.side):
            kind = kind.source or kind
        if isinstance(kind, Known | Chosen) and kind.is_plural() and isinstance(self.count, int):
            return f"{'one' if self.count == 1 else self.count} of {kind.text()}"
        return ""

    def is_plural(self) -> bool:
        return self.count != 1

    def wanted(self, scene: Scene) -> int:
        return 1 if self.optional or not isinstance(self.count, int) else self.count

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        left, count = self.candidates(scene), value_of(self.count, scene)
        if count == 1 and not self.optional:
            picked = [scene.board.ask(left, self, "card")] if left else left
        elif count >= len(left) and not (self.optional or self._keeps_to_one_pile()):
            picked = left
        else:
            picked = []
            while len(picked) < count and (card := self.next(scene, left, picked)) is not None:
                picked.append(card)
        scene.it = picked
        return picked

    def candidates(self, scene: Scene) -> list[Card]:
        """Return the cards to pick from, showing the active player any that are hidden."""
        cards, board = self.kind.find(scene), scene.board
        if isinstance(self.kind, Kind) and self.kind.zones and self.kind.is_hidden():
            board.disclosures += 1  # Finding nothing in a hidden pile is news too.
        if cards and not cards[0].in_play and not is_known(board, cards[0], board.active):
            cards = sorted(cards, key=lambda card: (card.name, card.serial))
            if not all(card in board.seen for card in cards):
                look(board, board.active, cards)
                if isinstance(self.kind, Kind) and DECK in self.kind.zones:  # A search shows cards, not their places.
                    forget(board, board.active.seat, [card for card in cards if card in board.players[card.owner].deck])
        return cards

    def next(self, scene: Scene, candidates: list[Card], picked: list[Card]) -> Card | None:
        """Ask for one more card, or return None when there is none or the player stops."""
        left = [card for card in candidates if card not in picked]
        if picked and self._keeps_to_one_pile():
            left = [card for card in left if card.owner == picked[0].owner]
        if not left:
            return None
        options: list[Card | str] = [*left, "done"] if self.optional else [*left]
        answer = scene.board.ask(options, self, "card")
        return answer if isinstance(answer, Card) else None

    def _keeps_to_one_pile(self) -> bool:
        return isinstance(self.kind, Kind) and self.kind.holder.pick_one


def each(kind: Cards) -> Cards:
    """All the cards that fit, at once."""
    return Each(kind)


def a(kind: Cards) -> Pick:
    """One card that the active player picks."""
    return Pick(kind)


def several(count: int | Amount, kind: Cards) -> Pick:
    """So many different cards, or as many as there are."""
    return Pick(kind, count)


def up_to(count: int | Amount, kind: Cards) -> Pick:
    """At most so many different cards, or none."""
    return Pick(kind, count, optional=True)


def any_number(kind: Cards) -> Pick:
    """As many different cards as the active player likes, or none."""
    return Pick(kind, ALL, optional=True)


@dataclass(frozen=True, eq=False)
class Random(_FromKind):
    """Cards taken by chance from a player's pile."""

    kind: Kind
    count: int | Amount = 1

    def text(self) -> str:
        return _how_many(self.count, self.kind, "random ")

    def find_fault(self, check: Check) -> Fault | None:
        return selection_fault(check) or _count_fault(self.count)

    def is_plural(self) -> bool:
        return self.count != 1

    def wanted(self, scene: Scene) -> int:
        return self.count if isinstance(self.count, int) else 1

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        left, board = self.kind.find(scene), scene.board
        if left and self.kind.holder.pick_one:
            holder = self.kind.holder.select(scene)[0]
            left = [card for card in left if (place := locate(board, card)) and place[0] is holder]
        picked: list[Card] = []
        for _ in range(min(value_of(self.count, scene), len(left))):
            picked.append(board.pick_randomly([card for card in left if card not in picked]))
        scene.it = picked
        return picked


@dataclass(frozen=True, eq=False)
class Top(_Picking):
    """The top or `bottom` cards of a pile, outermost first; with `kind`, the outermost that fit."""

    count: int = 1
    zone: Zone = DECK
    holder: Who = YOU
    bottom: bool = False
    kind: Kind | None = None

    def text(self) -> str:
        noun = self.kind.noun() if self.kind else "card" if self.count == 1 else f"{self.count} cards"
        end = "bottom" if self.bottom else "topmost" if self.kind else "top"
        return f"the {end} {noun} of {self.holder.possessive} {self.zone.name}"

    def is_plural(self) -> bool:
        return self.count != 1

    def known_owner(self, owner_of_it: str) -> str:
        return owner_of_pile(self.holder)

    def find_fault(self, check: Check) -> Fault | None:
        return _count_fault(self.count)

    def wanted(self, scene: Scene) -> int:
        return self.count

    def find(self, scene: Scene) -> list[Card]:
        return [card for player in self.holder.players(scene) for card in self._end_of(scene, player.piles[self.zone])]

    def select(self, scene: Scene) -> list[Card]:
        piles = [player.piles[self.zone] for player in self.holder.select(scene)]
        scene.it = cards = [card for pile in piles for card in self._end_of(scene, pile)]
        return cards

    def _end_of(self, scene: Scene, pile: list[Card]) -> list[Card]:
        if self.kind is not None:
            pile = [card for card in pile if self.kind.has(scene, card)]
        return pile[: self.count] if self.bottom else pile[: -self.count - 1 : -1]


@dataclass(frozen=True, eq=False)
class MostPowerful(_Picking):
    """The `count` most powerful creatures, or the `least`. The active player settles ties (X26); ALL takes them all."""

    kind: Kind
    count: int | Amount = 1
    least: bool = False

    def noun(self, many: bool = False) -> str:
        return f"{'least' if self.least else 'most'} powerful {self.kind.noun(many)}"

    def text(self) -> str:
        if self.count is ALL:
            return f"the {self.noun()} and any tied with it"
        return f"the {self.noun()}" if self.count == 1 else f"the {text_of(self.count)} {self.noun(True)}"

    def picked_from(self) -> Cards:
        return self.kind

    def find_fault(self, check: Check) -> Fault | None:
        return _count_fault(self.count)

    def is_plural(self) -> bool:
        return self.count != 1

    def find(self, scene: Scene) -> list[Card]:
        return self._tied(self.kind.find(scene))

    def select(self, scene: Scene) -> list[Card]:
        left, count = self.kind.find(scene), value_of(self.count, scene)
        picked = self._tied(left) if count == EVERYTHING else []
        while count != EVERYTHING and len(picked) < count and (tied := self._tied(left)):
            picked += tied if len(picked) + len(tied) <= count else [scene.board.ask(tied, self, "card")]
            left = [card for card in left if card not in picked]
        scene.it = picked
        return picked

    def watches(self) -> int:
        return self.inner_watches()

    def reads_power(self) -> bool:
        return True

    def _tied(self, cards: list[Card]) -> list[Card]:
        powers = [card.power for card in cards] or [0]
        extreme = min(powers) if self.least else max(powers)
        return [card for card in cards if card.power == extreme]


def least_powerful(kind: Kind, count: int | Amount = 1) -> Cards:
    """The `count` least powerful creatures. The active player settles ties; ALL takes all that tie."""
    return MostPowerful(kind, count, least=True)


@dataclass(frozen=True, eq=False)
class Together(_Picking):
    """Several picks that an effect reaches at once."""

    parts: tuple[Cards, ...]

    def text(self) -> str:
        return listed([part.text() for part in self.parts])

    def is_plural(self) -> bool:
        return True

    def leaving_pile(self) -> Cards:
        return Together(tuple([part.leaving_pile() for part in self.parts]))

    def known_owner(self, owner_of_it: str) -> str:
        owners = {part.known_owner("") for part in self.parts}
        return owners.pop() if len(owners) == 1 else ""

    def find_fault(self, check: Check) -> Fault | None:
        if not self.parts:
            return Fault("joins no cards", "Give together(...) two or more picks.")
        is_picked = any(isinstance(part, Pick | Random) for part in self.parts)
        return selection_fault(check) if is_picked else None

    selects_cards = True

    def watches(self) -> int:
        return self.inner_watches()

    def wanted(self, scene: Scene) -> int:
        return sum(part.wanted(scene) for part in self.parts)

    def find(self, scene: Scene) -> list[Card]:
        return list(dict.fromkeys([card for part in self.parts for card in part.find(scene)]))

    def select(self, scene: Scene) -> list[Card]:
        scene.it = cards = list(dict.fromkeys([card for part in self.parts for card in part.select(scene)]))
        return cards


def together(*parts: Cards) -> Cards:
    """Several picks that an effect reaches at once. Each may speak of the one before it as IT."""
    return Together(parts)


@dataclass(frozen=True, eq=False)
class WithNeighbors(_Picking):
    """A pick, together with the creatures next to it."""

    cards: Cards

    def text(self) -> str:
        return f"{self.cards.text()} and its neighbors"

    def is_plural(self) -> bool:
        return True

    def find_fault(self, check: Check) -> Fault | None:
        return selection_fault(check)

    selects_cards = True

    def find(self, scene: Scene) -> list[Card]:
        return self.cards.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        middle = self.cards.select(scene)
        return list(dict.fromkeys(middle + [each for card in middle for each in scene.board.neighbors(card)]))
