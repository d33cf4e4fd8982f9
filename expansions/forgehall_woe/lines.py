"""Words about battlelines, and how a creature joins one."""

from dataclasses import dataclass

from forgehall_keyforge.engine import detach_as_creature, land, take_control
from forgehall_keyforge.model import Card, Hook, Occurrence, Player, Scene
from forgehall_keyforge.words import *


def _between_two_other_houses(scene: Scene, card: Card) -> bool:
    strangers = [each for each in scene.board.neighbors(card) if STAR_ALLIANCE not in each.houses]
    return len(strangers) == 2 and len({*strangers[0].houses, *strangers[1].houses}) > 1


BETWEEN_TWO_OTHER_HOUSES = Simply("has two non-Star Alliance neighbors of different houses", _between_two_other_houses)


def _outnumbered(scene: Scene) -> int:
    first, second = (len(player.battleline) for player in scene.board.players)
    return BOTH if first == second else int(second < first)


THE_OUTNUMBERED = Who("the player with fewer creatures", "that player's", _outnumbered, pick_one=True)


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
        prompt = f"Choose which of {player.name}'s creatures fall"
        return halves[scene.board.ask(list(halves), prompt, "choice")] if line else []


class BecomeCreature(CardEffect):
    """A creature that is in play as an upgrade joins the battleline. It does not enter play (N17)."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('put')} {self.cards.text()} on {voice.your} right flank as a ready creature"

    def change(self, scene: Scene, card: Card) -> bool:
        take_control(scene.board, card, scene.you)
        return detach_as_creature(scene.board, card, flanks=("right",))


@dataclass(frozen=True)
class NeighborsShareDamage(Reaction):
    """What gets past a creature's defenses lands on its neighbors, past theirs (N32)."""

    cards: Cards

    def text(self) -> str:
        return f"if {self.cards.text()} has neighbors, they take its damage instead, shared as evenly as can be"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.TAKES_DAMAGE.instead,)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card) and bool(scene.board.neighbors(case.card))

    def resolve(self, scene: Scene) -> bool:
        assert scene.case is not None
        board, hit = scene.board, scene.case.hit
        assert hit is not None
        neighbors = board.neighbors(hit.card)
        share, odd = divmod(hit.amount, len(neighbors))
        unlucky = (
            board.ask(neighbors, "Choose the neighbor that takes the odd point of damage", "card") if odd else None
        )
        for card in neighbors:
            land(board, hit.moved(card, share + (card is unlucky)), guarded=True)
        return True


@dataclass(frozen=True)
class MayEnterAnywhereReady(Reaction):
    """A creature that the player puts between two others has taken the offer, and so is ready too."""

    cards: Cards

    def text(self) -> str:
        return self._offer("when")

    def lasting_text(self, *, once: bool) -> str:
        return self._offer("the next time that" if once else "when")

    def _offer(self, when: str) -> str:
        return f"{when} {self.cards.any_one()} enters play, you may have it enter ready, anywhere in your battleline"

    def hooks(self) -> tuple[Hook, ...]:
        return (events.MAY_DEPLOY, events.ARRIVES)

    def answer(self, scene: Scene, case: Occurrence) -> int:
        return case.card is not None and self.cards.has(scene, case.card)

    def resolve(self, scene: Scene) -> bool:
        board, card = scene.board, scene.it[0]
        has_accepted = len(board.neighbors(card)) == 2 and DEPLOY not in card.keywords
        if card.exhausted and (has_accepted or board.agrees(f"Have {card.name} enter play ready?")):
            card.exhausted = False
            board.tell(f"{card.name} enters play ready", verb="enter", cards=[card])
        return True
