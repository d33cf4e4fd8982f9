"""Token creatures, added from outside the engine: the top card of a deck enters play face down, as another card."""

from dataclasses import replace

from forgehall import Badge, Chance, Expansion, Piece, Row, hookimpl
from forgehall_keyforge.engine import put_into_play
from forgehall_keyforge.model import Board, Card, Deck, Definition, Mechanic, Player, Scene
from forgehall_keyforge.words import (
    CREATURE,
    FRIENDLY_CREATURE,
    UNTAMED,
    Action,
    Artifact,
    CardSet,
    Creature,
    Destroyed,
    Effect,
    Gain,
    Gives,
    Play,
    Power,
    Reap,
    Simply,
    ToHand,
    a,
    each,
    printings,
)

FORGEHALL_API = 1


class Reference(Definition):
    """The card that comes with a deck, and says which creature its tokens are."""

    def __init__(self, creature: Definition) -> None:
        super().__init__(f"{creature.name} Reference", "reference")
        self.creature = creature

    def text(self) -> str:
        return f"This deck's token creature is {self.creature.name}, with {self.creature.power} power."


def reference_of(player: Player) -> Reference | None:
    return next((card.definition for card in player.aside if isinstance(card.definition, Reference)), None)


class MakeToken(Effect):
    def text(self) -> str:
        return "make a token creature"

    def resolve(self, scene: Scene) -> bool:
        you, reference = scene.you, reference_of(scene.you)
        if reference is None or not you.deck:
            return False
        return put_into_play(scene.board, you.deck[-1], you, face=reference.creature) is not None


TOKEN = Simply("is a token", lambda scene, card: card.face_down, "token")


class Tokens(Mechanic):
    def card_badges(self, board: Board, card: Card) -> list[Badge]:
        return [Badge("token", "tok")] if card.face_down else []

    def rows(self, board: Board, player: Player, viewer: int | None) -> list[Row]:
        if (reference := reference_of(player)) is None:
            return []
        return [Row("Token", (Piece(f"token {player.seat}", reference.creature.name, detail=reference.text()),))]

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        return replace(deck, extras=(*deck.extras, chance.pick(REFERENCES)))


SPORELING = Creature("Sporeling", power=2, traits="fungus")
PUFFBALL = Creature("Puffball", Destroyed(Gain(1)), power=1, traits="fungus")
REFERENCES = (Reference(SPORELING), Reference(PUFFBALL))

SPORE_CLOUD = Action("Spore Cloud", Play(MakeToken().then(MakeToken())))
OLD_STUMP = Creature("Old Stump", Reap(MakeToken()), power=4, traits="fungus")
FAIRY_RING = Artifact("Fairy Ring", Gives(each(FRIENDLY_CREATURE.where(TOKEN)), Power(1)), traits="location")
FORAGE = Action("Forage", Play(ToHand(a(CREATURE.where(TOKEN)))), aember=1)

TOKENS = CardSet(
    "tokens",
    "Spore Season",
    requires=("cota",),
    fills_from="cota",
    printings=printings(
        UNTAMED,
        common={SPORE_CLOUD: 1, OLD_STUMP: 2},
        uncommon={FAIRY_RING: 3, FORAGE: 4},
        special={SPORELING: 5, PUFFBALL: 6},  # This gives them a house, and no deck draws a special card.
    ),
    unprinted=REFERENCES,
    mechanics=(Tokens(),),
    glossary={"token": "The top card of a deck, face down in play as that deck's token creature until it leaves."},
)


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    return [TOKENS] if game == "keyforge" else []
