"""Words that this set was the first to need."""

from dataclasses import dataclass, replace

from forgehall_keyforge.engine import send, settle
from forgehall_keyforge.model import CREATURE_TYPE, Card, Hook, House, Occurrence, Scene
from forgehall_keyforge.words import *


def crew(most: int, house: House, effect: Effect) -> Act:
    """A ship's action: exhaust some friendly creatures of a house, which are then `CREW`."""
    return Act(Exhaust(up_to(most, FRIENDLY_CREATURE.of(house).where(READY))).then(effect))


CREW = SoMuch("creature exhausted")


def _is_purged_creature_card(scene: Scene, card: Card) -> bool:
    return card.base.type == CREATURE_TYPE and card.base in scene.board.players[card.owner].purged


PURGED_CREATURE_CARD = Simply("is a purged creature card", _is_purged_creature_card, "purged")


@dataclass(frozen=True)
class Failing(Effect):
    """Resolve an effect, and a second one unless the first was all done (X15)."""

    first: Effect
    otherwise: Effect

    def worded(self, voice: Voice) -> str:
        return f"{self.first.worded(voice)}. If {voice.you} do not, {self.otherwise.worded(voice.later().clause())}"

    def resolve(self, scene: Scene) -> bool:
        done = self.first.resolve(scene)
        settle(scene.board)
        return done or self.otherwise.resolve(scene)


class _OneOrMore(Pick):
    def text(self) -> str:
        return f"1 or more {self.kind.noun(True)}"

    def next(self, scene: Scene, candidates: list[Card], picked: list[Card]) -> Card | None:
        return Pick.next(replace(self, optional=bool(picked)), scene, candidates, picked)


def one_or_more(kind: Kind) -> Pick:
    return _OneOrMore(kind, ALL, optional=True)


@dataclass(frozen=True)
class OneOfEach(Cards):
    """A pick for each "house" or "power" among some cards."""

    aspect: str
    kind: Kind

    def text(self) -> str:
        return f"{self.kind.any_one()} of each {self.aspect}"

    def is_plural(self) -> bool:
        return True

    def find(self, scene: Scene) -> list[Card]:
        return self.kind.find(scene)

    def select(self, scene: Scene) -> list[Card]:
        groups: dict[str, list[Card]] = {}
        for card in self.find(scene):
            for value in [house.name for house in card.houses] if self.aspect == "house" else [str(card.power)]:
                groups.setdefault(f"Choose {self.kind.any_one()} of {self.aspect} {value}", []).append(card)
        scene.it = list(dict.fromkeys([scene.board.ask(cards, prompt, "card") for prompt, cards in groups.items()]))
        return scene.it


@dataclass(frozen=True)
class TheOther(Cards):
    """Of a named pair, the one that is not `than`."""

    pair: Chosen
    than: Cards

    def text(self) -> str:
        return "the other"

    def find(self, scene: Scene) -> list[Card]:
        return [card for card in self.pair.find(scene) if card not in self.than.find(scene)]


@dataclass(frozen=True)
class PlayedThisTurn(Cards):
    who: Who

    def text(self) -> str:
        return f"a card that {self.who.says('have')} played this turn"

    def find(self, scene: Scene) -> list[Card]:
        plays = [case for case in scene.board.history if case.hook is events.PLAYS]
        return [case.card for case in plays if case.card and self.who.includes(scene, case.seat)]


def one_play_of_each_type(who: Who) -> Cannot:
    return Cannot(plays(who, CARD.where(Sharing("type", PlayedThisTurn(who)))))


@dataclass(frozen=True)
class NamedBy(Condition):
    """Some cards have just the names that `names` have, in any order."""

    cards: Cards
    names: tuple[Chosen, ...]

    def text(self) -> str:
        return f"{self.cards.as_subject()} have those {len(self.names)} names"

    def negated_text(self) -> str:
        return f"{self.cards.as_subject()} do not have those {len(self.names)} names"

    def holds(self, scene: Scene) -> bool:
        names = sorted([card.name for each in self.names for card in each.find(scene)])
        return len(names) == len(self.names) and names == sorted([card.name for card in self.cards.find(scene)])


class ToDeckInRandomOrder(CardEffect):
    """The cards are mixed once they are in the deck, so that the log does not give their order away."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} on top of its owner's deck, in a random order"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        board = scene.board
        moved = send(board, cards, DECK)
        halves = [half for card in moved for half in (card.base, card.top_half)]
        for deck in [player.deck for player in board.players]:
            left = [card for card in deck if card in halves]
            for place in [deck.index(card) for card in left]:
                deck[place] = board.pick_randomly(left)
                left.remove(deck[place])
        return moved


class ThroughOpponentsTurn(Lasts):
    """An ability that is in force from now until your opponent next ends a turn."""

    def span(self) -> str:
        return "until your opponent next ends a turn"

    def turns(self, now: int, your_next: int) -> tuple[int, int]:
        return now, your_next - 1


class NoRepeatedHouse(Ruling):
    def text(self) -> str:
        return "players cannot choose the active house that they chose in their previous turn"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.CHOOSES_HOUSE.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.house is scene.board.players[case.seat].last_house


class AemberSpent(Amount):
    """After a key is forged, what it cost."""

    def text(self) -> str:
        return f"the {self.unit()}"

    def unit(self) -> str:
        return "Æmber spent on that key"

    def value(self, scene: Scene) -> int:
        return scene.case.cost if scene.case else 0
