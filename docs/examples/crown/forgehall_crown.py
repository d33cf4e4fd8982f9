"""A crown that the players contest: shared state, a move with no card, a standing rule, an event and two conditions."""

from dataclasses import replace

from forgehall import Badge, Chance, Expansion, hookimpl
from forgehall_keyforge.engine import forbidden, lose, record
from forgehall_keyforge.model import (
    Ability,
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
from forgehall_keyforge.words import *

FORGEHALL_API = 1
WEARER = "crown.wearer"  # A seat. Without this note, nobody wears the crown.
PRICE = 2

TAKES_CROWN = Event("takes the crown", "take the crown", hooks="after veto")
THE_CROWN = Definition("The Crown", "reference")  # Both players may buy the crown if either deck brings this.


def is_crowned(board: Board, player: Player) -> bool:
    return board.notes.get(WEARER) == player.seat


def can_take_crown(board: Board, player: Player) -> bool:
    return not is_crowned(board, player) and not forbidden(board, TAKES_CROWN, player.seat)


def take_crown(board: Board, player: Player) -> None:
    board.notes[WEARER] = player.seat
    board.tell(f"{player.name} takes the crown", verb="crown", player=player)
    record(board, Occurrence(TAKES_CROWN, player.seat))


YOU_ARE_CROWNED = PlayerIs(YOU, "wear the crown", lambda scene, player: is_crowned(scene.board, player))
OPPONENT_IS_CROWNED = replace(YOU_ARE_CROWNED, who=OPPONENT)


class TakeCrown(Effect):
    def worded(self, voice: Voice) -> str:
        return f"{voice.does('take')} the crown"

    def resolve(self, scene: Scene) -> bool:
        if not can_take_crown(scene.board, scene.you):
            return False
        take_crown(scene.board, scene.you)
        return True


class BuyCrown(Verb):
    def text(self, board: Board, card: Card | None) -> str:
        return f"Lose {PRICE} Æmber to take the crown"

    def refusal(self, board: Board, card: Card | None) -> str:
        if not any(each.definition is THE_CROWN for player in board.players for each in player.aside):
            return "Neither deck brings the crown."
        if is_crowned(board, board.active):
            return "You wear the crown already."
        if board.active.aember < PRICE:
            return f"The crown costs {PRICE} Æmber."
        return "" if can_take_crown(board, board.active) else "A card forbids you to take the crown."

    def perform(self, board: Board, card: Card | None) -> None:
        lose(board, board.active, PRICE)
        take_crown(board, board.active)


BUY_CROWN = BuyCrown("crown", lively=False)  # Random play would never save up for a key.
ROYAL_HAND = While(YOU_ARE_CROWNED, HandSize(1))


class Crown(Mechanic):
    def abilities(self) -> tuple[Ability, ...]:
        return (ROYAL_HAND,)

    def verbs(self) -> tuple[Verb, ...]:
        return (BUY_CROWN,)

    def deeds(self, board: Board) -> list[Deed]:
        return [] if BUY_CROWN.refusal(board, None) else [(BUY_CROWN, None)]

    def badges(self, board: Board, player: Player) -> list[Badge]:
        return [Badge("wears the crown", "crown", "good")] if is_crowned(board, player) else []

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        return replace(deck, extras=(*deck.extras, THE_CROWN))


ACCUSED = Chosen("the first creature")

PALACE_GUARD = Creature("Palace Guard", While(YOU_ARE_CROWNED, gets(Power(3))), power=3, traits="knight")
PAMPHLETEER = Creature("Pamphleteer", Reap(If(OPPONENT_IS_CROWNED, Gain(1))), power=2, traits="human")
BLOODLESS_COUP = Action("Bloodless Coup", Play(TakeCrown()), aember=1)
ROYAL_ASSIZE = Action(
    "Royal Assize",
    Play(Stun(a(CREATURE).called(ACCUSED)).then(Ward(a(FRIENDLY_CREATURE)), If(YOU_ARE_CROWNED, Destroy(ACCUSED)))),
)
ABBEY_BELL = Artifact("Abbey Bell", After(Happening(TAKES_CROWN, YOU), Draw(1)), traits="item")
OLD_REGENT = Creature("Old Regent", Cannot(Happening(TAKES_CROWN, OPPONENT)), power=4, traits="human")

CROWN = CardSet(
    "crown",
    "The Contested Crown",
    requires=("cota",),
    fills_from="cota",
    printings=printings(
        SANCTUM,
        common={PALACE_GUARD: 1, PAMPHLETEER: 2, BLOODLESS_COUP: 3},
        rare={ROYAL_ASSIZE: 4, ABBEY_BELL: 5, OLD_REGENT: 6},
    ),
    unprinted=(THE_CROWN,),
    mechanics=(Crown(),),
    glossary={"crown": f"Its wearer refills their hand to 1 more card. In step 3, `crown` takes it for {PRICE} Æmber."},
)


@hookimpl
def forgehall_expansions(game: str) -> list[Expansion]:
    return [CROWN] if game == "keyforge" else []
