"""KeyForge with its chosen sets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from forgehall import Chance, Data, Expansion, Lesson, PluginError, Rules, Setup, State, UsageError

from ..decks.generation import DeckMaker, is_random
from ..engine.aember import MOST_CHAINS
from ..engine.destruction import upkeep
from ..model.deck import Deck
from ..model.extension import CardSet
from ..model.ruleset import Ruleset
from ..words.icons import BASE_ICONS
from .dealing import new_board
from .glossary import glossary
from .positions import lay_out, read_position
from .snapshots import restore_snapshot
from .state import Duel


class KeyForge(Rules):
    def __init__(self, expansions: Sequence[Expansion]) -> None:
        for each in expansions:
            if not isinstance(each, CardSet):
                raise PluginError(f"The expansion {each.id!r} is no KeyForge CardSet.", "Update or uninstall it.")
        self.ruleset = Ruleset([each for each in expansions if isinstance(each, CardSet)], BASE_ICONS, upkeep)
        self._makers: dict[str, DeckMaker] = {}

    def start(self, setup: Setup, *, silent: bool = False) -> State:
        chance = Chance(setup.seed)
        decks = [self._deck(setup, seat) for seat in (0, 1)]
        first = setup.settings.get("first")
        first = chance.below(2) if first is None else _number(first, 1, "--first")
        return Duel(new_board(self.ruleset, setup.names, decks, chance, first), silent=silent)

    def restore(self, setup: Setup, snapshot: Data) -> State:
        return Duel(restore_snapshot(self.ruleset, setup.names, snapshot))

    def arrange(self, setup: Setup, position: Mapping[str, Data]) -> State:
        return Duel(lay_out(self.ruleset, setup.names, read_position(position), Chance(setup.seed)))

    def read_setting(self, name: str, text: str) -> Data:
        if name != "deck" or is_random(text):
            return text
        from ..decks.importing import import_deck  # Late, here and below: a random deck needs no reader.
        from ..decks.sources.finding import find
        from ..decks.stored import to_data

        return to_data(*import_deck(find(text), self.ruleset))

    def suggestions(self, name: str) -> Mapping[str, str]:
        sets = {f"random:{id}": f"A new {cards.title} deck" for id, cards in self.ruleset.sets.items()}
        return {"random": "A new deck of any chosen set", **sets} if name == "deck" else {}

    def glossary(self) -> Mapping[str, str]:
        return glossary(self.ruleset)

    def lessons(self) -> Sequence[Lesson]:
        sets = sorted(self.ruleset.sets.values(), key=lambda cards: cards.number or 1 << 20)
        return [lesson for cards in sets for lesson in cards.lessons]

    def maker(self, set_id: str) -> DeckMaker:
        if set_id not in self._makers:
            if set_id not in self.ruleset.sets:
                raise UsageError(f"The set {set_id[:40]!r} is not among the chosen expansions.", "Add it to -e.")
            self._makers[set_id] = DeckMaker(self.ruleset, self.ruleset.sets[set_id])
        return self._makers[set_id]

    def _deck(self, setup: Setup, seat: int) -> Deck:
        wanted = _for_seat(setup, "deck", seat) or "random"
        chance = Chance(setup.seed, "deck", seat)
        sets = [id for id, cards in self.ruleset.sets.items() if cards.printings]
        if not sets:
            raise UsageError("KeyForge needs a set of cards.", "Choose one with -e.")
        if isinstance(wanted, str) and is_random(wanted):
            deck = self.maker(wanted.partition(":")[2] or chance.pick(sets)).make(chance)
        else:
            from ..decks.importing import import_deck, sent_source

            deck, _ = import_deck(sent_source(wanted), self.ruleset)
        chains = _for_seat(setup, "chains", seat)
        return deck if chains is None else replace(deck, chains=_number(chains, MOST_CHAINS, "--chains"))


def _for_seat(setup: Setup, name: str, seat: int) -> Data:
    values = setup.settings.get(name)
    return values[seat] if isinstance(values, list | tuple) and seat < len(values) else None


def _number(value: Data, most: int, option: str) -> int:
    if str(value) not in map(str, range(most + 1)):
        raise UsageError(f"{option} cannot be {str(value)[:40]!r}.", f"Give a number from 0 to {most}.")
    return int(value)
