"""An event as lines for a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len

from forgehall_repl.clocks import minutes

from ..wire.address import Address
from ..wire.club import DRAW, FINISHED, SIGNING_UP, SWISS, WIN, Match, Standing, Standings

_HEADINGS = ("#", "Player", "Points", "W-D-L", "Schedule", "Head to head", "Beaten", "Deck")


def describe(standings: Standings, server: Address | None = None, *, every_round: bool = False) -> list[str]:
    """With the `server`, games in play come with the line for watching them."""
    lines = [f"{standings.plan.title}: {_progress(standings)}", _terms(standings), ""]
    if standings.stage == SIGNING_UP:
        return lines + (
            _columns([(_label(each), each.deck) for each in standings.players]) or ["Nobody has signed up."]
        )
    lines += _columns([_HEADINGS, *map(_row, standings.players)])
    for number in range(1 if every_round else standings.round, standings.round + 1):
        lines += ["", f"Round {number}"]
        lines += [f"  {_match(match, server)}" for match in standings.matches if match.round == number]
    return [*lines, "", standings.scoring]


def next_for_you(standings: Standings) -> str:
    you = next((player for player in standings.players if player.name == standings.you), None)
    if not you or you.dropped:
        return "You are out of this event."
    if standings.stage == SIGNING_UP:
        return f"{len(standings.players)} signed up. Waiting for the organiser to start; Ctrl-C keeps your place."
    if standings.stage == FINISHED:
        return f"You finish in place {you.rank} of {len(standings.players)}."
    current = [match for match in standings.matches if match.round == standings.round]
    yours = " ".join(_match(match, None) for match in current if you.name in match.players)
    if any(you.name in match.players and not match.results for match in current):
        return f"Round {standings.round}: {yours}"
    return f"Round {standings.round}: {yours} Games still in play: {sum(not match.results for match in current)}."


def _progress(standings: Standings) -> str:
    if standings.stage == SIGNING_UP:
        return "open for sign-up"
    if standings.stage == FINISHED:
        return "finished"
    left = "" if standings.round_left is None else f", {minutes(standings.round_left)} left"
    return f"round {standings.round} of {standings.plan.rounds}{left}"


def _terms(standings: Standings) -> str:
    plan = standings.plan
    parts = [plan.game, *(f"{name} {value}" for name, value in plan.settings.items())]
    parts.append("Swiss" if plan.system == SWISS else "round robin")
    if plan.expansions:
        parts.append(f"sets {' '.join(plan.expansions)}")
    if plan.clock:
        parts.append(f"a player who uses up {minutes(plan.clock)} loses")
    if plan.round_limit:
        parts.append(f"a game is drawn after {minutes(plan.round_limit)} of its round")
    return ", ".join(parts)


def _label(player: Standing) -> str:
    if player.dropped:
        return f"{player.name} (dropped)"
    return f"{player.name} ({player.bot})" if player.bot else player.name


def _row(player: Standing) -> Sequence[str]:
    record = f"{player.wins}-{player.draws}-{player.losses}"
    tie_breaks = f"{player.schedule:.3f}", player.head_to_head, player.beaten
    return [str(cell) for cell in (player.rank, _label(player), player.points, record, *tie_breaks, player.deck)]


def _match(match: Match, server: Address | None) -> str:
    if len(match.players) != 2:
        return f"{' '.join(match.players)} has a bye."
    first, second = match.players
    if not match.results:
        watch = f"forgehall join {server.with_code(match.code)} --watch" if server and match.code else ""
        return f"{first} plays {second}. {match.note or watch}".strip()
    if WIN in match.results:
        winner, loser = (first, second) if match.results[0] == WIN else (second, first)
        return f"{winner} beats {loser}. {match.note}".strip()
    return f"{first} and {second} {'draw' if DRAW in match.results else 'both lose'}. {match.note}".strip()


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return ["  ".join(row).rstrip() for row in padded]
