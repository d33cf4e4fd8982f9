"""Words that this set was the first to need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import destroy, place_aember, remove_aember
from forgehall_keyforge.model import WATCH_NOTHING, Ability, Card, Hook, House, Occurrence, Scene, events
from forgehall_keyforge.words import *


@dataclass(frozen=True)
class NobodyForges(Ability):
    nth: str

    def text(self) -> str:
        return f"no player can forge their {self.nth} key"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FORGES.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return len(scene.board.players[case.seat].keys) == ("first", "second", "third").index(self.nth)


class Redistribute(CardEffect):
    def text(self) -> str:
        return f"share the Æmber on {self.cards.text()} among them as you like"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        for card, share in divide(scene, sum(card.aember for card in cards), cards):
            remove_aember(scene.board, card, card.aember - share)
            place_aember(scene.board, card, share - card.aember)
        return cards


def _with_parity(parity: str, remainder: int) -> Quality:
    return Simply(f"has {parity} power", lambda scene, card: card.power % 2 == remainder)


ODD_POWER = _with_parity("odd", 1)
EVEN_POWER = _with_parity("even", 0)


class _Shards(Count):
    """A Shard that is used as if it were yours counts itself (X16)."""

    def unit(self) -> str:
        return "friendly Shard"


SHARDS = _Shards(Either(THIS, FRIENDLY_CARD.of("shard")))


@dataclass(frozen=True)
class DestroyPower(Effect):
    """Destroy picked creatures that have `least` power or more between them, as it was before any of them left."""

    kind: Kind
    least: int

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('destroy')} any number of {self.kind.text()} with at least {self.least} power between them"

    def possible(self, scene: Scene) -> bool:
        return power_of(self.kind).value(scene) >= self.least

    def resolve(self, scene: Scene) -> bool:
        powers: dict[Card, int] = {}
        pick, cards = a(self.kind), self.kind.find(scene)
        while card := pick.next(scene, cards, [*powers]):
            powers[card] = card.power
            if sum(powers.values()) >= self.least:
                pick = any_number(self.kind)
        return sum(powers[card] for card in destroy(scene.board, [*powers])) >= self.least


def with_counter(kind: str) -> Quality:
    return Whose(counters_on(ITSELF, kind).at_least(1), f"has {indefinite(kind)} counter")


@dataclass(frozen=True)
class InLineWith(Quality):
    """Another creature of a card's battleline: on its "left" or "right" `side`, or on either."""

    cards: Cards = THIS
    side: str = ""

    def text(self) -> str:
        where = f"to the {self.side} of" if self.side else "in the same battleline as"
        return f"is {where} {self.cards.text()}"

    def watches(self) -> int:
        return WATCH_NOTHING

    def passes(self, scene: Scene, card: Card) -> bool:
        line = scene.board.players[card.controller].battleline
        gaps = [line.index(card) - line.index(each) for each in self.cards.find(scene) if each in line and card in line]
        return any(gap and self.side in ("", "left" if gap < 0 else "right") for gap in gaps)


class MayPlayOrUse(MayPlay):
    """Permission that a play or a use spends alike (N45)."""

    def text(self) -> str:
        return super().text().replace("play", "play or use", 1)

    def lasting_text(self, *, once: bool) -> str:
        return super().lasting_text(once=once).replace("play", "play or use", 1)

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_PLAY, events.MAY_USE)


@dataclass(frozen=True)
class Capped(Amount):
    amount: Amount
    most: int

    def text(self) -> str:
        return f"{self.amount.text()}, but at most {self.most}"

    def measure(self, noun: str, sign: str = "") -> tuple[str, str]:
        head, tail = self.amount.measure(noun, sign)
        return head, f"{tail}, but at most {self.most}"

    def value(self, scene: Scene) -> int:
        return min(self.most, self.amount.value(scene))


@dataclass(frozen=True)
class HousesAmong(Amount):
    cards: Cards
    but: House

    def text(self) -> str:
        return f"the number of houses other than {self.but.name} among {self.cards.text()}"

    def unit(self) -> str:
        return f"house other than {self.but.name} among {self.cards.text()}"

    def value(self, scene: Scene) -> int:
        return len({house for card in self.cards.find(scene) for house in card.houses} - {self.but})


class StillInDeck(Chosen):
    """Those of the CHOSEN cards that have not yet left your deck."""

    def is_plural(self) -> bool:
        return True

    def known_owner(self, owner_of_it: str) -> str:
        return "your"

    def scene_needs(self) -> tuple[str, ...]:
        return ("CHOSEN",)

    def find(self, scene: Scene) -> list[Card]:
        return [card for card in scene.chosen if card in scene.you.deck]
