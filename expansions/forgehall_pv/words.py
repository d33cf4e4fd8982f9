"""Words that only this set's cards need."""

from dataclasses import dataclass

from forgehall_keyforge.engine import add_counters, key_cost, place_aember, remove_aember, unstun, unward
from forgehall_keyforge.model import IDENTITY_LAYER, Ability, Card, Hook, Occurrence, Player, Scene, Valued, events
from forgehall_keyforge.words import (
    BOTH,
    OPPONENT,
    STAR_ALLIANCE,
    YOU,
    CardEffect,
    Cards,
    Effect,
    Keyword,
    Mark,
    PlayerIs,
    Simply,
    Who,
    divide,
)

IN_YOUR_FORGE_STEP = PlayerIs(
    YOU, "are in your “forge a key” step", lambda scene, you: scene.board.in_forge_step and you is scene.board.active
)
OPPONENT_CAN_AFFORD_A_KEY = PlayerIs(
    OPPONENT,
    "have at least as much Æmber as a key costs",
    lambda scene, player: player.aember >= key_cost(scene.board, player),
)
OWNED_BY_YOU = Simply("belongs to you", lambda scene, card: card.owner == scene.you.seat)
HAS_A_STRONGER_NEIGHBOR = Simply(
    "has a more powerful neighbor",
    lambda scene, card: any(each.power > card.power for each in scene.board.neighbors(card)),
)
HAS_A_WEAKER_NEIGHBOR = Simply(
    "has a less powerful neighbor",
    lambda scene, card: any(each.power < card.power for each in scene.board.neighbors(card)),
)
HAS_A_FOREIGN_NEIGHBOR = Simply(
    "has a neighbor of another house",
    lambda scene, card: any(set(each.houses) - set(card.houses) for each in scene.board.neighbors(card)),
)


def _between_two_other_houses(scene: Scene, card: Card) -> bool:
    strangers = [each for each in scene.board.neighbors(card) if STAR_ALLIANCE not in each.houses]
    return len(strangers) == 2 and len({*strangers[0].houses, *strangers[1].houses}) > 1


BETWEEN_TWO_OTHER_HOUSES = Simply("has two non-Star Alliance neighbors of different houses", _between_two_other_houses)


def _outnumbered(scene: Scene) -> int:
    first, second = (len(player.battleline) for player in scene.board.players)
    return BOTH if first == second else int(second < first)


THE_OUTNUMBERED = Who("the player with fewer creatures", "that player's", _outnumbered, pick_one=True)


@dataclass(frozen=True)
class NobodyForges(Ability):
    nth: str

    def text(self) -> str:
        return f"no player can forge their {self.nth} key"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.FORGES.veto,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return len(scene.board.players[case.seat].keys) == ("first", "second", "third").index(self.nth)


@dataclass(frozen=True)
class LikenessOf(Ability):
    model: Cards

    def given_text(self) -> str:
        return f"has the printed power of {self.model.text()}, and gains its printed armor, keywords and traits"

    def given_layer(self) -> int:
        return IDENTITY_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        for model in self.model.find(scene):
            card.power += model.definition.power - card.definition.power
            card.armor += model.definition.armor
            card.traits += model.definition.traits
            for ability in model.definition.box.abilities:
                if isinstance(ability, Keyword | Valued) and not isinstance(ability, Mark):
                    ability.bestow(scene, card)


@dataclass(frozen=True)
class RunToTheLeft(Cards):
    start: Cards

    def text(self) -> str:
        return self.noun(many=True)

    def noun(self, many: bool = False) -> str:
        return f"creature{'s' * many} in the unbroken run to its left that shares a house with its right neighbor"

    def find(self, scene: Scene) -> list[Card]:
        steps = []
        for card in self.start.find(scene):
            line = scene.board.players[card.controller].battleline
            place = line.index(card)
            while place and set(line[place].houses) & set(line[place - 1].houses):
                place -= 1
                steps.append(line[place])
        return steps


class HalfOfEachLine(Cards):
    def text(self) -> str:
        return "the left or the right half of each battleline, counting a middle creature with either half"

    def find(self, scene: Scene) -> list[Card]:
        return scene.board.creatures()

    def select(self, scene: Scene) -> list[Card]:
        return self._half(scene, scene.you) + self._half(scene, scene.opponent)

    def _half(self, scene: Scene, player: Player) -> list[Card]:
        line = player.battleline
        cuts = sorted({len(line) // 2, (len(line) + 1) // 2})
        halves = {f"left {cut}": line[:cut] for cut in cuts} | {f"right {cut}": line[len(line) - cut :] for cut in cuts}
        return halves[scene.board.ask(list(halves), f"Choose which of {player.name}'s creatures fall")] if line else []


class Redistribute(CardEffect):
    def text(self) -> str:
        return f"share the Æmber on {self.cards.text()} among them as you like"

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        for card, share in divide(scene, sum(card.aember for card in cards), cards):
            remove_aember(scene.board, card, card.aember - share)
            place_aember(scene.board, card, share - card.aember)
        return cards


class Cleanse(CardEffect):
    def text(self) -> str:
        return f"remove every counter, stun, enrage and ward from {self.cards.text()}"

    def change(self, scene: Scene, card: Card) -> bool:
        for kind, count in card.counters.items():
            add_counters(scene.board, card, kind, -count)
        unstun(scene.board, card)
        unward(scene.board, card)
        card.enraged = False
        return True


class EndTurn(Effect):
    def text(self) -> str:
        return "your turn ends at once, with no readying or drawing"

    def resolve(self, scene: Scene) -> bool:
        scene.board.step_over = scene.board.turn_over = True
        scene.board.tell("The turn ends at once")
        return True
