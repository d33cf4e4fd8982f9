"""The engine's side of `Scene`."""

from ..box.abilities import TOKENS, read_ability
from ..box.dice import CEMETERY, KINDS, LIBRARY, ROLLABLE, adjusted
from .board import Board, Player

_DICE = {KINDS[kind]: kind for kind in ROLLABLE}
_GOODS = {KINDS[kind]: kind for kind in (*ROLLABLE, *TOKENS)}


class BoardScene:
    def __init__(self, board: Board, paid: int = 0) -> None:
        self._board = board
        self.seat = board.active
        self.names = tuple(player.name for player in board.players)
        self.paid = paid

    def supply(self, kind: str, *, seat: int | None = None) -> int:
        return self._player(seat).supply[_DICE[kind]]

    def gain(self, kind: str, count: int = 1, *, to_supply: bool = False, seat: int | None = None) -> int:
        board, player, goods = self._board, self._player(seat), _GOODS[kind]
        gained = max(0, min(count, board.stock[goods]))
        board.stock = adjusted(board.stock, goods, -gained)
        if goods in TOKENS:
            for _ in range(gained):
                player.grant(TOKENS[goods])
        elif to_supply or goods == LIBRARY:
            player.supply = adjusted(player.supply, goods, gained)
        else:
            player.smithy = adjusted(player.smithy, goods, gained)
        if board.log is not None:
            when = "for this round" if goods >= LIBRARY else "to the supply" if to_supply else "to the smithy"
            what = f"{gained} {kind} {when}" if gained else f"no {kind}"
            board.tell(f"{player.name} gains {what}{': the stock has run out' if gained < count else ''}.")
        return gained

    def lose(self, kind: str, count: int = 1, *, seat: int | None = None) -> int:
        player, dice = self._player(seat), _DICE[kind]
        if lost := max(0, min(count, player.supply[dice])):
            player.supply, player.lost = adjusted(player.supply, dice, -lost), adjusted(player.lost, dice, lost)
            self.tell(f"{player.name} loses {lost} {kind}.")
        return lost

    def grant(self, ability: str) -> None:
        granted = read_ability(ability)
        self._board.player.grant(granted)
        if self._board.log is not None:
            self.tell(f"{self.names[self.seat]} gains an ability for this round: {granted.text()}.")

    def roll(self) -> int:
        return self._board.roll_die()

    def roll_cemetery(self) -> None:
        board = self._board
        if board.stock[CEMETERY]:
            board.stock = adjusted(board.stock, CEMETERY, -1)
            board.roll([CEMETERY], f"{board.player.name} rolls")

    def tell(self, text: str) -> None:
        self._board.tell(text)

    def _player(self, seat: int | None) -> Player:
        return self._board.players[self.seat if seat is None else seat]
