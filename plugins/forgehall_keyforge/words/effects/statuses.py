"""Effects that change cards in play, and leave them there."""

from dataclasses import dataclass

from ...engine import control, statuses
from ...engine.entering import attach, new_live_card
from ...engine.piles import take
from ...model.card import POWER_COUNTER, Card
from ...model.definition import UPGRADE_TYPE
from ...model.scene import Scene
from ..checking.walk import Check, Fault
from ..effect import Effect, land_hits
from ..selection import Cards, Chosen, unnamed
from ..terms.amounts import ALL, Amount, endless_fault, so_much, value_for, value_of
from ..terms.cards import IT, IT_AGAIN, THIS, Known
from ..terms.kinds import Kind
from ..terms.measures import counter_name
from ..terms.picks import Pick
from ..terms.players import OPPONENT, YOU, Who
from ..voice import Voice, retold


def out_of_play_fault(cards: Cards) -> Fault | None:
    """The fault of an effect on cards in play that is aimed at a pile."""
    kind = cards.picked_from()
    if isinstance(kind, Kind) and kind.zones:
        return Fault(f"works on cards in play, but is aimed at {kind.text()}", "Aim it at cards such as a(CREATURE).")
    return None


def _sole_cards(effect: Effect) -> Cards | None:
    cards = [word for word in effect.inner() if isinstance(word, Cards)]
    return cards[0] if len(cards) == 1 and isinstance(effect, CardEffect | Heal | Deal) else None


@dataclass(frozen=True, eq=False)
class CardEffect(Effect):
    """An effect on some cards. Override `change` for one card at a time, or `apply` for all at once.

    Its text is the class's name as a verb, then the cards, unless you override `worded` too.
    """

    cards: Cards

    def worded(self, voice: Voice) -> str:
        return f"{voice.does(type(self).__name__.lower())} {self.cards.text()}"

    def after_mention(self, earlier: Effect) -> Effect:
        is_named = isinstance(self.cards, Known | Chosen) and not self.cards.is_plural()
        is_again = is_named and _sole_cards(earlier) is self.cards and _sole_cards(self) is self.cards
        return retold(self, {self.cards: IT_AGAIN}) if is_again else self

    def find_fault(self, check: Check) -> Fault | None:
        kind = type(self)
        if (kind.change, kind.apply, kind.resolve) == (CardEffect.change, CardEffect.apply, CardEffect.resolve):
            return Fault("does nothing", "Give its class a change() or an apply() method.")
        return None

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


class InPlayEffect(CardEffect):
    """An effect that only cards in play can undergo."""

    def find_fault(self, check: Check) -> Fault | None:
        return out_of_play_fault(self.cards) or super().find_fault(check)


class Ready(InPlayEffect):
    """Ready cards that are exhausted."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.ready(scene.board, card)


class Exhaust(InPlayEffect):
    """Exhaust cards that are ready."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.exhaust(scene.board, card)


class Stun(InPlayEffect):
    """Put a stun counter on creatures."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.stun(scene.board, card)


class Unstun(InPlayEffect):
    """Remove the stun counter from creatures."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.unstun(scene.board, card)


class Enrage(InPlayEffect):
    """Put an enrage counter on creatures, so that they must fight if they can."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.enrage(scene.board, card)


class Ward(InPlayEffect):
    """Put a ward on creatures."""

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.ward(scene.board, card)


class Unward(InPlayEffect):
    """Remove the ward from creatures."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('remove')} the ward from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return statuses.unward(scene.board, card)


@dataclass(frozen=True, eq=False)
class MoveUpgrade(InPlayEffect):
    """Attach an upgrade to another card: one in play, or one that has just fallen to a discard pile (T31)."""

    to: Cards

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} {self.cards.text()} onto {self.to.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        hosts = [host for host in self.to.select(scene) if host.in_play]
        if hosts and card.gone and card.base.type == UPGRADE_TYPE and take(scene.board, card):
            attach(scene.board, new_live_card(scene.board, card, card.controller), hosts[0])
            return True
        if not hosts or not card.in_play or card.host is None:  # Copied text can name a card that is no upgrade.
            return False
        attach(scene.board, card, hosts[0])
        return card.in_play


class MoveToFlank(InPlayEffect):
    """Move creatures to a flank of their own battleline. The active player picks which."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('move')} {self.cards.text()} to a flank of its battleline"

    def change(self, scene: Scene, card: Card) -> bool:
        return control.move_to_flank(scene.board, card)


@dataclass(frozen=True, eq=False)
class SwapWith(InPlayEffect):
    """This creature, or a `card` that is already known, trades places with another in its battleline (X28)."""

    card: Cards = THIS

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('swap')} the places of {self.card.text()} and {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        return any(control.swap(scene.board, each, card) for each in self.card.find(scene))


@dataclass(frozen=True, eq=False)
class TakeControl(InPlayEffect):
    """A player takes control of cards, for good or `while_here`, that is until this card leaves play (X17)."""

    who: Who = YOU
    while_here: bool = False

    def worded(self, voice: Voice) -> str:
        control = f"control of {self.cards.text()}{' for as long as {this} is in play' if self.while_here else ''}"
        if self.who is OPPONENT:
            return f"{voice.does('give')} {OPPONENT.name} {control}"
        return f"{self.who.acting(voice).does('take')} {control}"

    def change(self, scene: Scene, card: Card) -> bool:
        player, source = self.who.select(scene)[0], scene.card if self.while_here else None
        return control.take_control(scene.board, card, player, while_there=source)


def _each_of(cards: Cards, amount: int | Amount) -> str:
    """Word targets so that it is clear that each gets the whole amount, and that a sum is not split up."""
    pick = unnamed(cards)
    if isinstance(pick, Pick) and pick.is_plural():
        return f"each of {cards.text()}"
    return f"a single {pick.kind.noun()}" if _is_sum_for_one(cards, amount) and isinstance(pick, Pick) else cards.text()


def _is_sum_for_one(cards: Cards, amount: int | Amount) -> bool:
    """Whether one picked card gets an amount whose wording trails after it, as in "for each key"."""
    pick = unnamed(cards)
    is_one = isinstance(pick, Pick) and not pick.is_plural()
    return is_one and isinstance(amount, Amount) and bool(amount.measure("damage")[1])


def _so_much_for(amount: int | Amount, noun: str, joint: str, cards: Cards) -> str:
    """Word an amount and the cards that get it, which the amount may then call "it"."""
    told = retold(amount, {THIS: IT}) if cards is THIS and isinstance(amount, Amount) else amount
    return so_much(told, noun, f" {joint} {_each_of(cards, amount)}")


@dataclass(frozen=True, eq=False)
class Deal(Effect):
    """Deal damage, and `splash` to each neighbor. The creatures that it destroys are then `this_way`."""

    amount: int | Amount
    to: Cards
    splash: int = 0
    past_armor: bool = False

    def worded(self, voice: Voice) -> str:
        if _is_sum_for_one(self.to, self.amount):
            blow = retold(self, {self.to: IT}).damage_text()
            return f"{voice.does('choose')} {self.to.text()} and {voice.verb('deal')} {blow}"
        return f"{voice.does('deal')} {self.damage_text()}"

    def damage_text(self) -> str:
        splash = f", with {self.splash} damage to each of its neighbors" if self.splash else ""
        return (
            _so_much_for(self.amount, "damage", "to", self.to)
            + splash
            + (", ignoring armor" if self.past_armor else "")
        )

    def find_fault(self, check: Check) -> Fault | None:
        return out_of_play_fault(self.to) or endless_fault(self.amount)

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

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

    def worded(self, voice: Voice) -> str:
        if self.amount is ALL and not self.up_to:
            return f"{voice.does('heal', 'fully')} {self.cards.text()}"
        if self.amount is ALL:
            return f"{voice.does('heal')} any amount of damage from {self.cards.text()}"
        damage = so_much(self.amount, "damage", f" from {self.cards.text()}")
        return f"{voice.does('heal')} {'up to ' if self.up_to else ''}{damage}"

    def after_mention(self, earlier: Effect) -> Effect:
        return retold(self, {THIS: IT_AGAIN}) if self.cards is THIS and _sole_cards(earlier) is THIS else self

    def find_fault(self, check: Check) -> Fault | None:
        return out_of_play_fault(self.cards)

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
    """Put +1 power counters on cards, or counters of another `kind`."""

    amount: int | Amount
    to: Cards = THIS
    kind: str = POWER_COUNTER

    def worded(self, voice: Voice) -> str:
        counter = counter_name(self.kind)
        if _is_sum_for_one(self.to, self.amount):
            counters = so_much(self.amount, counter, " on it")
            return f"{voice.does('choose')} {self.to.text()} and {voice.verb('put')} {counters}"
        return f"{voice.does('put')} {_so_much_for(self.amount, counter, 'on', self.to)}"

    def find_fault(self, check: Check) -> Fault | None:
        return out_of_play_fault(self.to) or endless_fault(self.amount)

    def check_inside(self, check: Check) -> None:
        check.fields(self, lending=["ITSELF"])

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

    def worded(self, voice: Voice) -> str:
        counter, source = counter_name(self.kind), f" from {self.cards.text()}"
        if self.up_to and self.amount is ALL:
            return f"{voice.does('remove')} any number of {counter}s{source}"
        return f"{voice.does('remove')} {'up to ' if self.up_to else ''}{so_much(self.amount, counter, source)}"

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
class MoveCounters(InPlayEffect):
    """Move all of a creature's +1 power counters to another, or `any_number` of them."""

    to: Cards
    any_number: bool = False

    def worded(self, voice: Voice) -> str:
        how_many = "any number of" if self.any_number else "all"
        return f"{voice.does('move')} {how_many} +1 power counters from {self.cards.text()} to {self.to.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        board, count = scene.board, card.counters.get(POWER_COUNTER, 0)
        takers = self.to.select(scene) if count and card.in_play else []
        for taker in takers:
            moved = board.ask_number(0, count, "Choose how many counters to move") if self.any_number else count
            statuses.add_counters(board, card, POWER_COUNTER, -moved)
            statuses.add_counters(board, taker, POWER_COUNTER, moved)
        return bool(takers)
