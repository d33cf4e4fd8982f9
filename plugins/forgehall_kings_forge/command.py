"""The `odds` command."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from forgehall import Registry, UsageError, fold, nearest

from .box.abilities import ANY_NUMBER, FLIP, ONES_TO_SIXES, REROLL, TOKENS, ability_of, read_ability
from .box.cards import Box
from .box.dice import (
    COLOURS,
    LIBRARY,
    PLUS_TOKEN,
    SIX_TOKEN,
    TOTALS,
    Needs,
    counts_text,
    dice_text,
    needs_of,
    needs_text,
    quoted,
    read_counts,
    read_dice,
)
from .box.loader import BoxLoader, read_box_file
from .guide.chances import percent
from .odds.exact import MAX_REROLLS, Pool, chance

MAX_SQUARES = 20


def _count(name: str, most: int, text: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Declare an option for a small number, which may be left out to mean 1."""
    kind = click.IntRange(0, most)
    return click.option(name, type=kind, default=0, is_flag=False, flag_value=1, metavar="[N]", help=text)


@click.command()
@click.argument("need", nargs=-1, required=True)
@click.option("--dice", required=True, multiple=True, metavar="KIND=N,...", help="The dice to roll: metal=3,gem=2.")
@click.option("--bonus", multiple=True, metavar="N", help="+N on one die; 1x3 is +1 on three dice. Repeatable.")
@click.option("--steal", is_flag=True, help="NEED gives the dice to beat.")
@_count("--plus-tokens", TOTALS[PLUS_TOKEN], "+1/+1 tokens.")
@_count("--six-tokens", TOTALS[SIX_TOKEN], "Automatic 6 tokens.")
@_count("--library", TOTALS[LIBRARY], "Library dice, which fill any colour.")
@_count("--flips", MAX_SQUARES, "Dice that may be flipped.")
@_count("--rerolls", MAX_REROLLS, "Re-rolls, each of any dice you pick.")
@click.option(
    "--reroll-dice", type=click.IntRange(1, ANY_NUMBER), metavar="N", help="The most dice that one re-roll may take."
)
@click.option("--ones-to-sixes", is_flag=True, help="Each 1 may become a 6.")
@click.option("--cemetery", type=click.IntRange(1, 6), metavar="N", help="Dice that roll this value are cancelled.")
@click.option("--box", metavar="FILE", help="Look the card up in this box.")
@click.option("--json", "as_json", is_flag=True, help='Print {"probability": ..., "fraction": ...}.')
@click.pass_obj
def odds(
    registry: Registry,
    *,
    need: tuple[str, ...],
    dice: tuple[str, ...],
    bonus: tuple[str, ...],
    steal: bool,
    plus_tokens: int,
    six_tokens: int,
    library: int,
    flips: int,
    rerolls: int,
    reroll_dice: int | None,
    ones_to_sixes: bool,
    cemetery: int | None,
    box: str | None,
    as_json: bool,
) -> None:
    """Work out the exact chance to craft or steal a King's Forge card, with the best use of every ability.

    NEED is a card's name, or squares such as metal:3,gem:3,gem:3.
    """
    with _blaming("--dice"):
        counts = read_counts(",".join([*dice, f"library={library}"]))
    with _blaming("--bonus"):
        abilities = [read_ability(f"bonus {each}") for each in bonus]
    abilities += (
        [TOKENS[PLUS_TOKEN]] * plus_tokens + [TOKENS[SIX_TOKEN]] * six_tokens + [ability_of(FLIP, 1, 0, 0)] * flips
    )
    abilities += [ability_of(REROLL, reroll_dice or ANY_NUMBER, 0, 0)] * (rerolls or bool(reroll_dice))
    abilities += [ONES_TO_SIXES] if ones_to_sixes else []
    boxes = BoxLoader(registry.chosen("kings-forge"))
    name, needs = _read_need(" ".join(need), boxes.custom(read_box_file(box)) if box else boxes.default)
    probability = chance(Pool(counts, tuple(abilities), cemetery or 0), needs, steal=steal)
    if as_json:
        click.echo(json.dumps({"probability": float(probability), "fraction": str(probability)}))
        return
    means = ", ".join([counts_text(counts) or "no dice", *(ability.name for ability in abilities)])
    click.echo(f"{percent(probability)} to {'beat' if steal else 'craft'} {name} with {means}")


def _read_need(text: str, box: Box) -> tuple[str, Needs]:
    cards = {card.name: card for card in box.crafts}
    close = nearest(text, cards) if fold(text) else []
    if len(close) == 1 and (fold(close[0]) == fold(text) or not any(map(str.isdigit, text))):
        needs = cards[close[0]].needs
        return f"{close[0]} ({needs_text(needs)})", needs
    if not any(map(str.isdigit, text)):
        remedy = f"Did you mean {' or '.join(close)}?" if close else "Name one, or give squares such as metal:3,gem:3."
        raise UsageError(f"No craft card is called {quoted(text)}.", remedy)
    with _blaming("NEED"):
        squares = read_dice(text, COLOURS)
        if len(squares) > MAX_SQUARES:
            raise ValueError(f"there may be up to {MAX_SQUARES} squares")
    return dice_text(squares), needs_of(squares)


@contextmanager
def _blaming(argument: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise UsageError(f"In {argument}, {error}.", "See `forgehall odds --help`.") from error
