"""Pickles a game.

Cards compare by identity and may hold a plugin's effects. So each is stored as its place in the box, and the box as
what it was read from.
"""

import pickle
from io import BytesIO

from forgehall import Registry

from .box.cards import Action, Box
from .box.loader import BoxLoader, Source, box_in_use, source_of
from .decisions.game import Game
from .decisions.paying import joined


class _Pickler(pickle.Pickler):
    def __init__(self, file: BytesIO, box: Box) -> None:
        super().__init__(file)
        parts = _parts(box)
        self._places = {id(part): place for place, part in enumerate(parts)}
        self._copiers = {(part.source, part.side): part for part in parts if isinstance(part, Action) and part.copies}

    def persistent_id(self, obj: object) -> int | tuple[Action, Action] | None:
        if isinstance(obj, Action) and obj.copied is not None:
            return self._copiers[obj.source, obj.side], obj.copied
        return self._places.get(id(obj))


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: BytesIO, box: Box) -> None:
        super().__init__(file)
        self._parts = _parts(box)

    def persistent_load(self, pid: int | tuple[Action, Action]) -> object:
        return self._parts[pid] if isinstance(pid, int) else joined(*pid)


def pickled(game: Game) -> tuple[Source, bytes]:
    file = BytesIO()
    _Pickler(file, game.board.box).dump(game)
    return source_of(game.board.box), file.getvalue()


def unpickled(source: Source, content: bytes) -> Game:
    box = box_in_use(source)
    if box is None:
        installed = Registry().expansions("kings-forge") if source.dealt.expansions else {}
        expansions = [installed[name] for name, _ in source.dealt.expansions if name in installed]
        box = BoxLoader(expansions).load(source.dealt, source.content)
    game: Game = _Unpickler(BytesIO(content), box).load()
    return game


def _parts(box: Box) -> list[object]:
    gathers = (*box.gathers, *box.retired)
    actions = [action for card in gathers for action in card.actions]
    wares = [action for dock in box.docks for ware in dock.wares for action in ware]
    return [box, *box.crafts, *gathers, *actions, *wares]
