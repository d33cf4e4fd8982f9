"""Registers KeyForge with forgehall."""

from collections.abc import Iterable, Sequence

from forgehall import Command, Expansion, Game, Rules, Setting, hookimpl, lazy

SETTINGS = (
    Setting("deck", "A deck: a file, FILE#NAME, a link, a stored name, random or random:SET.", "DECK", per_seat=True),
    Setting("chains", "Starting chains, as a handicap, in place of the deck's own.", "N", per_seat=True),
    Setting("first", "The seat that goes first, 1 or 2. By default, chance decides.", "SEAT"),
    Setting("format", "A way to play: single (the default), sealed, reversal or adaptive.", "FORMAT"),
    Setting("powers", "Whether decks play with their archon powers: on (the default) or off.", "on|off"),
)

DECK_COMMANDS = {
    "show": ("show", "show", "Print a deck by house."),
    "new": ("new", "new", "Generate a deck, and save it as a file."),
    "alliance": ("alliance", "alliance", "Build an alliance from three houses of your decks."),
    "add": ("collecting", "add", "Store decks in your collection."),
    "list": ("collecting", "list_decks", "List your collection."),
    "remove": ("collecting", "remove", "Take a deck out of your collection."),
}


@hookimpl
def forgehall_games() -> Iterable[Game]:
    return [Game("keyforge", "KeyForge", range(2, 3), _assemble, SETTINGS, order=10)]


@hookimpl
def forgehall_commands() -> Iterable[Command]:
    return [
        Command(f"deck {word}", summary, lazy(f"{__package__}.commands.{module}", name))
        for word, (module, name, summary) in DECK_COMMANDS.items()
    ]


def _assemble(expansions: Sequence[Expansion]) -> Rules:
    from .game import KeyForge  # Late, so that `forgehall --help` loads no rules.

    return KeyForge(expansions)
