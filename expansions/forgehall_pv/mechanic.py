"""How prophecies join a game: activating one, showing them, and giving them to decks (P1 to P6, G10)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from forgehall import Badge, Chance, Data, ForgehallError, Piece, Row
from forgehall_keyforge.engine import own_scenes, put_under, refresh, run
from forgehall_keyforge.model import Board, Card, Deck, Deed, Definition, Mechanic, Player, Verb

from . import SET
from .prophecies import HEADS_I_WIN, TAILS_YOU_LOSE
from .prophecy import ACTIVATED, FATE, PROPHECY_TYPE, faces, reverse_of, reverse_place

LAST_ACTIVATION = "pv.activated_on_turn"
FACES = tuple(printing.card for printing in SET.printed("prophecies"))
FACES_IN_A_DECK = 4


class Activate(Verb):
    def text(self, board: Board, card: Card | None) -> str:
        return f"Activate the prophecy {card.name}" if card else "Activate a prophecy"

    def refusal(self, board: Board, card: Card | None) -> str:
        if card is not None and card not in faces(board.active):
            return f"{card.name} is not one of your prophecies."
        if card is not None and not (card.dormant and reverse_of(board, card).dormant):
            return f"The prophecy card that shows {card.name} is already active."
        if board.notes.get(LAST_ACTIVATION) == board.turn:
            return "You can activate only one prophecy in a turn."
        return "" if board.active.hand else "You need a card in your hand to put under a prophecy."

    def perform(self, board: Board, card: Card | None) -> None:
        assert card is not None
        player = board.active
        hidden = board.ask(player.hand, f"Choose the card to put face down under {card.name}", "card", card)
        board.notes[LAST_ACTIVATION] = board.turn
        told = f"{player.name} activates the prophecy {card.name}"
        board.tell(told, kind="move", verb="activate", player=player, cards=[card])
        put_under(board, [hidden], card, face_up=False)
        card.dormant = False
        refresh(board)
        for scene in own_scenes(board, card, ACTIVATED, player):
            run(scene)


ACTIVATE = Activate("activate")


class Prophecies(Mechanic):
    def needed_by(self, card: Definition) -> bool:
        return card.type == PROPHECY_TYPE

    def verbs(self) -> tuple[Verb, ...]:
        return (ACTIVATE,)

    def deeds(self, board: Board) -> Sequence[Deed]:
        player = board.active
        if not player.aside or not player.hand or board.notes.get(LAST_ACTIVATION) == board.turn:
            return ()
        own = iter(faces(player))
        pairs = zip(own, own, strict=False)
        return [(ACTIVATE, face) for front, back in pairs if front.dormant and back.dormant for face in (front, back)]

    def rows(self, board: Board, player: Player, viewer: int | None) -> Sequence[Row]:
        seen = viewer == player.seat
        return _rows(tuple([(each.definition, each.serial, _beneath(each, seen=seen)) for each in faces(player)]), seen)

    def facts(self, board: Board, player: Player, viewer: int | None) -> Mapping[str, Data]:
        serials = [face.serial for face in faces(player)]
        return {"prophecies": [serials[first : first + 2] for first in range(0, len(serials), 2)]} if serials else {}

    def worth(self, board: Board, player: Player) -> float:
        """A Fate under a prophecy is a trap; another card there is only a bluff, and one less to play."""
        worth = 0.0
        for face in player.aside:
            if cards := face.under:
                for card in cards:
                    worth += 1.2 if FATE in card.own else -0.1
        return worth

    def extra_keys(self) -> Mapping[str, str]:
        return {"list": "prophecies", "pair": "prophecyId"}

    def check_position(self, board: Board) -> None:
        for player in board.players:
            if (count := len(faces(player))) % 2:
                cause = f"{player.name} has an odd number of prophecy faces: {count}."
                raise ForgehallError(cause, "List both faces of each prophecy card, one after the other.")

    def complete_deck(self, deck: Deck, chance: Chance) -> Deck:
        coin = (HEADS_I_WIN, TAILS_YOU_LOSE)
        chosen: list[Definition] = []
        while len(chosen) < FACES_IN_A_DECK:
            face = chance.pick(FACES)
            if face not in chosen and not (face in coin and len(chosen) % 2):
                chosen += coin if face in coin else (face,)
        return replace(deck, extras=(*deck.extras, *chosen))

    def check_deck(self, deck: Deck) -> Deck:
        listed = [extra for extra in deck.extras if extra.type == PROPHECY_TYPE]
        count = len(listed)
        if count != FACES_IN_A_DECK and (count or deck.set == "pv"):
            cause = f"The deck has {count} prophecies, and needs {FACES_IN_A_DECK}: both faces of two cards."
            raise ForgehallError(cause, "Import it from the Master Vault, or list them under a Prophecies heading.")
        pairs = [set(pair) for pair in zip(listed[::2], listed[1::2], strict=True)]
        if any(len(pair & {HEADS_I_WIN, TAILS_YOU_LOSE}) == 1 for pair in pairs):
            cause = f"{HEADS_I_WIN.name} and {TAILS_YOU_LOSE.name} are the faces of one card."
            raise ForgehallError(cause, "List them together, as the first two prophecies or the last two.")
        return deck


def _beneath(face: Card, *, seen: bool) -> str | None:
    """Name what is under an active prophecy. None stands for a face that is not active."""
    return None if face.dormant else ", ".join([card.name if seen else "a hidden card" for card in face.under])


@lru_cache(4096)
def _rows(own: tuple[tuple[Definition, int, str | None], ...], seen: bool) -> Sequence[Row]:
    active, unused = [], []
    for place, (face, serial, beneath) in enumerate(own):
        reverse, _, beneath_reverse = own[reverse_place(place, len(own))]
        detail = f"Prophecy.\n{face.text()}\nOn its other side: {reverse.name}."
        piece = Piece(f"#{serial}", face.name, detail=detail, facts={"reverse": reverse.name})
        if beneath:
            badge = Badge(f"over {beneath}", f"[{beneath if seen else '?'}]", key="over", value=True)
            piece = replace(piece, badges=(badge,), detail=f"{detail}\nUnder it: {beneath}.")
        if beneath is not None:
            active.append(piece)
        elif beneath_reverse is None:
            unused.append(replace(piece, group=f"Card {place // 2 + 1}", spent=True))
    rows = (
        Row("Prophecy", tuple(active), role="prophecy"),
        Row("Prophecies", tuple(unused), folded=True, role="prophecies"),
    )
    return rows if own else ()
