"""`forgehall card`."""

import shutil
import textwrap

import click

from forgehall import ForgehallError, Registry, fold, nearest, printable

from ..launch import completing

MOST_SHOWN = 12


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--game", metavar="GAME", shell_complete=completing(Registry.games), help="Search only this game.")
@click.option("--all", "everything", is_flag=True, help=f"Show every match, and not just the first {MOST_SHOWN}.")
@click.pass_obj
def card(registry: Registry, words: tuple[str, ...], game: str | None, everything: bool) -> None:
    """Look up cards and terms by name, or else by words in their text.

    Case, accents and small typing errors are forgiven.
    """
    glossaries = [registry.rules(each).glossary() for each in ([game] if game else registry.games())]
    entries = [entry for glossary in glossaries for entry in glossary.items()]
    if not (found := _search(" ".join(words), entries)):
        raise ForgehallError(f"No card or term matches {' '.join(words)[:80]!r}.", "Try fewer words.")
    shown = found if everything else found[:MOST_SHOWN]
    width = min(shutil.get_terminal_size().columns, 100)
    for name, text in shown:
        click.secho(printable(name), bold=True)
        for line in printable(text).splitlines():
            click.echo(textwrap.fill(line, width, initial_indent="  ", subsequent_indent="  "))
    if rest := len(found) - len(shown):
        click.echo(f"{rest} more match. Add a word, or --all.")


def _search(typed: str, entries: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Try the whole name, then words of the name and of the text, then near misses of the name."""
    wanted = fold(typed).split()
    if not wanted:
        return []

    def has_all(text: str) -> bool:
        folded = f" {fold(text)}"
        return all(f" {word}" in folded for word in wanted)

    if exact := [entry for entry in entries if fold(entry[0]).split() == wanted]:
        return exact
    if worded := [entry for entry in entries if has_all(" ".join(entry))]:
        return sorted(worded, key=lambda entry: (not has_all(entry[0]), entry[0]))
    return [entry for name in nearest(typed, dict(entries)) for entry in entries if entry[0] == name]
