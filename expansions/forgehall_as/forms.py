"""Words that change what a card is: creatures that become artifacts, and text taken from a card in play (N16, N20)."""

from dataclasses import dataclass
from functools import cache

from forgehall_keyforge.engine import begin_lasting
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
_given_to_this = cache(gets)  # The engine keeps a text box for each ability that it has seen.


def _text_granted_to(board: Board, card: Card) -> list[Ability]:
    grants = [scene.ability for scene in board.modifiers if card in scene.ability.targets(scene)]
    boons = [next((word.boons for word in grant.walk() if isinstance(word, Gives)), None) for grant in grants]
    return [
        boon for boon in boons if isinstance(boon, Ability) and (isinstance(boon, Trait) or not isinstance(boon, Boon))
    ]


@dataclass(frozen=True, eq=False)
class GainTextOf(CardEffect):
    """For this turn, this card gains another's printed text, and the text that the other has been given by now."""

    printed: Effect = _GAIN_PRINTED_TEXT

    def worded(self, voice: Voice) -> str:
        gain = "{this} gains the traits, keywords and abilities that it has now"
        return f"{voice.does('choose')} {self.cards.text()}. For the rest of this turn, {gain}"

    def change(self, scene: Scene, card: Card) -> bool:
        if card.blank:
            return False
        for ability in _text_granted_to(scene.board, card):
            begin_lasting(scene, _given_to_this(ability), scene.board.turn, scene.board.turn)
        return self.printed.resolve(scene)
