"""Buried chests: the top card of a deck enters play face down, as the artifact that the deck's map names.

The engine keeps such a card secret from the opponent and from bots, and the log calls it a token.
"""

from dataclasses import replace

from forgehall import Badge, Chance, Expansion, Piece, Row, hookimpl
from forgehall_keyforge.engine import put_into_play
from forgehall_keyforge.model import Board, Card, Deck, Definition, Mechanic, Player, Scene
from forgehall_keyforge.words import *

FORGEHALL_API = 1


class Map(Definition):
    """The card that comes with a deck, and says which artifact its chests are."""

    def __init__(self, chest: Definition) -> None:
        super().__init__(f"{chest.name} Map", "reference")
        self.chest = chest

    def text(self) -> str:
        return f"Each chest that this deck buries is the artifact {self.chest.name}."


def map_of(player: Player) -> Map | None:
    return next((card.definition for card in player.aside if isinstance(card.definition, Map)), None)


def is_buried(card: Card) -> bool:
    return card.face_down and "chest" in card.traits


class Bury(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('bury')} a chest"

    def resolve(self, scene: Scene) -> bool:
        you, your_map = scene.you, map_of(scene.you)
        if your_map is None or not you.deck:
            return False
        return put_into_play(scene.board, you.deck[-1], you, face=your_map.chest) is not None


BURIED = Simply("is buried", lambda scene, card: is_buried(card), "buried")


class Chests(Mechanic):
    def card_badges(self, board: Board, card: Card) -> list[Badge]:
        return [Badge("buried", "bur")] if is_buried(card) else []

    def rows(self, board: Board, player: Player, viewer: int | None) -> list[Row]:
        if (their_map := map_of(player)) is None:
            return []
        return [Row("Map", (Piece(f"map {player.seat}", their_map.chest.name, detail=their_map.text()),))]

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        return replace(deck, extras=(*deck.extras, chance.pick(MAPS)))


OAK_COFFER = Artifact("Oak Coffer", Omni(ToHand(THIS)), traits="chest")
IRON_CASKET = Artifact("Iron Casket", Act(Destroy(THIS).then(Gain(1))), traits="chest")
MAPS = (Map(OAK_COFFER), Map(IRON_CASKET))

NIGHT_LANDING = Action("Night Landing", Play(Bury().then(Bury())))
OLD_SMUGGLER = Creature("Old Smuggler", Reap(Bury()), power=4, traits="elf thief")
HOARD_HOUND = Creature("Hoard Hound", gets(Power(Count(FRIENDLY_ARTIFACT.where(BURIED)))), power=2, traits="beast")
CUSTOMS_RAID = Action("Customs Raid", Play(ToHand(a(ARTIFACT.where(BURIED)))), aember=1)

CHESTS = CardSet(
    "chests",
    "Smugglers’ Coast",
    requires=("cota",),
    fills_from="cota",
    printings=printings(
        SHADOWS,
        common={NIGHT_LANDING: 1, OLD_SMUGGLER: 2},
        uncommon={HOARD_HOUND: 3, CUSTOMS_RAID: 4},
        special={OAK_COFFER: 5, IRON_CASKET: 6},  # This gives them a house, and no deck draws a special card.
    ),
    unprinted=MAPS,
    mechanics=(Chests(),),
    glossary={"bury": "The top card of your deck enters play face down. It is your map's chest until it leaves play."},
)


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    return [CHESTS] if game == "keyforge" else []
