"""Words that change what a card is: creatures that become artifacts, and text taken from a card in play (N16, N20)."""

from dataclasses import dataclass
from functools import cache

from forgehall_keyforge.engine import begin_lasting, run
from forgehall_keyforge.model import ARTIFACT_TYPE, TYPE_LAYER, Ability, Board, Card, Scene
from forgehall_keyforge.words import *
from forgehall_wc.forms import TextOf


class AsArtifact(Boon):
    def given_text(self) -> str:
        return "counts as an artifact"

    def given_layer(self) -> int:
        return TYPE_LAYER

    def bestow(self, scene: Scene, card: Card) -> None:
        if card.type != ARTIFACT_TYPE:
            scene.board.reshape(card, card.definition.retyped(ARTIFACT_TYPE))


_GAIN_PRINTED_TEXT = ThisTurn(gets(TextOf(THAT_CREATURE)))


@cache  # The engine keeps a text box for each ability that it has seen.
def _given_to_it(boon: Ability) -> Ability:
    return Gives(IT, boon)


def _grants_to(board: Board, card: Card) -> list[tuple[Scene, Ability]]:
    """Return what constant abilities give a card now, each with the scene that gives it."""
    scenes = [scene for scene in board.modifiers if card in scene.ability.targets(scene)]
    grants = [(scene, next((w.boons for w in scene.ability.walk() if isinstance(w, Gives)), None)) for scene in scenes]
    return [(scene, boon) for scene, boon in grants if isinstance(boon, Ability)]


@dataclass(frozen=True, eq=False)
class GainTextOf(CardEffect):
    """For this turn, this card gains another's printed text, and the text that the other has been given by now."""

    printed: Effect = _GAIN_PRINTED_TEXT

    def worded(self, voice: Voice) -> str:
        gain = "{this} gains the traits, keywords and abilities that the chosen creature has now"
        return f"{voice.does('choose')} {self.cards.text()}. For the rest of this turn, {gain}"

    def change(self, scene: Scene, card: Card) -> bool:
        if card.blank:
            return False
        models, turn = [card], scene.board.turn
        for giving, boon in _grants_to(scene.board, card):
            if isinstance(boon, TextOf):
                models += boon.model.find(giving)
            elif isinstance(boon, Trait) or not isinstance(boon, Boon):
                # Text that names its giver still means that card, unless the giver is the one being copied (N20).
                giver = scene.card if giving.giver is card else giving.giver
                lent = Scene(scene.board, scene.ability, giver, scene.you)
                lent.it = [scene.card]
                begin_lasting(lent, _given_to_it(boon), turn, turn)
        scene.it = list(dict.fromkeys(models))
        self.printed.resolve(scene)
        if scene.ability in card.box.abilities:  # A window would take the gained ability for the one at work (T3).
            run(scene)
        return True
