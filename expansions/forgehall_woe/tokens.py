"""Token creatures: cards in play face down, as the creature that came with their deck (N4 to N11)."""

from dataclasses import dataclass

from forgehall_keyforge.engine import put_into_play, turn_face_down, turn_face_up
from forgehall_keyforge.model import WATCH_NOTHING, Ability, Card, Player, Scene
from forgehall_keyforge.words import *

TOKEN = Simply("is a token", lambda scene, card: card.face_down, "token", WATCH_NOTHING)


class Token(Creature):
    """The reference card that says what a deck's tokens are."""

    def __init__(self, name: str, *abilities: Ability, power: int, armor: int = 0, traits: str = "", id: str = ""):
        super().__init__(name, *abilities, power=power, armor=armor, traits=traits, id=id)
        self.is_token = True


def reference_of(player: Player) -> Card | None:
    return next((card for card in player.aside if card.definition.is_token), None)


def put_in_as_token(scene: Scene, card: Card, *, place: int = -1) -> Card | None:
    """Put a card into play face down as your token, if your deck has one."""
    reference = reference_of(scene.you)
    if reference is None:
        return None
    return put_into_play(scene.board, card, scene.you, reference.definition, houses=reference.houses, place=place)


@dataclass(frozen=True)
class MakeTokens(AmountEffect):
    """Make tokens from the top of your deck, one at a time. They are then IT."""

    amount: int | Amount = 1

    def worded(self, voice: Voice) -> str:
        tokens = "a token creature" if self.amount == 1 else so_much(self.amount, "token creature")
        return f"{voice.does('make')} {tokens}"

    def possible(self, scene: Scene) -> bool:
        return bool(scene.you.deck) and reference_of(scene.you) is not None

    def apply(self, scene: Scene, amount: int) -> int:
        deck = scene.you.deck
        made = [token for _ in range(amount) if deck and (token := put_in_as_token(scene, deck[-1]))]
        scene.it = scene.done = made
        return len(made)


class TurnFaceDown(CardEffect):
    """Each card becomes its owner's token where it stands."""

    def worded(self, voice: Voice) -> str:
        return f"{voice.does('turn')} {self.cards.text()} face down, as a token creature"

    def change(self, scene: Scene, card: Card) -> bool:
        reference = reference_of(scene.board.players[card.owner])
        if reference is None:
            return turn_face_down(scene.board, card, None)
        return turn_face_down(scene.board, card, reference.definition, reference.houses)


class TurnFaceUp(CardEffect):
    def worded(self, voice: Voice) -> str:
        others = "Any that is no creature goes to its owner's discard pile"
        return f"{voice.does('turn')} {self.cards.text()} face up. {others}"

    def change(self, scene: Scene, card: Card) -> bool:
        return turn_face_up(scene.board, card)
