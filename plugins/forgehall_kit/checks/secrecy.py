"""Checks that a seat, or a bot in it, learns only what it may know."""

import re
from collections import defaultdict
from itertools import product

from forgehall import Chance, Event, State, View

from .showing import Shown, pieces, require, require_same, shown

GUESSES = 8
FEW = 4
_REMEDY = "Use the event's `secret` or `secret_pieces`. If the rules do show it, match the sentence with `reveals`."


def check_guesses(state: State, now: Shown, chance: Chance) -> None:
    """What a seat is shown must stay the same when all that it cannot know is dealt afresh."""
    for seat in range(len(now.views) - 1):
        guess, fault = state.resample(seat, chance), f"depends on what is hidden from seat {seat}."
        require_same(now.views[seat], guess.view(seat), f"Its view {fault}")
        require_same(now.views[None], guess.view(None), f"A watcher's view {fault}")
        if seat == now.seat:
            require_same(now.options, tuple(guess.options()), f"The list of options {fault}")
            other = state.resample(seat, chance)  # A silent game may word its prompt more briefly than a loud one.
            require_same(other.prompt(), guess.prompt(), f"The prompt {fault}")
            require_same(other.purpose(), guess.purpose(), f"The decision's purpose {fault}")
            require_same(state.foregone(), guess.foregone(), f"Whether the answer is foregone {fault}")


def check_future_is_hidden(start: State, seats: int, most_moves: int) -> None:
    """Where chance or secrets are still to come, the same picks must not always lead to the same end."""
    endings = []
    for number in range(GUESSES):
        guess = start.resample(0, Chance("guess", number))
        guess.play_randomly(Chance("picks"), most_moves)
        endings.append(shown(guess, seats))
        if guess.disclosures == start.disclosures or endings[-1] != endings[0]:
            return
    require(False, "resample() does not draw chance afresh, so bots can see the future.")


class LogReader:
    """Finds log sentences that name a piece to a seat that has never been shown it, while another seat sees it.

    An event names the pieces in its `pieces` and its `source` too.
    A piece that has just arrived may have crossed the table face up, so only a habit of naming those counts.
    """

    def __init__(self, reveals: str) -> None:
        self.reveals = re.compile(reveals)
        self.known: dict[int | None, set[str]] = defaultdict(set)
        self.names: dict[str, str] = {}
        self.open_ids: set[str] = set()
        self.unread: list[Event] = []
        self.arrivals = 0
        self.named_arrivals: list[str] = []

    def read(self, state: State, now: Shown, declared: str = "") -> None:
        """`declared` is the text of a whole move just begun, which is made in the open."""
        names: dict[str, str] = {}
        self.unread += state.news()
        for seat, view in now.views.items():
            seen = pieces(view)
            secrets = [event.secret for event in state.news() if seat is not None and seat == event.confidant]
            self.known[seat].update([declared, *secrets], *((piece.name, piece.detail) for piece in seen))
            names |= {piece.id: piece.name for piece in seen}
        if state.mid_move:  # What the log names may be on its way to the table.
            return
        gone = {name for id, name in self.names.items() if id not in names}
        arrived = {name for id, name in names.items() if id not in self.names}
        cited = {id for event in self.unread for id in (*event.pieces, event.source) if id in names}
        secret = {id: names[id] for id in cited if self._is_secret(state, now, id)}
        sentences = [_with_its_pieces(event, secret) for event in self.unread]
        for known in self.known.values():
            self._search(sentences, set(names.values()) - known - gone, arrived, known)
        self.names, self.unread = names, []

    def _is_secret(self, state: State, now: Shown, id: str) -> bool:
        """A game may show a piece to one seat only to save room. It is secret if another seat's guesses move it."""
        sees = [seat for seat, view in now.views.items() if _has_piece(view, id)]
        if id in self.open_ids or None in sees:
            return False
        for seat, number in product(range(len(now.views) - 1), range(FEW)):
            if seat not in sees and not _has_piece(state.resample(seat, Chance("piece", number)).view(sees[0]), id):
                return True
        self.open_ids.add(id)
        return False

    def _search(self, sentences: list[str], hidden: set[str], arrived: set[str], known: set[str]) -> None:
        self.arrivals += len(hidden & arrived)
        for name, sentence in product(sorted(hidden), sentences):
            if name in sentence and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sentence):
                if not (self.reveals.search(sentence) or any(name in text for text in known)):
                    require(name in arrived, f"The log names the hidden {name!r} to all: {sentence!r} {_REMEDY}")
                    self.named_arrivals.append(sentence)
                known.add(name)

    def conclude(self) -> None:
        named = self.named_arrivals
        if len(named) > max(self.arrivals // 2, FEW):
            require(False, f"The log names most hidden pieces to all as they arrive: {named[0]!r} {_REMEDY}")


def _has_piece(view: View, id: str) -> bool:
    return any(piece.id == id for piece in pieces(view))


def _with_its_pieces(event: Event, names: dict[str, str]) -> str:
    """Return an event's sentence, with the names of those of the given pieces that only its facts give."""
    given = [names[id] for id in (*event.pieces, event.source) if id in names and names[id] not in event.text]
    return f"{event.text} [{', '.join(given)}]" if given else event.text
