"""Checks that a seat, or a bot in it, learns only what it may know."""

import re
from collections import defaultdict
from collections.abc import Sequence

from forgehall import Chance, Event, State

from .showing import Shown, pieces, require, require_same, shown

GUESSES = 8
FEW = 4
_REMEDY = "Make that the event's `secret`. If the rules do show it, match the sentence with `reveals`."


def check_guesses(state: State, now: Shown, chance: Chance) -> None:
    """What a seat is shown must stay the same when all that it cannot know is dealt afresh."""
    for seat in range(len(now.views) - 1):
        guess, fault = state.resample(seat, chance), f"depends on what is hidden from seat {seat}."
        require_same(now.views[seat], guess.view(seat), f"Its view {fault}")
        require_same(now.views[None], guess.view(None), f"A watcher's view {fault}")
        if seat == now.seat:
            require_same(now.options, tuple(guess.options()), f"The list of options {fault}")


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

    A piece that has just arrived may have crossed the table face up, so only a habit of naming those counts.
    """

    def __init__(self, reveals: str) -> None:
        self.reveals = re.compile(reveals)
        self.known: dict[int | None, set[str]] = defaultdict(set)
        self.names: dict[str, str] = {}
        self.arrivals = 0
        self.named_arrivals: list[str] = []

    def read(self, news: Sequence[Event], now: Shown, declared: str = "") -> None:
        """`declared` is the text of a whole move just made, which is made in the open."""
        visible = {seat: pieces(view) for seat, view in now.views.items()}
        before, self.names = self.names, {piece.id: piece.name for seen in visible.values() for piece in seen}
        gone = [name for id, name in before.items() if id not in self.names]
        arrived = {name for id, name in self.names.items() if id not in before}
        for seat, seen in visible.items():
            known = self.known[seat]
            known.update([declared, *gone], (piece.name for piece in seen), (piece.detail for piece in seen))
            known.update(event.told_to(seat).text for event in news if event.told_to(seat).text != event.text)
            hidden = set(self.names.values()) - known
            self.arrivals += len(hidden & arrived)
            for name, sentence in ((name, event.text) for event in news for name in sorted(hidden)):
                if name not in sentence or not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", sentence):
                    continue
                if not (self.reveals.search(sentence) or any(name in text for text in known)):
                    require(name in arrived, f"The log names the hidden {name!r} to all: {sentence!r} {_REMEDY}")
                    self.named_arrivals.append(sentence)
                known.add(name)

    def conclude(self) -> None:
        named = self.named_arrivals
        if len(named) > max(self.arrivals // 2, FEW):
            require(False, f"The log names most hidden pieces to all as they arrive: {named[0]!r} {_REMEDY}")
