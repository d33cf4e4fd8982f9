"""Effects on Æmber, chains and keys."""

from dataclasses import dataclass

from ...engine import aember, forging
from ...model.card import Card
from ...model.player import Player
from ...model.scene import Scene
from ..effect import Effect
from ..grammar import singular_verb
from ..terms.amounts import ALL, EVERYTHING, Amount, so_much, value_for, value_of
from ..terms.cards import THIS, Cards
from ..terms.picks import Pick
from ..terms.players import YOU, Who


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
    def text(self) -> str:
        return f"gain {so_much(self.amount, 'Æmber')}"

    def commutes(self) -> bool:
        return isinstance(self.amount, int)

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.gain(scene.board, scene.you, amount)


@dataclass(frozen=True, eq=False)
class Lose(AmountEffect):
    """Unlike `OPPONENT.does(Lose(...))`, giving `who` leaves the amount worked out from your side."""

    who: Who = YOU

    def text(self) -> str:
        loss = "all your Æmber" if self.amount is ALL else so_much(self.amount, "Æmber")
        return f"lose {loss}" if self.who is YOU else f"{self.who.name} loses {loss}"

    def possible(self, scene: Scene) -> bool:
        return any(player.aember for player in self.who.players(scene))

    def apply(self, scene: Scene, amount: int) -> int:
        return sum(aember.lose(scene.board, player, amount) for player in self.who.players(scene))


class Steal(AmountEffect):
    def text(self) -> str:
        return f"steal {so_much(self.amount, 'Æmber')}"

    def possible(self, scene: Scene) -> bool:
        return scene.opponent.aember > 0

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.steal(scene.board, scene.you, amount)


class Pay(AmountEffect):
    """Give Æmber to your opponent (X22)."""

    def text(self) -> str:
        return "pay your opponent " + ("all your Æmber" if self.amount is ALL else so_much(self.amount, "Æmber"))

    def possible(self, scene: Scene) -> bool:
        return scene.you.aember > 0

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.pay(scene.board, scene.you, amount)


class GainChains(AmountEffect):
    def text(self) -> str:
        return f"gain {so_much(self.amount, 'chain')}"

    def apply(self, scene: Scene, amount: int) -> int:
        return aember.gain_chains(scene.board, scene.you, amount)


@dataclass(frozen=True, eq=False)
class Capture(Effect):
    """Creatures capture from their controller's opponent, from their `own_side`, or from one `victim`."""

    amount: int | Amount
    by: Cards = THIS
    own_side: bool = False
    victim: Who | None = None

    def text(self) -> str:
        pool = " from its own side" if self.own_side else " from the other side" if self.amount is ALL else ""
        order = f"capture {so_much(self.amount, 'Æmber', f' from {self.victim.name}' if self.victim else pool)}"
        if self.by is THIS:
            return order
        if isinstance(self.by, Pick) and isinstance(self.by.count, Amount):
            return f"for each {self.by.count.unit()}, a different {self.by.kind.noun()} {singular_verb(order)}"
        return f"{self.by.text()} {'each ' + order if self.by.is_plural() else singular_verb(order)}"

    def possible(self, scene: Scene) -> bool:
        return any(self._victim(scene, card).aember for card in self.by.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board = scene.board
        shares = {card: value_for(self.amount, scene, card) for card in self.by.select(scene) if card.in_play}
        wanted, taken = sum(shares.values()), 0
        done: list[Card] = []
        while shares:
            card = next(iter(shares))
            victim = self._victim(scene, card)
            rivals = [each for each in shares if each.controller == card.controller]
            if len(rivals) > 1 and 0 < victim.aember < sum(shares[each] for each in rivals):
                card = board.ask(rivals, "Choose the creature that captures next")
            got = aember.capture(board, card, victim, shares.pop(card))
            taken += got
            if got:
                done.append(card)
        scene.done, scene.count = done, taken
        return taken > 0 and (taken == wanted or self.amount is ALL)

    def _victim(self, scene: Scene, card: Card) -> Player:
        if self.victim is not None:
            return self.victim.players(scene)[0]
        return scene.board.players[card.controller if self.own_side else 1 - card.controller]


def divide(scene: Scene, amount: int, cards: list[Card]) -> list[tuple[Card, int]]:
    """Have the active player share an amount of Æmber among cards."""
    shares = []
    for card in cards:
        least = amount if card is cards[-1] else 0
        shares.append((card, scene.board.ask_number(least, amount, f"Choose how much of {amount} goes on {card.name}")))
        amount -= shares[-1][1]
    return shares


class CaptureDivided(AmountEffect):
    def text(self) -> str:
        return f"capture {so_much(self.amount, 'Æmber')}, shared among friendly creatures as you like"

    def apply(self, scene: Scene, amount: int) -> int:
        shares = divide(scene, min(amount, scene.opponent.aember), scene.you.battleline.copy())
        return sum(aember.capture(scene.board, card, scene.opponent, share) for card, share in shares)


@dataclass(frozen=True, eq=False)
class Exalt(Effect):
    """Put Æmber from the supply on cards."""

    cards: Cards = THIS
    amount: int | Amount = 1

    def text(self) -> str:
        if self.amount == 1:
            return f"exalt {self.cards.text()}"
        return f"put {so_much(self.amount, 'Æmber', f' from the supply on {self.cards.text()}')}"

    def possible(self, scene: Scene) -> bool:
        return any(card.in_play for card in self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        amount = value_of(self.amount, scene)
        scene.done = [card for card in self.cards.select(scene) if aember.place_aember(scene.board, card, amount)]
        scene.count = len(scene.done)
        return scene.count >= self.cards.wanted(scene)


@dataclass(frozen=True, eq=False)
class MoveAember(Effect):
    """Move Æmber from cards or a pool, to a pool, a card or (with None) the supply. It is no steal or capture."""

    amount: int | Amount
    source: Cards | Who
    to: Cards | Who | None = YOU

    def text(self) -> str:
        source, to = [
            "the supply" if end is None else f"{end.possessive} pool" if isinstance(end, Who) else end.text()
            for end in (self.source, self.to)
        ]
        return f"move {so_much(self.amount, 'Æmber', f' from {source} to {to}')}"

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

    def text(self) -> str:
        if self.free:
            return "forge a key for free"
        extra = f" plus {self.extra} Æmber" if self.extra else ""
        less = f", less {so_much(self.less, 'Æmber')}" if self.less else ""
        return f"forge a key at its current cost{extra}{less}" + (f", but at least {self.minimum}" * bool(self.minimum))

    def possible(self, scene: Scene) -> bool:
        return forging.can_forge(scene.board, scene.you, self._cost(scene))

    def resolve(self, scene: Scene) -> bool:
        return forging.forge(scene.board, scene.you, self._cost(scene))

    def _cost(self, scene: Scene) -> int:
        change = self.extra - (self.less.value(scene) if self.less else 0)
        return 0 if self.free else max(self.minimum, forging.key_cost(scene.board, scene.you, change))


@dataclass(frozen=True, eq=False)
class Unforge(Effect):
    from_last_turn: bool = False

    def text(self) -> str:
        return f"unforge a key that your opponent {'forged last turn' if self.from_last_turn else 'has forged'}"

    def resolve(self, scene: Scene) -> bool:
        return forging.unforge(scene.board, scene.opponent, from_last_turn=self.from_last_turn)
