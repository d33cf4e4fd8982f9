"""An event as it is stored, and the changes that can be made to it. Each returns a new one, or raises `Refused`."""

from dataclasses import dataclass, replace
from itertools import count
from math import inf
from typing import Self

from forgehall import Chance, fold

from ..wire.club import (
    BOTH_LOSE,
    CORRECTIONS,
    DRAW,
    FINISHED,
    LOSS,
    PLAYING,
    SIGNING_UP,
    SWISS,
    WIN,
    Match,
    Plan,
)
from ..wire.keys import new_code
from ..wire.limits import Limits
from ..wire.messages import Refused
from . import pairing

POINTS = {WIN: 3, DRAW: 1, LOSS: 0}
_RESULTS = {WIN: (WIN, LOSS), LOSS: (LOSS, WIN), DRAW: (DRAW, DRAW), BOTH_LOSE: (LOSS, LOSS)}


@dataclass(frozen=True, slots=True)
class Entrant:
    """`holder` is the digest of the player's token, `entry` names what they brought, and `deck` is its label."""

    name: str
    holder: str
    entry: str = ""
    deck: str = ""
    bot: str = ""
    dropped: bool = False


@dataclass(frozen=True, slots=True)
class Tournament:
    """`organiser` is the digest of a token. `sponsor` names the client whose share the bots think in.

    The current round's tables are stored, but for those whose codes are `unseated`. Times are seconds since the epoch.
    """

    plan: Plan
    organiser: str
    sponsor: str
    seed: int
    expires: float
    changes: int = 0
    stage: str = SIGNING_UP
    entrants: tuple[Entrant, ...] = ()
    round: int = 0
    round_ends: float | None = None
    matches: tuple[Match, ...] = ()
    unseated: tuple[str, ...] = ()

    def undecided(self) -> list[Match]:
        return [match for match in self.matches if not match.results]

    def bots_matches(self) -> list[Match]:
        """Return the undecided matches that have no person in them."""
        bots = {entrant.name for entrant in self.entrants if entrant.bot}
        return [match for match in self.undecided() if bots.issuperset(match.players)]

    def due(self) -> float:
        """Return from when the event needs a server's work, even if nobody is connected."""
        if self.bots_matches() or any(match.code in self.unseated for match in self.undecided()):
            return 0
        return self.round_ends or inf

    def entrant(self, name: str) -> Entrant:
        for entrant in self.entrants:
            if entrant.name == name or _spelling(entrant.name) == _spelling(name):
                return entrant
        raise Refused("no-player", f"Nobody in this event is called {name[:40]!r}.", "Write the name as it is listed.")

    def points(self) -> dict[str, int]:
        points = {entrant.name: 0 for entrant in self.entrants}
        for match in self.matches:
            for name, result in zip(match.players, match.results, strict=False):
                points[name] += POINTS[result]
        return points

    def with_entrant(self, new: Entrant, limits: Limits) -> Self:
        """Sign a player up, in place of any earlier entry with their token. A bot with no name gets one."""
        others = [each for each in self.entrants if each.holder != new.holder]
        taken = {_spelling(each.name) for each in others}
        if not new.name:
            numbered = (f"{new.bot.capitalize()[:16]} bot {number}" for number in count(1))
            new = replace(new, name=next(name for name in numbered if _spelling(name) not in taken))
        if self.stage != SIGNING_UP:
            raise Refused("stage", "The event has begun, so its sign-up is closed.", "You can still follow it.")
        if _spelling(new.name) in taken:
            raise Refused("setup", f"Someone has signed up as {new.name} already.", "Choose another name.")
        if len(others) >= limits.entrants or self._tables_for(len(others) + 1) > limits.event_tables:
            raise Refused("full", f"The event is full, with {len(others)} players.", "You can still follow it.")
        return replace(self, entrants=(*others, new))

    def tables(self) -> int:
        """Return how many tables the whole event needs, if nobody drops."""
        return self._tables_for(len(self.entrants))

    def check_start(self) -> None:
        if self.stage != SIGNING_UP:
            raise Refused("stage", "The event has begun already.", "Its rounds are paired by themselves.")
        if len(self.entrants) < 2:
            raise Refused("stage", "An event needs at least 2 players.", "Wait until more have signed up.")

    def started(self, now: float) -> Self:
        self.check_start()
        plan = replace(self.plan, rounds=self._rounds_for(len(self.entrants)))
        return replace(self, plan=plan, stage=PLAYING).advanced(now)

    def without(self, name: str) -> Self:
        """Drop a player, who loses any match that they are playing."""
        leaving = self.entrant(name)
        if self.stage == FINISHED:
            raise Refused("stage", "The event is over.", "There is nothing left to drop out of.")
        if self.stage == SIGNING_UP:
            return replace(self, entrants=tuple(each for each in self.entrants if each is not leaving))
        entrants = tuple(replace(each, dropped=True) if each is leaving else each for each in self.entrants)
        for match in self.undecided():
            if leaving.name in match.players:
                results = _results_for(match, leaving.name, LOSS)
                return replace(self, entrants=entrants).decided(match.code, results, f"{leaving.name} dropped out.")
        return replace(self, entrants=entrants)

    def corrected(self, number: int, name: str, result: str) -> Self:
        """Set a player's result in round `number`. Later pairings stand."""
        name = self.entrant(name).name
        if result not in CORRECTIONS:
            raise Refused("malformed", f"{result[:40]!r} is no result.", f"Give one of {', '.join(CORRECTIONS)}.")
        for match in self.matches:
            if match.round == number and name in match.players and len(match.players) == 2:
                results = _results_for(match, name, result)
                return self._with_match(match, replace(match, results=results, note="Set by the organiser."))
        raise Refused("no-player", f"{name} has no opponent in round {number}.", "Check the round and the name.")

    def decided(self, code: str, results: tuple[str, ...], note: str) -> Self:
        """Decide the match at a table, unless that is done already. With no `results`, it only gets the note."""
        for match in self.undecided():
            if match.code == code:
                return self._with_match(match, replace(match, results=results, note=note))
        return self

    def seated(self, code: str) -> Self:
        if code not in self.unseated:
            return self
        return replace(self.decided(code, (), ""), unseated=tuple(each for each in self.unseated if each != code))

    def advanced(self, now: float) -> Self:
        """Pair the next round or end the event, if every match is decided."""
        if self.stage != PLAYING or self.undecided():
            return self
        staying = [each.name for each in self.entrants if not each.dropped]
        if self.round >= self.plan.rounds or len(staying) < 2:
            return replace(self, stage=FINISHED, round_ends=None)
        number = self.round + 1
        matches = [
            Match(number, players, code=new_code())
            if len(players) == 2
            else Match(number, players, (WIN,), note="Bye.")
            for players in self._pairings(number, staying)
        ]
        return replace(
            self,
            round=number,
            round_ends=now + self.plan.round_limit if self.plan.round_limit else None,
            matches=(*self.matches, *matches),
            unseated=(*self.unseated, *(match.code for match in matches if match.code)),
        ).advanced(now)

    def _pairings(self, number: int, staying: list[str]) -> list[pairing.Pairing]:
        if self.plan.system == SWISS:
            points, earlier = self.points(), [match.players for match in self.matches]
            chance, rounds_after = Chance(self.seed, number), self.plan.rounds - number
            return pairing.swiss({name: points[name] for name in staying}, earlier, chance, rounds_after)
        everyone = [each.name for each in self.entrants]
        Chance(self.seed).shuffle(everyone)
        present = (tuple(name for name in pair if name in staying) for pair in pairing.round_robin(everyone, number))
        return sorted(filter(None, present), key=len, reverse=True)

    def _with_match(self, old: Match, new: Match) -> Self:
        return replace(self, matches=tuple(new if each is old else each for each in self.matches))

    def _rounds_for(self, players: int) -> int:
        needed = pairing.swiss_rounds if self.plan.system == SWISS else pairing.round_robin_rounds
        return self.plan.rounds or needed(players)

    def _tables_for(self, players: int) -> int:
        return self._rounds_for(players) * (players // 2)


def _results_for(match: Match, name: str, result: str) -> tuple[str, ...]:
    return _RESULTS[result] if name == match.players[0] else _RESULTS[result][::-1]


def _spelling(name: str) -> str:
    """Return what two names share if they are easy to mistake for each other."""
    return fold(name) or name
