"""Effects on Æmber, chains and keys."""

from dataclasses import dataclass
from typing import Final

from ...engine import aember, forging
from ...model.card import Card
from ...model.events import PAYS_FOR_THEFT
from ...model.player import Player
from ...model.scene import Scene
from ..checking.walk import Check, Fault
from ..effect import Effect
from ..selection import Cards, unnamed
from ..terms.amounts import ALL, EVERYTHING, Amount, endless_fault, so_much, value_for, value_of
from ..terms.cards import THIS
from ..terms.kinds import Kind
from ..terms.picks import Pick
from ..terms.players import YOU, Who
from ..voice import Voice


@dataclass(frozen=True, eq=False)
class AmountEffect(Effect):
    """An effect on a number of things. `apply` returns how many it reached, which is then `SoMuch`."""

    amount: int | Amount

    def apply(self, scene: Scene, amount: int) -> int:
        raise NotImplementedError(f"{type(self).__name__} needs an apply() method")

    def resolve(self, scene: Scene) -> bool:
        amount = value_of(self.amount, scene)
        scene.count = count = self.apply(scene, amount)
        return count > 0 and (count == amount or amount == EVERYTHING)


class Gain(AmountEffect):
    """Add Æmber from the supply to your pool."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('gain')} {so_much(self.amount, 'Æmber')}"

    def find_fault(self, check: Check) -> Fault | None:
        return endless_fault(self.amount)

    def commutes(self) -> bool:
        return isinstance(self.amount, int)

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.gain(scene.board, scene.you, amount)


@dataclass(frozen=True, eq=False)
class Lose(AmountEffect):
    """Unlike `OPPONENT.does(Lose(...))`, giving `who` leaves the amount worked out from your side."""

    who: Who = YOU

    def worded(self, voice: Voice) -> str:
        loss = f"all {self.who.own()} Æmber" if self.amount is ALL else so_much(self.amount, "Æmber")
        return f"{self.who.acting(voice).does('lose')} {loss}"

    def possible(self, scene: Scene) -> bool:
        return any(player.aember for player in self.who.players(scene))

    def apply(self, scene: Scene, amount: int) -> int:
        return sum(aember.lose(scene.board, player, amount) for player in self.who.players(scene))


class Steal(AmountEffect):
    """Move Æmber from your opponent's pool to yours."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('steal')} {so_much(self.amount, 'Æmber')}"

    def possible(self, scene: Scene) -> bool:
        return scene.opponent.aember > 0

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.steal(scene.board, scene.you, amount)


class Pay(AmountEffect):
    """Give Æmber to your opponent (X22)."""

    def worded(self, voice: Voice) -> str:
        payment = f"all {voice.your} Æmber" if self.amount is ALL else so_much(self.amount, "Æmber")
        return f"{voice.does('pay')} {voice.opponent} {payment}"

    def possible(self, scene: Scene) -> bool:
        return scene.you.aember > 0

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.pay(scene.board, scene.you, amount)


class GainChains(AmountEffect):
    """Add to your chains."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('gain')} {so_much(self.amount, 'chain')}"

    def find_fault(self, check: Check) -> Fault | None:
        return endless_fault(self.amount)

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.gain_chains(scene.board, scene.you, amount)


@dataclass(frozen=True, eq=False)
class Capture(Effect):
    """Creatures capture from their controller's opponent, from their `own_side`, or from one `victim`."""

    amount: int | Amount
    by: Cards = THIS
    own_side: bool = False
    victim: Who | None = None

    def worded(self, voice: Voice) -> str:
        by, loot = unnamed(self.by), self._loot(voice)
        if by is THIS and voice.you == YOU.name:
            return f"{voice.does('capture')} {loot}"
        if isinstance(by, Pick) and isinstance(by.count, Amount) and by.count.unit():
            captor = voice.later().subject(f"a different {by.kind.noun()}")
            return f"{voice.opening('for each')} {by.count.unit()}, {captor.does('capture')} {loot}"
        captors = voice.subject(f"{by.as_subject()} each" if by.is_plural() else by.text(), many=by.is_plural())
        return f"{captors.does('capture')} {loot}"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

    def _loot(self, voice: Voice) -> str:
        if self.victim is not None:
            return so_much(self.amount, "Æmber", f" from {self.victim.as_object()}")
        if self.own_side:
            return so_much(self.amount, "Æmber", " from its own side")
        if self.amount is not ALL:
            return so_much(self.amount, "Æmber")
        kind = self.by.picked_from()
        is_yours = (self.by is THIS and voice.you == YOU.name) or (isinstance(kind, Kind) and kind.side is YOU)
        return "all of your opponent's Æmber" if is_yours else "all the Æmber of its controller's opponent"

    def possible(self, scene: Scene) -> bool:
        return any(self._victim(scene, card).aember for card in self.by.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        shares = {card: value_for(self.amount, scene, card) for card in self.by.select(scene) if card.in_play}
        wanted, taken = sum(shares.values()), 0
        done: list[Card] = []
        from_supply = [0, 0]  # What the supply pays for a pool still counts against what that pool holds (N26).
        while shares:
            card = next(iter(shares))
            victim = self._victim(scene, card)
            rivals = [each for each in shares if each.controller == card.controller]
            pool = victim.aember
            left = pool - from_supply[victim.seat]
            if len(rivals) > 1 and 0 < left < sum(shares[each] for each in rivals):
                card = board.ask(rivals, "Choose the creature that captures next", "order")
            got = aember.capture(board, card, victim, min(left, shares.pop(card)))
            if victim.aember == pool and PAYS_FOR_THEFT.instead in board.index:
                from_supply[victim.seat] += got
            taken += got
            if got:
                done.append(card)
        scene.done, scene.count = done, taken
        return taken > 0 and (taken == wanted or self.amount is ALL)

    def _victim(self, scene: Scene, card: Card) -> Player:
        if self.victim is not None:
            return self.victim.players(scene)[0]
        # A borrowed ability speaks as whoever resolves it, for the card that it is on too (X16, X32).
        side = scene.you if card is scene.card else scene.board.players[card.controller]
        return side if self.own_side else side.opponent


def divide(scene: Scene, amount: int, cards: list[Card]) -> list[tuple[Card, int]]:
    """Have the active player share an amount of Æmber among cards."""
    shares = []
    for card in cards:
        least = amount if card is cards[-1] else 0
        shares.append((card, scene.board.ask_number(least, amount, f"Choose how much of {amount} goes on {card.name}")))
        amount -= shares[-1][1]
    return shares


class CaptureDivided(AmountEffect):
    """Capture Æmber, and share it among friendly creatures as the active player likes."""

    def worded(self, voice: Voice) -> str:
        captors = "friendly creatures as you like" if voice.you == YOU.name else f"{voice.your} creatures"
        return f"{voice.does('capture')} {so_much(self.amount, 'Æmber')}, shared among {captors}"

    def apply(self, scene: Scene, amount: int) -> int:
        shares = divide(scene, min(amount, scene.opponent.aember), scene.you.battleline.copy())
        return sum(aember.capture(scene.board, card, scene.opponent, share) for card, share in shares)


@dataclass(frozen=True, eq=False)
class Exalt(Effect):
    """Put Æmber from the supply on cards."""

    cards: Cards = THIS
    amount: int | Amount = 1

    def worded(self, voice: Voice) -> str:
        if self.amount == 1:
            return f"{voice.does('exalt')} {self.cards.text()}"
        return f"{voice.does('put')} {so_much(self.amount, 'Æmber', f' from the supply on {self.cards.text()}')}"

    def find_fault(self, check: Check) -> Fault | None:
        return endless_fault(self.amount)

    def possible(self, scene: Scene) -> bool:
        return any(card.in_play for card in self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board, amount, cards = scene.board, value_of(self.amount, scene), self.cards.select(scene)
        if self.amount == 1:
            scene.done = [card for card in cards if aember.exalt(board, card)]
        else:
            scene.done = [card for card in cards if aember.place_aember(board, card, amount)]
        scene.count = len(scene.done)
        return scene.count >= self.cards.wanted(scene)


SUPPLY: Final = None
"""The common supply, as where `MoveAember` moves Æmber to."""


def _place_of_aember(place: Cards | Who | None) -> str:
    if place is SUPPLY:
        return "the supply"
    return f"{place.possessive} pool" if isinstance(place, Who) else place.text()


@dataclass(frozen=True, eq=False)
class MoveAember(Effect):
    """Move Æmber from cards or a pool, to a pool, a card or the SUPPLY. It is no steal or capture."""

    amount: int | Amount
    source: Cards | Who
    to: Cards | Who | None = YOU

    def worded(self, voice: Voice) -> str:
        route = f" from {_place_of_aember(self.source)} to {_place_of_aember(self.to)}"
        return f"{voice.does('move')} {so_much(self.amount, 'Æmber', route)}"

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

    def possible(self, scene: Scene) -> bool:
        if isinstance(self.source, Who):
            return any(player.aember for player in self.source.players(scene))
        return any(card.aember and card.in_play for card in self.source.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board, to = scene.board, self.to
        cards = [] if isinstance(self.source, Who) else self.source.select(scene)
        holders = [card for card in to.select(scene) if card.in_play] if isinstance(to, Cards) else []
        pool = to.players(scene)[0] if isinstance(to, Who) and to.players(scene) else None
        wanted = moved = 0
        if holders or not isinstance(to, Cards):
            for card in cards:
                wanted += (amount := value_for(self.amount, scene, card))
                moved += aember.remove_aember(board, card, amount, pool)
            if isinstance(self.source, Who):
                wanted = value_of(self.amount, scene)
                moved = aember.lose(board, self.source.players(scene)[0], wanted)
            if holders:
                aember.place_aember(board, holders[0], moved)
        scene.count = moved
        return moved > 0 and (moved == wanted or self.amount is ALL)


@dataclass(frozen=True, eq=False)
class Forge(Effect):
    """Forge a key at its cost plus `extra`, `less` a discount, never under `minimum`; or `free` (T33, T34)."""

    extra: int = 0
    less: Amount | None = None
    minimum: int = 0
    free: bool = False

    def worded(self, voice: Voice) -> str:
        if self.free:
            return f"{voice.does('forge')} a key for free"
        extra = f" {'plus' if self.extra > 0 else 'less'} {abs(self.extra)} Æmber" if self.extra else ""
        less = f", less {so_much(self.less, 'Æmber')}" if self.less else ""
        floor = f", but at least {self.minimum}" if self.minimum else ""
        return f"{voice.does('forge')} a key at its current cost{extra}{less}{floor}"

    signed_fields = ("extra",)

    def possible(self, scene: Scene) -> bool:
        return forging.can_forge(scene.board, scene.you, self._cost(scene))

    def resolve(self, scene: Scene) -> bool:
        return forging.forge(scene.board, scene.you, self._cost(scene), free=self.free)

    def _cost(self, scene: Scene) -> int:
        change = self.extra - (self.less.value(scene) if self.less else 0)
        return 0 if self.free else max(self.minimum, forging.key_cost(scene.board, scene.you, change))


@dataclass(frozen=True, eq=False)
class Unforge(Effect):
    """Take back one of your opponent's keys, or only one forged in the last turn."""

    from_last_turn: bool = False

    def worded(self, voice: Voice) -> str:
        ever = "have forged" if voice.opponent == YOU.name else "has forged"
        forged = "forged last turn" if self.from_last_turn else ever
        return f"{voice.does('unforge')} a key that {voice.opponent} {forged}"

    def resolve(self, scene: Scene) -> bool:
        return forging.unforge(scene.board, scene.opponent, from_last_turn=self.from_last_turn)
