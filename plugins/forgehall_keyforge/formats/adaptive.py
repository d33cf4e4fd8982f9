"""Adaptive: a game with your own decks, a game with each other's, and at one all a bid for the deck that won both."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from forgehall import Chance, Move, Option, Outlook, Purpose, Result, View

from ..engine.aember import MOST_CHAINS
from ..model.deck import Deck
from ..session.state import Duel
from .display import deck_area
from .match import Match
from .pairing import Pairing

PASS: Final = ("pass", 0)

# For bots. The bands keep any won game above any unfinished one, so that none puts off a win.
WORTH_OF_A_WIN: Final = 0.33
WORTH_OF_THE_POSITION: Final = 0.3
WORTH_OF_A_CHAIN: Final = 0.003
FAIR_BID: Final = 6


class Adaptive(Match):
    """`decks` are by owner. `winners` are those of the games before this stage. `bidder` holds the highest `bid`."""

    winners: tuple[int, ...] = ()
    bid = 0
    bidder = 0

    def __init__(
        self, pairing: Pairing, seed: int, decks: Sequence[Deck], notices: Sequence[str], *, silent: bool
    ) -> None:
        super().__init__(pairing, seed, decks, silent=silent)
        self.duel = pairing.duel(decks, Chance(seed), ["Game 1.", *pairing.line_up(decks), *notices], silent=silent)
        self.latest = tuple(self.duel.news())
        self._count()

    def result(self) -> Result | None:
        last = super().result()
        if last is None:
            return None
        [winner] = last.winners
        score = f"2 games to {len(self.winners) - 1}"
        return Result(last.winners, f"{self.pairing.names[winner]} wins the match, {score}.")

    def judge(self, seat: int) -> float:
        if self.duel and self.duel.result():
            return self.duel.judge(seat)
        worth = 0.5 + WORTH_OF_A_WIN * (self.winners.count(seat) - self.winners.count(1 - seat))
        # A pass must be judged on the same scale as a bid, so the last game counts only from its first move.
        under_way = self.duel is not None and (len(self.winners) < 2 or self.duel.moves_made > 0)
        if self.duel and under_way:
            worth += WORTH_OF_THE_POSITION * (self.duel.judge(seat) - 0.5)
        if len(self.winners) == 2:
            edge = WORTH_OF_A_CHAIN * (FAIR_BID - (0 if under_way else self.bid))
            worth += edge if seat == self.bidder else -edge
        return worth

    def preferences(self) -> Sequence[float] | None:
        return super().preferences() if self.duel else [self._edge_after(move) for move in self.moves()]

    def outlook(self, move: Move, turns: int) -> Outlook:
        return super().outlook(move, turns) if self.duel else Outlook(0.5 + self._edge_after(move), 1)

    def _edge_after(self, move: Move) -> float:
        """What the chooser gains if the bidding ends with this move."""
        chains: int = self.bid - FAIR_BID if move == PASS else FAIR_BID - move[1]
        return WORTH_OF_A_CHAIN * chains

    def lively_moves(self) -> Sequence[Move]:
        return super().lively_moves() if self.duel else self.moves()[:2]

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        result = self.result()
        wins = [(self.winners + (result.winners if result else ())).count(each) for each in (0, 1)]
        headline = view.headline
        if self.duel and self.winners and not result:
            headline += f" (game {len(self.winners) + 1}, {self._score()})"
        return replace(view, headline=headline, facts=view.facts | {"format": "adaptive", "wins": wins})

    def _score(self) -> str:
        return "one all" if len(self.winners) == 2 else f"{self.pairing.names[self.winners[0]]} leads"

    @property
    def _prize(self) -> Deck:
        """The deck that won both games: the first winner's own."""
        return self.decks[self.winners[0]]

    def _after_game(self, result: Result) -> None:
        [winner] = result.winners
        self._tell(f"Game {len(self.winners) + 1}: {result.text}")
        if winner in self.winners:
            return
        self.winners += (winner,)
        if len(self.winners) == 1:
            self._begin(self._game(self.pairing, self.decks[::-1]))
        else:
            self._open_bidding()
            self._tell(f"{self._prize.name} won both games. {self.pairing.names[self.bidder]} bids 0 chains for it.")
            self._begin(None)

    def _open_bidding(self) -> None:
        self.bid, self.bidder, self.chooser = 0, self.winners[0], 1 - self.winners[0]

    def _game(self, pairing: Pairing, decks: Sequence[Deck]) -> Duel:
        """Start a later game, in which the last one's loser goes first."""
        number, pairing = len(self.winners) + 1, pairing._replace(first=1 - self.winners[-1])
        notices = [f"Game {number}.", *pairing.line_up(decks)]
        return pairing.duel(decks, Chance(self.seed, "game", number), notices, silent=self.silent)

    def _offers(self) -> dict[Move, Option]:
        offers = {PASS: Option("pass", "pass", f"Pass, and play {self.decks[1 - self.winners[0]].name}", verb="pass")}
        for bid in range(self.bid + 1, MOST_CHAINS + 1):
            offers["bid", bid] = Option(
                f"bid {bid}", f"bid {bid}", f"Bid {_chains(bid)}", verb="bid", facts={"chains": bid}
            )
        return offers

    def _question(self) -> str:
        bidder = self.pairing.names[self.bidder]
        return f"{bidder} bids {_chains(self.bid)} to play {self._prize.name}. `bid N`, or `pass`?"

    def _purpose(self) -> Purpose:
        return Purpose("bid")

    def _choose(self, move: Move) -> None:
        name = self.pairing.names[self.chooser]
        if move != PASS:
            self.bid, self.bidder, self.chooser = move[1], self.chooser, self.bidder
            self._tell(f"{name} bids {_chains(self.bid)}.")
            return
        self._tell(f"{name} passes.")
        decks = self.decks if self.bidder == self.winners[0] else self.decks[::-1]
        handicaps = list(self.pairing.handicaps)
        usual = handicaps[self.bidder]
        handicaps[self.bidder] = min(MOST_CHAINS, self.bid + (self._prize.chains if usual is None else usual))
        self._begin(self._game(self.pairing._replace(handicaps=tuple(handicaps)), decks))

    def _show(self, seat: int | None) -> View:
        areas = (deck_area(f"Won both: {self._prize.name}", self._prize, 0),)
        other = self.decks[1 - self.winners[0]]
        note = "The highest bidder plays the deck that won both games, and starts with the chains they bid."
        headline = f"Bidding for game 3: {self.pairing.names[self.bidder]} bids {_chains(self.bid)}"
        facts = {"bid": self.bid, "bidder": self.bidder}
        return View(headline, (*areas, deck_area(f"Lost both: {other.name}", other, 1)), (note,), facts=facts)

    def _progress(self) -> list[int]:
        return [self.bidder, *self.winners]

    def _resume(self, progress: Sequence[int]) -> None:
        self.bidder, self.winners = progress[0], tuple(progress[1:])
        if self.duel is None:
            self._open_bidding()


def _chains(count: int) -> str:
    return "1 chain" if count == 1 else f"{count} chains"
