"""Effects that change cards in play, and leave them there."""

from dataclasses import dataclass

from ...engine import control, statuses
from ...engine.entering import attach
from ...model.card import POWER_COUNTER, Card
from ...model.scene import Scene
from ..effect import Effect, land_hits
from ..terms.amounts import ALL, Amount, so_much, value_for, value_of
from ..terms.cards import THIS, Cards
from ..terms.measures import counter_name
from ..terms.picks import Pick
from ..terms.players import YOU, Who


@dataclass(frozen=True, eq=False)
class CardEffect(Effect):
    """An effect on some cards. Override `change` for one card at a time, or `apply` for all at once.

    Its text is the class's name as a verb, then the cards, unless you override that too.
    """

    cards: Cards

    def text(self) -> str:
        return f"{type(self).__name__.lower()} {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        """Change one card, and say whether it did change."""
        raise NotImplementedError(f"{type(self).__name__} needs a change() or an apply() method")

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        """Change the cards, and return those that did change."""
        return [card for card in cards if self.change(scene, card)]

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        cards = self.cards.select(scene)
        scene.done = done = self.apply(scene, cards)
        scene.count = len(done)
        return len(done) >= self.cards.wanted(scene)


class Ready(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.ready(scene.board, card)


class Exhaust(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.exhaust(scene.board, card)


class Stun(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.stun(scene.board, card)


class Unstun(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.unstun(scene.board, card)


class Enrage(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.enrage(scene.board, card)


class Ward(CardEffect):
    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.ward(scene.board, card)


class Unward(CardEffect):
    def text(self) -> str:
        return f"remove the ward from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.unward(scene.board, card)


@dataclass(frozen=True, eq=False)
class MoveUpgrade(CardEffect):
    to: Cards

    def text(self) -> str:
        return f"move {self.cards.text()} onto {self.to.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        hosts = [host for host in self.to.select(scene) if host.in_play]
        if hosts and card.in_play:
            attach(scene.board, card, hosts[0])
        return bool(hosts) and card.in_play


class MoveToFlank(CardEffect):
    def text(self) -> str:
        return f"move {self.cards.text()} to a flank of its battleline"

    def change(self, scene: Scene, card: Card) -> bool:
        return control.move_to_flank(scene.board, card)


class SwapWith(CardEffect):
    """This creature trades places with another in its battleline (X28)."""

    def text(self) -> str:
        return f"swap the places of {{this}} and {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return control.swap(scene.board, scene.card, card)


@dataclass(frozen=True, eq=False)
class TakeControl(CardEffect):
    """A player takes control of cards, for good or `while_here`, that is until this card leaves play (X17)."""

    who: Who = YOU
    while_here: bool = False

    def text(self) -> str:
        order = f"take control of {self.cards.text()}{' for as long as {this} is in play' * self.while_here}"
        return order if self.who is YOU else f"{self.who.name} takes{order.removeprefix('take')}"

    def change(self, scene: Scene, card: Card) -> bool:
        player, source = self.who.select(scene)[0], scene.card if self.while_here else None
        return control.take_control(scene.board, card, player, while_there=source)


def _each_of(cards: Cards, amount: int | Amount) -> str:
    """Word targets so that it is clear that each gets the whole amount, and that a sum is not split up."""
    text = cards.text()
    if isinstance(cards, Pick) and cards.is_plural():
        return f"each of {text}"
    return f"a single {cards.kind.noun()}" if isinstance(cards, Pick) and not isinstance(amount, int) else text


@dataclass(frozen=True, eq=False)
class Deal(Effect):
    """Deal damage, and `splash` to each neighbor. The creatures that it destroys are then `this_way`."""

    amount: int | Amount
    to: Cards
    splash: int = 0
    past_armor: bool = False

    def text(self) -> str:
        splash = f", with {self.splash} damage to each of its neighbors" * bool(self.splash)
        damage = so_much(self.amount, "damage", f" to {_each_of(self.to, self.amount)}")
        return f"deal {damage}{splash}{', ignoring armor' * self.past_armor}"

    def deals_damage(self) -> bool:
        return True

    def possible(self, scene: Scene) -> bool:
        return bool(self.to.find(scene))

    def resolve(self, scene: Scene) -> bool:
        cards, gathering = self.to.select(scene), scene.hits
        scene.hits = hits = {} if gathering is None else gathering
        for card in cards:
            hits[card] = hits.get(card, 0) + value_for(self.amount, scene, card)
            if self.splash:
                for neighbor in scene.board.neighbors(card):
                    hits[neighbor] = hits.get(neighbor, 0) + self.splash
        if gathering is None:
            land_hits(scene, past_armor=self.past_armor)
        return bool(cards)


@dataclass(frozen=True, eq=False)
class Heal(Effect):
    """Remove damage, or with `up_to` as much of it as the active player likes. The damage healed is then `SoMuch`."""

    amount: int | Amount
    cards: Cards = THIS
    up_to: bool = False

    def text(self) -> str:
        if self.amount is ALL:
            return f"fully heal {self.cards.text()}"
        return f"heal {'up to ' * self.up_to}{so_much(self.amount, 'damage', f' from {self.cards.text()}')}"

    def possible(self, scene: Scene) -> bool:
        return bool(self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board, most = scene.board, value_of(self.amount, scene)
        done: list[Card] = []
        healed = 0
        for card in self.cards.select(scene):
            amount = min(most, card.damage)
            if self.up_to:
                amount = board.ask_number(0, amount, "Choose how much damage to heal")
            if statuses.heal(board, card, amount):
                done.append(card)
                healed += amount
        scene.done, scene.count = done, healed
        return bool(done)


@dataclass(frozen=True, eq=False)
class AddCounters(Effect):
    amount: int | Amount
    to: Cards = THIS
    kind: str = POWER_COUNTER

    def text(self) -> str:
        return f"put {so_much(self.amount, counter_name(self.kind), f' on {_each_of(self.to, self.amount)}')}"

    def possible(self, scene: Scene) -> bool:
        return bool(self.to.find(scene))

    def resolve(self, scene: Scene) -> bool:
        shares = [(card, value_for(self.amount, scene, card)) for card in self.to.select(scene)]
        scene.done = [card for card, amount in shares if statuses.add_counters(scene.board, card, self.kind, amount)]
        return bool(scene.done)


@dataclass(frozen=True, eq=False)
class RemoveCounters(Effect):
    """Remove counters, or with `up_to` as many as the active player likes. Their number is then `SoMuch`."""

    amount: int | Amount
    cards: Cards = THIS
    kind: str = POWER_COUNTER
    up_to: bool = False

    def text(self) -> str:
        counters = so_much(self.amount, counter_name(self.kind), f" from {self.cards.text()}")
        return "remove " + (f"up to {counters}".replace("up to all", "any number of") if self.up_to else counters)

    def possible(self, scene: Scene) -> bool:
        return any(card.counters.get(self.kind) for card in self.cards.find(scene))

    def resolve(self, scene: Scene) -> bool:
        board, most, removed = scene.board, value_of(self.amount, scene), 0
        for card in self.cards.select(scene):
            amount = min(most, card.counters.get(self.kind, 0))
            if self.up_to:
                amount = board.ask_number(0, amount, "Choose how many counters to remove")
            removed += statuses.add_counters(board, card, self.kind, -amount)
        scene.count = removed
        return removed > 0 and (removed == most or self.up_to or self.amount is ALL)


@dataclass(frozen=True, eq=False)
class MoveCounters(CardEffect):
    """Move all of a creature's +1 power counters to another, or `any_number` of them."""

    to: Cards
    any_number: bool = False

    def text(self) -> str:
        how_many = "any number of" if self.any_number else "all"
        return f"move {how_many} +1 power counters from {self.cards.text()} to {self.to.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        board, count = scene.board, card.counters.get(POWER_COUNTER, 0)
        takers = self.to.select(scene) if count and card.in_play else []
        for taker in takers:
            moved = board.ask_number(0, count, "Choose how many counters to move") if self.any_number else count
            statuses.add_counters(board, card, POWER_COUNTER, -moved)
            statuses.add_counters(board, taker, POWER_COUNTER, moved)
        return bool(takers)
