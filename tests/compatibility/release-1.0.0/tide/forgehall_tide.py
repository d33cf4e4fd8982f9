"""The tide, added from outside the engine: shared state, a move with no card, an event and two conditions."""

from dataclasses import replace

from forgehall import Badge, Chance, Expansion, hookimpl
from forgehall_keyforge.engine import forbidden, gain_chains, record
from forgehall_keyforge.model import (
    Board,
    Card,
    Deck,
    Deed,
    Definition,
    Event,
    Mechanic,
    Occurrence,
    Player,
    Scene,
    Verb,
)
from forgehall_keyforge.words import (
    OPPONENT,
    UNFATHOMABLE,
    YOU,
    Action,
    After,
    Artifact,
    Cannot,
    CardSet,
    Creature,
    Draw,
    Effect,
    Gain,
    Happening,
    If,
    Play,
    PlayerIs,
    Power,
    Reap,
    While,
    gets,
    printings,
)

FORGEHALL_API = 1
HIGH_FOR = "tide.high_for"  # A seat. Without this note, the tide is neutral.
CHAINS_TO_RAISE = 3

RAISES = Event("raises the tide", "raise the tide")
TIDE_CARD = Definition("The Tide", "reference")  # The tide is in the game if either deck brings this.


def is_high(board: Board, player: Player) -> bool:
    return board.notes.get(HIGH_FOR) == player.seat


def can_raise(board: Board, player: Player) -> bool:
    return not is_high(board, player) and not forbidden(board, RAISES, player.seat)


def raise_tide(board: Board, player: Player) -> None:
    board.notes[HIGH_FOR] = player.seat
    board.tell(f"{player.name} raises the tide")
    record(board, Occurrence(RAISES, player.seat))


HIGH_TIDE = PlayerIs(YOU, "have high tide", lambda scene, player: is_high(scene.board, player))
LOW_TIDE = PlayerIs(YOU, "have low tide", lambda scene, player: is_high(scene.board, player.opponent))


class RaiseTide(Effect):
    def text(self) -> str:
        return "raise the tide"

    def resolve(self, scene: Scene) -> bool:
        if possible := can_raise(scene.board, scene.you):
            raise_tide(scene.board, scene.you)
        return possible


class Raise(Verb):
    def text(self, board: Board, card: Card | None) -> str:
        return f"Raise the tide, and gain {CHAINS_TO_RAISE} chains"

    def refusal(self, board: Board, card: Card | None) -> str:
        if not any(each.definition is TIDE_CARD for player in board.players for each in player.aside):
            return "Neither deck brings the tide."
        if is_high(board, board.active):
            return "The tide is already high for you."
        return "" if can_raise(board, board.active) else "A card forbids you to raise the tide."

    def perform(self, board: Board, card: Card | None) -> None:
        gain_chains(board, board.active, CHAINS_TO_RAISE)
        raise_tide(board, board.active)


RAISE = Raise("raise", lively=False)  # Random play would bury itself in chains.


class Tide(Mechanic):
    def verbs(self) -> tuple[Verb, ...]:
        return (RAISE,)

    def deeds(self, board: Board) -> list[Deed]:
        return [] if RAISE.refusal(board, None) else [(RAISE, None)]

    def badges(self, board: Board, player: Player) -> list[Badge]:
        if is_high(board, player):
            return [Badge("high tide", "high", "good")]
        return [Badge("low tide", "low", "bad")] if is_high(board, player.opponent) else []

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        return replace(deck, extras=(*deck.extras, TIDE_CARD))


REEF_WARDEN = Creature("Reef Warden", While(HIGH_TIDE, gets(Power(3))), power=3, traits="aquan")
MUDLARK = Creature("Mudlark", Reap(If(LOW_TIDE, Gain(1))), power=2, traits="human")
SPRING_SURGE = Action("Spring Surge", Play(RaiseTide()), aember=1)
HARBOUR_BELL = Artifact("Harbour Bell", After(Happening(RAISES, YOU), Draw(1)), traits="item")
SEA_GATE = Creature("Sea Gate", Cannot(Happening(RAISES, OPPONENT)), power=4, traits="construct")

TIDE = CardSet(
    "tide",
    "Turning Tide",
    requires=("cota",),
    fills_from="cota",
    printings=printings(
        UNFATHOMABLE, common={REEF_WARDEN: 1, MUDLARK: 2, SPRING_SURGE: 3}, rare={HARBOUR_BELL: 4, SEA_GATE: 5}
    ),
    unprinted=(TIDE_CARD,),
    mechanics=(Tide(),),
    glossary={"tide": "Neutral at first. In your step 3, `raise` makes it high for you and low for your opponent."},
)


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    return [TIDE] if game == "keyforge" else []
