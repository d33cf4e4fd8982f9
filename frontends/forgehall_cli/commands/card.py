"""`forgehall card`."""

import shutil
import textwrap
from collections.abc import Sequence

import click

from forgehall import Entry, ForgehallError, Registry, Rules, UsageError, fold, nearest, printable

from ..launch import completing

MOST_SHOWN = 12
MOST_NAMED = 60
MOST_SUGGESTED = 30


@click.command()
@click.argument("words", nargs=-1)
@click.option("--set", metavar="SET", multiple=True, help="Only cards of this set, by its id or title.")
@click.option("--house", metavar="HOUSE", multiple=True, help="Only cards printed in this house.")
@click.option("--type", metavar="TYPE", multiple=True, help="Only cards of this type.")
@click.option("--trait", metavar="TRAIT", multiple=True, help="Only cards with this trait.")
@click.option("--text", "phrases", metavar="PHRASE", multiple=True, help="Only cards whose text has this phrase.")
@click.option("--game", metavar="GAME", shell_complete=completing(Registry.games), help="Search only this game.")
@click.option("--all", "everything", is_flag=True, help=f"Show every match, and not just the first {MOST_SHOWN}.")
@click.pass_obj
def card(
    registry: Registry,
    /,
    words: tuple[str, ...],
    phrases: tuple[str, ...],
    game: str | None,
    everything: bool,
    **tags: tuple[str, ...],
) -> None:
    """Look up cards and terms by name, or else by words in their text.

    Case, accents and small typing errors are forgiven. A card must pass every option. Give --set, --house, --type or
    --trait twice to allow either value.
    """
    is_filtered = bool(phrases) or any(tags.values())
    if not words and not is_filtered:
        raise UsageError("There is nothing to search for.", "Give a name, or an option such as --house mars.")
    games = [registry.rules(each) for each in ([game] if game else registry.games())]
    found = _filtered(games, tags, phrases) if is_filtered else _glossaries(games)
    if words:
        found = _search(" ".join(words), found)
    if not found and is_filtered:
        raise ForgehallError("No card matches all of that.", "Try fewer words or options.")
    if not found:
        raise ForgehallError(f"No card or term matches {' '.join(words)[:80]!r}.", "Try fewer words.")
    _show(found, len(found) if everything else MOST_SHOWN)


def _glossaries(games: Sequence[Rules]) -> list[Entry]:
    return [Entry(name, text, {}) for rules in games for name, text in rules.glossary().items()]


def _filtered(games: Sequence[Rules], tags: dict[str, tuple[str, ...]], phrases: Sequence[str]) -> list[Entry]:
    entries = [entry for rules in games for entry in rules.catalogue() or _glossaries([rules])]
    allowed = {
        tag: {value for text in texts for value in _values_meant(tag, text, entries)}
        for tag, texts in tags.items()
        if texts
    }
    passing = [
        entry
        for entry in entries
        if all(values.intersection(entry.tags.get(tag, ())) for tag, values in allowed.items())
        and all(f" {fold(phrase)}" in f" {fold(entry.text)}" for phrase in phrases)
    ]
    return sorted(passing, key=lambda entry: fold(entry.name))


def _values_meant(tag: str, text: str, entries: Sequence[Entry]) -> list[str]:
    """Return the tag's values that `text` spells, or the only one that has a word starting with it."""
    known = sorted({value for entry in entries for value in entry.tags.get(tag, ())})
    if exact := [value for value in known if fold(value) == fold(text)]:
        return exact
    partial = [value for value in known if f" {fold(text)}" in f" {fold(value)}"]
    if len(partial) == 1:
        return partial
    if not known:
        raise UsageError(f"No card of this game has a {tag}.", f"Leave out --{tag}.")
    offered = partial or nearest(text, known) or known
    more = " and more" if len(offered) > MOST_SUGGESTED else ""
    cause = f"More than one {tag} matches" if partial else f"There is no {tag}"
    raise UsageError(f"{cause} {text[:80]!r}.", f"Choose from {', '.join(offered[:MOST_SUGGESTED])}{more}.")


def _search(typed: str, entries: list[Entry]) -> list[Entry]:
    """Try the whole name, then words of the name and of the text, then near misses of the name."""
    wanted = fold(typed).split()
    if not wanted:
        return []

    def has_all(text: str) -> bool:
        folded = f" {fold(text)}"
        return all(f" {word}" in folded for word in wanted)

    if exact := [entry for entry in entries if fold(entry.name).split() == wanted]:
        return exact
    if worded := [entry for entry in entries if has_all(f"{entry.name} {entry.text}")]:
        return sorted(worded, key=lambda entry: (not has_all(entry.name), entry.name))
    names = nearest(typed, [entry.name for entry in entries])
    return [entry for name in names for entry in entries if entry.name == name]


def _show(found: Sequence[Entry], most: int) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for entry in found[:most]:
        click.secho(printable(entry.name), bold=True)
        for line in printable(entry.text).splitlines():
            click.echo(textwrap.fill(line, width, initial_indent="  ", subsequent_indent="  "))
    if rest := [entry.name for entry in found[most:]]:
        if len(rest) <= MOST_NAMED:
            click.echo(textwrap.fill(printable(f"Also: {'; '.join(rest)}."), width))
        click.echo(f"{len(rest)} more match. Add a word, or --all.")
