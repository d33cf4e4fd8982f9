"""KeyForge with its chosen sets."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final

from forgehall import (
    Chance,
    Data,
    Encoding,
    Entry,
    Expansion,
    ForgehallError,
    Lesson,
    MalformedData,
    PluginError,
    Rules,
    Setup,
    State,
    UsageError,
)

from .decks.extras import read_powers, without_powers
from .decks.generation import DeckMaker, can_fill_a_deck, is_random, maker_for
from .decks.stored import to_data
from .engine.aember import MOST_CHAINS
from .engine.destruction import upkeep
from .formats.dealt import DEALT_DECKS, LEGACY, dealt_deck
from .formats.pairing import Pairing
from .model.card_set import CardSet
from .model.deck import Deck
from .model.ruleset import Ruleset, in_order_of_release
from .session.showing.glossary import glossary
from .session.state import Duel
from .session.storing.comparing import essentials
from .session.storing.positions import lay_out, read_position
from .session.storing.snapshots import restore_snapshot
from .words.checking.cards import check_card
from .words.icons import BASE_ICONS

SEALED_DECKS: Final = {"sealed": 3, **{f"sealed:{count}": count for count in range(2, 10)}}
FORMATS: Final = ("single", "reversal", "adaptive", *SEALED_DECKS)
FORMAT_TERMS: Final = {
    "sealed": "A format: each player opens several new decks, picks one in secret, and plays one game with it.",
    "reversal": "A format: the players swap decks for one game.",
    "adaptive": "A format: a game with your own deck, then one with your opponent's. At one all, you bid chains to "
    "play the deck that won both in a third game.",
}


class KeyForge(Rules):
    """Readers and match formats are imported late, as a single game with random decks needs none."""

    def __init__(self, expansions: Sequence[Expansion]) -> None:
        for each in expansions:
            if not isinstance(each, CardSet):
                raise PluginError(f"The expansion {each.id!r} is no KeyForge CardSet.", "Update or uninstall it.")
        self.ruleset = Ruleset([each for each in expansions if isinstance(each, CardSet)], BASE_ICONS, upkeep)
        for card in self.ruleset.definitions.values():
            check_card(card)
        self._full_sets = [id for id, cards in self.ruleset.sets.items() if can_fill_a_deck(cards)]

    def start(self, setup: Setup, *, silent: bool = False) -> State:
        pairing, match_format = self._pairing(setup), _format(setup.settings.get("format"))
        brought = self._decks(setup, 0) + self._decks(setup, 1)
        decks, notices = [deck for deck, _ in brought], [f"{deck.name}: {note}" for deck, note in brought if note]
        if match_format in SEALED_DECKS:
            from .formats.sealed import Sealed

            return Sealed(pairing, setup.seed, decks, silent=silent)
        if match_format == "adaptive":
            from .formats.adaptive import Adaptive

            return Adaptive(pairing, setup.seed, decks, notices, silent=silent)
        if match_format == "reversal":
            decks.reverse()
            notices += ["The players swap decks.", *pairing.line_up(decks)]
        return pairing.duel(decks, Chance(setup.seed), notices, silent=silent)

    def restore(self, setup: Setup, snapshot: Data) -> State:
        if not (isinstance(snapshot, dict) and "match" in snapshot):
            board = restore_snapshot(self.ruleset, setup.names, snapshot)
            board.legacy = LEGACY in setup.settings
            return Duel(board)
        from .formats.adaptive import Adaptive
        from .formats.sealed import Sealed

        kind = Sealed if _format(setup.settings.get("format")) in SEALED_DECKS else Adaptive
        try:
            return kind.restored(self._pairing(setup), setup.seed, snapshot)
        except (LookupError, TypeError, ValueError) as error:
            raise MalformedData("The stored match is damaged.", "Use another copy of the record.") from error

    def arrange(self, setup: Setup, position: Mapping[str, Data]) -> State:
        if _format(setup.settings.get("format")) != "single":
            raise UsageError("A position is a single game.", "Leave out --format or --position.")
        board = lay_out(self.ruleset, setup.names, read_position(position), Chance(setup.seed))
        board.legacy = LEGACY in setup.settings
        return Duel(board)

    def as_dealt(self, setup: Setup, *, legacy: bool = False, arranged: bool = False) -> dict[str, Data]:
        settings = setup.settings | {LEGACY: True} if legacy else setup.settings
        if arranged:
            return settings
        dealt = [[to_data(deck, note, self.ruleset) for deck, note in self._decks(setup, seat)] for seat in (0, 1)]
        if _format(setup.settings.get("format")) in SEALED_DECKS:
            return settings | {DEALT_DECKS: dealt}
        # A host may bring `deck` to another game, as in a rematch with sides swapped.
        return settings | {DEALT_DECKS: dealt, "deck": [deck for [deck] in dealt]}

    def same_position(self, stored: Data, replayed: Data) -> bool:
        return bool(essentials(stored) == essentials(replayed))

    def sides(self, setup: Setup, snapshot: Data) -> Sequence[Mapping[str, Sequence[str]]]:
        match_format = _format(setup.settings.get("format"))
        dealt = setup.settings.get(DEALT_DECKS)
        if dealt is None:  # A position has no decks.
            return super().sides(setup, snapshot)
        picks = (snapshot or {}).get("match") if match_format in SEALED_DECKS else (0, 0)
        if not picks:
            return [{"deck": [], "format": ["sealed"]} for _ in dealt]
        decks = [opened[pick] for opened, pick in zip(dealt, picks, strict=True)]
        houses, sets = self.ruleset.houses, self.ruleset.sets
        return [
            {
                "deck": [deck["name"]],
                "house": [houses[id].name for id in deck["houses"]],
                "set": [sets[deck["set"]].title if deck["set"] in sets else deck["set"]],
                "format": [match_format.partition(":")[0]],
            }
            for deck in (decks[::-1] if match_format == "reversal" else decks)
        ]

    def read_setting(self, name: str, text: str) -> Data:
        if name != "deck":
            return {"chains": _chains, "first": _first_seat, "format": _format, "powers": read_powers}.get(name, str)(
                text
            )
        if is_random(text):
            self._maker(text, Chance())
            return text
        from .decks.importing import import_deck
        from .decks.sources.finding import find

        return to_data(*import_deck(find(text), self.ruleset), self.ruleset)

    def read_all(self, name: str, text: str) -> Sequence[Data | ForgehallError]:
        if name != "deck" or is_random(text):
            return super().read_all(name, text)
        from .decks.sources.reading import read_all

        return read_all(text, self.ruleset)

    def suggestions(self, name: str) -> Mapping[str, str]:
        if name != "deck":
            return {}
        from .decks.sources.collection import Collection

        offers = {"random": "A new deck of any chosen set"}
        offers |= {f"random:{id}": f"A new {self.ruleset.sets[id].title} deck" for id in self._full_sets}
        with suppress(ForgehallError):  # A damaged collection must not bar the way to a game.
            offers |= {each.name: f"{each.name} ({each.set}: {each.houses})" for each in Collection().summaries()}
        return offers

    def glossary(self) -> Mapping[str, str]:
        return {**glossary(self.ruleset), **FORMAT_TERMS}

    def catalogue(self) -> Sequence[Entry]:
        from .session.showing.catalogue import catalogue

        return catalogue(self.ruleset)

    def lessons(self) -> Sequence[Lesson]:
        sets = in_order_of_release(self.ruleset.sets.values())
        return [lesson for cards in sets for lesson in cards.lessons]

    def encoding(self, setup: Setup) -> Encoding:
        from .session.encoding import DuelEncoding

        return DuelEncoding(self.ruleset)

    def maker(self, set_id: str) -> DeckMaker:
        return maker_for(self.ruleset, set_id)

    def _maker(self, wanted: str, chance: Chance) -> DeckMaker:
        if set_id := wanted.partition(":")[2].lower():
            return self.maker(set_id)
        if not self._full_sets:
            raise UsageError("KeyForge needs a set of cards with three houses.", "Choose one with -e.")
        return self.maker(chance.pick(self._full_sets))

    def _pairing(self, setup: Setup) -> Pairing:
        handicaps = tuple([_chains(_for_seat(setup, "chains", seat)) for seat in (0, 1)])
        open_lists = _format(setup.settings.get("format")) not in SEALED_DECKS
        first = _first_seat(setup.settings.get("first"))
        return Pairing(self.ruleset, setup.names, first, handicaps, open_lists, LEGACY in setup.settings)

    def _decks(self, setup: Setup, seat: int) -> list[tuple[Deck, str]]:
        """Return the deck that a seat brings or those that it opens, each with a note on what was assumed of it."""
        decks = self._decks_as_brought(setup, seat)
        if read_powers(setup.settings.get("powers")):
            return decks
        return [(without_powers(deck, self.ruleset), note) for deck, note in decks]

    def _decks_as_brought(self, setup: Setup, seat: int) -> list[tuple[Deck, str]]:
        opened = SEALED_DECKS.get(_format(setup.settings.get("format")))
        dealt = _for_seat(setup, DEALT_DECKS, seat)
        if dealt is not None:
            if not isinstance(dealt, list) or len(dealt) != (opened or 1):
                raise MalformedData("The stored decks do not fit the format.", "Use another copy of the record.")
            return [dealt_deck(each, self.ruleset) for each in dealt]
        wanted = _for_seat(setup, "deck", seat, "random")
        if isinstance(wanted, str) and is_random(wanted):
            chance = Chance(setup.seed, "deck", seat)
            return [(self._maker(wanted, chance).make(chance), "") for _ in range(opened or 1)]
        if opened:
            raise UsageError("Sealed is played with new decks.", "Leave out --deck, or give random:SET.")
        from .decks.importing import import_setting

        return [import_setting(wanted, self.ruleset)]


def _for_seat(setup: Setup, name: str, seat: int, default: Data = None) -> Data:
    values = setup.settings.get(name) or ()
    if not isinstance(values, list | tuple):
        raise UsageError(f"The setting {name!r} is not a list.", "Give a value for each seat.")
    return default if seat >= len(values) or values[seat] is None else values[seat]


def _chains(value: Data) -> int | None:
    if value is not None and str(value) not in map(str, range(MOST_CHAINS + 1)):
        raise UsageError(f"--chains cannot be {str(value)[:40]!r}.", f"Give a number from 0 to {MOST_CHAINS}.")
    return None if value is None else int(value)


def _first_seat(value: Data) -> int | None:
    """People type a seat as text, from 1. Programs and records have it as a number, from 0."""
    for seat in (0, 1):
        if value in (seat, str(seat + 1)):
            return seat
    if value not in (None, "random"):
        raise UsageError(f"--first cannot be {str(value)[:40]!r}.", "Give 1, 2 or random.")
    return None


def _format(value: Data) -> str:
    name = "single" if value is None else str(value).lower()
    if name not in FORMATS:
        remedy = "Give single, reversal, adaptive, sealed, or sealed:N to pick from 2 to 9 decks."
        raise UsageError(f"There is no format called {name[:40]!r}.", remedy)
    return name
