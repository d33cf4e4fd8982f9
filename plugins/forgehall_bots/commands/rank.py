"""`forgehall deck rank`: which deck is best, by playing them out."""

import json
import secrets
from collections.abc import Sequence
from math import ceil

import click

from forgehall import Data, ForgehallError, Game, Registry, Rules, Setup, UsageError

from ..simulation.games import SEEDS, Match
from ..simulation.ranking import (
    GENERATED,
    Deck,
    Pairing,
    match_between,
    match_ups,
    matches_of,
    named,
    pairings,
    try_chains,
)
from ..simulation.rounds import rounds
from ..simulation.tally import Rate, Tally
from .output import one_line
from .progress import progress
from .rank_report import Findings, order_so_far
from .running import GAMES, MOST_GAMES, Run, running_options, start_run

MOST_PAIRINGS = 20_000
QUICK = "quick"
FIRST_GAMES = 400
EXTRA_FOR_A_DECK = 1000
ALL_GAMES = 30_000
"""Two cores play these in about a minute, or four if the engine is not compiled."""


@click.command()
@click.argument("decks", nargs=-1, metavar="[DECK]...")
@click.option("--field", multiple=True, metavar="DECK", help="Play against this, such as random:SET. May be repeated.")
@click.option("--even", is_flag=True, help="For two decks: find the chains that make the match even.")
@click.option("--games", type=GAMES, metavar="N", help=f"At least this many for a deck.  [default: {FIRST_GAMES}]")
@click.option(
    "--extra-games",
    type=click.IntRange(0, MOST_GAMES),
    metavar="N",
    help="Then up to this many in all, where the order is in doubt.  "
    f"[default: {EXTRA_FOR_A_DECK:,} for each deck, up to {ALL_GAMES:,} games in the run; "
    "none with --games or another bot]",
)
@click.option("--bot", default=QUICK, show_default=True, metavar="BOT", help="The bot that plays every deck.")
@click.option("-e", "--expansions", metavar="A,B", multiple=True, help="The expansions to use.  [default: all]")
@click.option("--seed", type=click.IntRange(0, 2**63 - 1), metavar="N", help="The same seed gives the same result.")
@running_options
@click.pass_obj
def rank(
    registry: Registry,
    decks: tuple[str, ...],
    field: tuple[str, ...],
    even: bool,
    games: int | None,
    extra_games: int | None,
    bot: str,
    expansions: tuple[str, ...],
    seed: int | None,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Rank decks by letting a bot play them. A DECK may be a file of many. With none, rank your collection.

    Decks play each other, or with --field the decks given there. A single deck plays generated ones, and the report
    shows how its win rate moves with each card played.
    """
    game = _game_with_decks(registry, {"deck", "chains"} if even else {"deck"})
    wanted = ",".join(expansions).lower().replace(",", " ").split() if expansions else None
    chosen = tuple(each.id for each in registry.chosen(game.id, wanted))
    rules = registry.rules(game.id, chosen)
    ranked, opponents = _read_decks(rules, decks, field)
    if even and (len(ranked) != 2 or opponents):
        raise UsageError("--even compares two decks with each other.", "Give exactly two, and no --field.")
    if extra_games and (even or len(ranked) == 1):
        raise UsageError("--extra-games settles the order of several decks.", "Here, give more --games instead.")
    setup = Setup(game.id, ("Deck", "Opponent"), secrets.randbelow(SEEDS) if seed is None else seed, chosen)
    model = Match(setup, (registry.bot(bot).id,) * 2, notes_use=len(ranked) == 1)
    for deck in (*ranked, *opponents):  # A deck that cannot be played is refused before any game is.
        rules.start(match_between(model, (deck, deck)).setup, silent=True)

    pairs = pairings(ranked, opponents)
    rivals = len(opponents) or len(ranked) - 1
    each = 2 * ceil((games or FIRST_GAMES) / rivals / 2)  # Even, so that both go first equally often.
    if extra_games is None:
        by_default = games is None and bot == QUICK and len(ranked) > 1 and not even
        extra_games = max(0, min(EXTRA_FOR_A_DECK * len(ranked), ALL_GAMES - each * len(pairs))) if by_default else 0
    most, tallies = each * len(pairs) + extra_games, [Tally() for _ in pairs]
    results = dict(zip(pairs, tallies, strict=True))
    with start_run(registry, most, jobs, cluster) as run:
        display = progress("Ranking", most, lambda: order_so_far(match_ups(ranked, results)))
        matches = matches_of(model, pairs, opponents, 0 if even else None)
        run.play_rounds(matches, tallies, rounds(ranked, results, each, extra_games), display)
        table = match_ups(ranked, results)
        chains: dict[int, Rate] = {}
        if even and not run.interrupted:
            stronger, weaker = table
            chains = _even_out(run, model, (stronger, weaker), table[stronger][weaker], each)
    findings = Findings(model, table, opponents, tallies, chains)
    if as_json:
        click.echo(json.dumps(findings.as_data() | run.as_data()))
    else:
        findings.report(stopped=run.interrupted)
    run.close()


def _game_with_decks(registry: Registry, needed: set[str]) -> Game:
    for game in registry.games().values():
        if 2 in game.seats and needed <= {setting.name for setting in game.settings if setting.per_seat}:
            return game
    raise UsageError(f"No installed game has {' and '.join(sorted(needed))} settings.", "Install one that does.")


def _read_decks(rules: Rules, decks: Sequence[str], field: Sequence[str]) -> tuple[list[Deck], list[Deck]]:
    ranked = _read_all(rules, decks) or _playable_collection(rules)
    if not ranked:
        remedy = "Name the decks to rank: forgehall deck rank DECK DECK ..."
        raise UsageError("Your collection has no playable deck.", remedy)
    if not field and len(ranked) == 1:
        field = [GENERATED]
    opponents = _read_all(rules, field)
    if len(ranked) * (len(opponents) or (len(ranked) - 1) / 2) > MOST_PAIRINGS:
        remedy = f"Rank fewer decks, or play them against generated ones with --field {GENERATED}."
        raise UsageError(f"That makes more than {MOST_PAIRINGS:,} match-ups.", remedy)
    read = named(ranked + opponents)
    return read[: len(ranked)], read[len(ranked) :]


def _read_all(rules: Rules, texts: Sequence[str]) -> list[Data]:
    """Read every deck that the texts name. One that cannot be played is left out, unless its file has no other."""
    decks = []
    for text in texts:
        found = rules.read_all("deck", text)
        errors = [each for each in found if isinstance(each, ForgehallError)]
        if len(errors) == len(found):
            raise errors[0] if errors else ForgehallError(f"{one_line(text)} holds no deck.", "Give a deck file.")
        for error in errors:
            click.echo(one_line(f"Leaving out a deck of {text}: {error.cause}"), err=True)
        decks += [each for each in found if not isinstance(each, ForgehallError)]
    return decks


def _playable_collection(rules: Rules) -> list[Data]:
    playable = []
    for text in rules.suggestions("deck"):
        if text.partition(":")[0] != GENERATED:
            try:
                playable.append(rules.read_setting("deck", text))
            except ForgehallError as error:
                click.echo(one_line(f"Leaving out {text}: {error.cause}"), err=True)
    return playable


def _even_out(run: Run, model: Match, pairing: Pairing, unchained: Rate, games: int) -> dict[int, Rate]:
    def measure(chains: int) -> Rate | None:
        tally = run.play(match_between(model, pairing, chains), games, f"Chains: {chains}")
        return None if run.interrupted else tally.rate(0)

    return try_chains(unchained, measure)
