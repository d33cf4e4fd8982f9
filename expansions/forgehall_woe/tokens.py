"""Token creatures: cards in play face down, as the creature that came with their deck (N4 to N11)."""

from collections.abc import Mapping
from dataclasses import dataclass

from forgehall import Data, fold
from forgehall_keyforge.engine import choose_place, put_into_play, turn_face_down, turn_face_up
from forgehall_keyforge.model import WATCH_NOTHING, Ability, Board, Card, Definition, Mechanic, Player, Scene
from forgehall_keyforge.words import *

TOKEN = Simply("is a token", lambda scene, card: card.face_down, "token", WATCH_NOTHING)
TOKEN_CREATURE = CREATURE.where(TOKEN)
FRIENDLY_TOKEN = FRIENDLY_CREATURE.where(TOKEN)
TOKEN_GLOSSARY = {
    "token": "A card in play face down. It is the creature on the token card that came with its deck, and nothing on "
    "its own face counts until it leaves play. Only its controller may look at that face.",
    "make a token": "Put the top card of your deck into play face down and exhausted, as your deck's token creature. "
    "That is not playing a card. With an empty deck, or no token card, nothing happens.",
}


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


_PLACES = {"": "", "left": " on your left flank", "right": " on your right flank", "beside": " just left of {this}"}


@dataclass(frozen=True)
class MakeTokens(AmountEffect):
    """Make tokens from the top of your deck, one at a time. They are then IT.

    A token that is `named` needs that very reference card (N6). `where` is "left", "right" or "beside" this creature.
    """

    amount: int | Amount = 1
    named: str = ""
    where: str = ""

    def worded(self, voice: Voice) -> str:
        noun = self.named or "token creature"
        tokens = so_much(self.amount, noun)
        if tokens.startswith(f"1 {noun}"):
            tokens = tokens.replace(f"1 {noun}", indefinite(noun), 1)
        return f"{voice.does('make')} {tokens}{_PLACES[self.where]}"

    def scene_gives(self) -> tuple[str, ...]:
        return ("IT", "THIS_WAY")

    def possible(self, scene: Scene) -> bool:
        reference = reference_of(scene.you)
        return bool(scene.you.deck) and reference is not None and self.named in ("", reference.name)

    def apply(self, scene: Scene, amount: int) -> int:
        scene.it = scene.done = [token for _ in range(amount) if (token := self._make(scene))]
        return len(scene.done)

    def _make(self, scene: Scene) -> Card | None:
        reference = reference_of(scene.you)
        if reference is None or not self.possible(scene):
            return None
        place = self._place(scene, reference)  # The card stays in the deck, unknown, until this is answered (N5).
        return put_in_as_token(scene, scene.you.deck[-1], place=place)

    def _place(self, scene: Scene, reference: Card) -> int:
        line = scene.you.battleline
        if self.where == "beside" and scene.card in line:
            return line.index(scene.card)
        ends = {"left": 0, "right": len(line)}
        return ends[self.where] if self.where in ends else choose_place(scene.board, reference, scene.you)


MAKE_TOKEN = MakeTokens()


def token_then_archive_if(condition: Condition) -> Ability:
    return Play(MAKE_TOKEN.then(If(condition, Archive(THIS))))


class MakeTokensOf(CardEffect):
    """Make tokens of cards from anywhere, in the active player's order (N10)."""

    def worded(self, voice: Voice) -> str:
        tokens = "token creatures" if self.cards.is_plural() else "a token creature"
        return f"{voice.does('put')} {self.cards.leaving_pile().text()} into play face down as {tokens}"

    def resolve(self, scene: Scene) -> bool:
        return reference_of(scene.you) is not None and super().resolve(scene)

    def apply(self, scene: Scene, cards: list[Card]) -> list[Card]:
        left, made = cards.copy(), []
        while left:
            card = scene.board.ask(left, "Choose the card that enters play next", "order")
            left.remove(card)
            if token := put_in_as_token(scene, card):
                made.append(token)
        return made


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


class Tokens(Mechanic):
    """Says what each deck's tokens are. The cards' own words carry out the rules."""

    def needed_by(self, card: Definition) -> bool:
        return card.is_token or card.mentions(MakeTokens) or card.mentions(MakeTokensOf)

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        reference = reference_of(player)
        return {"token": reference and reference.name}

    def explain(self, board: Board, words: str) -> str:
        if {"token", "tokens"}.isdisjoint(fold(words).split()):
            return ""
        return " ".join([*map(_what_is_made, board.players), "Only a token's controller may look at its face."])


def _what_is_made(player: Player) -> str:
    reference = reference_of(player)
    if reference is None:
        return f"{player.name}'s deck has no token card, so they make no tokens."
    but = "" if player.deck else ", but their deck is empty, so they can make none"
    return f"{player.name}'s token is {reference.name}, with {reference.power} power{but}."
