"""Each check fails for a game with just that fault."""

from dataclasses import replace
from itertools import count
from types import SimpleNamespace

import pytest

from forgehall import Area, Event, Game, Option, Piece, Purpose, Registry, Result, Row, Setting, hookimpl
from tests.plugins.kit.hoard import Hoard, HoardRules, as_pieces

COUNTER = count()


def hoard(state=None, rules=None, settings=()):
    faulty = type("Faulty", (HoardRules,), {"state": type("Faulty", (Hoard,), state or {}), **(rules or {})})
    game = Game("hoard", "Hoard", range(2, 3), lambda expansions: faulty(), settings)
    return Registry({"hoard": SimpleNamespace(forgehall_games=hookimpl(lambda: [game]))}, installed=False)


def headline(text):
    return {"view": lambda self, seat: replace(Hoard.view(self, seat), headline=text(self, seat))}


def options(change):
    return {"options": lambda self: [change(self, option) for option in Hoard.options(self)]}


def with_doubled_pieces(self, seat):
    view = Hoard.view(self, seat)
    area = view.areas[0]
    return replace(view, areas=(replace(area, rows=(replace(area.rows[0], pieces=as_pieces("aa")),)),))


def with_attached(piece):
    def view(self, seat):
        view = Hoard.view(self, seat)
        row = Row("Altar", (Piece("altar", "Altar", attached=(piece(self, seat),)),))
        return replace(view, areas=(*view.areas, Area("Shared", rows=(row,))))

    return {"view": view}


def resample_in_place(self, seat, chance):
    guess = Hoard.resample(self, seat, chance)
    if seat == 1:
        self.hands = guess.hands
    return guess


def apply_anything(self, move):
    if isinstance(move, str):
        Hoard.apply(self, move)


def tell_the_hand(self, card, kept):
    return Event(f"{card} is played, which reveals {' and '.join(kept)}.")


FAULTY_STATES = {
    "An invariant is broken: too rich": {"faults": lambda self: ["too rich"] * (len(self.hands[0]) > 1)},
    "there is no legal move": {"moves": lambda self: Hoard.moves(self) if self.turn < 5 else []},
    "has a move that moves": {"lively_moves": lambda self: ["cheat"]},
    "has a result just when": {"result": lambda self: Result((0,), "Early.")},
    r"judge\(0\) is 1.5": {"judge": lambda self, seat: 1.5},
    r"judge\(0\) is 0.5": {"judge": lambda self, seat: 0.5},
    "accepts a move that is not legal": {"apply": apply_anything},
    "A copy, a resample or a refused move changed": {"copy": lambda self: self},
    "a resample or a refused move changed the game": {"resample": resample_in_place},
    "A copy plays the same move otherwise": {"copy": lambda self: replace(self, deck=self.deck[::-1])},
    "The snapshot restores another": {"snapshot": lambda self: [self.deck, [[], []], self.played, self.turn]},
    "The stored record replays otherwise. At 0": {"drawn": lambda self, card: Event(f"Draw {next(COUNTER)}.")},
    "is not one of the options": options(lambda self, option: replace(option, name=f"{option.name} {self.stamp}")),
    "A silent game .* ends otherwise": headline(lambda self, seat: f"Hoard {self.silent}"),
    "A silent game .* does not offer": {"moves": lambda self: Hoard.moves(self)[: 1 if self.silent else None]},
    "Its view depends on what is hidden": headline(lambda self, seat: self.deck[0]),
    "A watcher's view depends": headline(lambda self, seat: self.deck[0] if seat is None else "Hoard"),
    "The list of options depends": options(lambda self, option: replace(option, warning=self.deck[0])),
    "options depends .* At 0.pieces": options(lambda self, option: replace(option, pieces=self.deck[:1])),
    "options depends .* At 0.facts": options(lambda self, option: replace(option, facts={"next": self.deck[0]})),
    "view depends .*attached.0.facts": with_attached(lambda self, seat: Piece("x", "X", facts={"id": self.deck[0]})),
    "view depends .*attached.0.id": with_attached(lambda self, seat: Piece(self.deck[0], "X", face_down=True)),
    "Two pieces of a view": with_attached(lambda self, seat: Piece("altar", "X")),
    "The prompt depends": {"prompt": lambda self: f"Draw {self.deck[0]}?"},
    "purpose depends": {"purpose": lambda self: Purpose("move", self.deck[0])},
    "foregone depends": {"foregone": lambda self: "draw" if self.deck[0] < self.deck[1] else None},
    r"names the hidden .*'Played\. \[Relic": {"laid": lambda self, card, kept: Event("Played.", pieces=kept)},
    r"names the hidden .*'Laid\. \[Relic": {"laid": lambda self, card, kept: Event("Laid.", source="".join(kept[:1]))},
    r"most hidden pieces .*'Drawn\. \[": {"drawn": lambda self, card: Event("Drawn.", pieces=(card,))},
    "bots can see the future": {"resample": lambda self, seat, chance: self.copy()},
    "The log names the hidden 'Relic": {"laid": lambda self, card, kept: Event(f"Kept: {' and '.join(kept)}.")},
    "The log names most hidden pieces": {"drawn": lambda self, card: Event(f"{card} is drawn.")},
    "A sentence of the log is empty or unfinished": {"drawn": lambda self, card: Event("{player} draws.")},
    "A text in a view is empty or unfinished": headline(lambda self, seat: str(object())),
    "The prompt or an option's text is empty": {"prompt": lambda self: " "},
    "Two pieces of a view have one id": {"view": with_doubled_pieces},
    "does not describe each": {"options": lambda self: [Option("draw", "draw", "Draw")]},
    "the same name or words": options(lambda self, option: replace(option, words="go")),
    "must be lower case": options(lambda self, option: replace(option, words=option.name)),
}


def test_a_sound_game_passes(check_game):
    started = []

    def start(self, setup, *, silent=False):
        started.append(setup)
        return HoardRules.start(self, setup, silent=silent)

    registry = hoard(rules={"start": start}, settings=(Setting("hat", "", per_seat=True), Setting("map", "")))
    check_game("hoard", settings={"hat": "red", "map": "isle"}, games=20, seed=5, registry=registry)

    assert {setup.seed for setup in started} == set(range(5, 25))
    assert started[0].settings == {"hat": ["red", "red"], "map": "isle"}


@pytest.mark.parametrize("complaint", FAULTY_STATES)
def test_a_faulty_state_fails(check_game, complaint):
    def start(self, setup, *, silent=False):
        self.state.stamp = next(COUNTER)  # Differs each time that a game starts.
        return HoardRules.start(self, setup, silent=silent)

    with pytest.raises(AssertionError, match=complaint):
        check_game("hoard", registry=hoard(FAULTY_STATES[complaint], {"start": start}))


@pytest.mark.parametrize("text", ["", "Destroy {this}."])
def test_a_card_without_text_fails_even_if_it_is_never_drawn(check_game, text):
    with pytest.raises(AssertionError, match="The text of 'Lost Relic'"):
        check_game("hoard", registry=hoard(rules={"glossary": lambda self: {"Lost Relic": text}}))


def test_the_log_may_name_what_it_reveals(check_game):
    registry = hoard({"laid": tell_the_hand})
    check_game("hoard", registry=registry)

    with pytest.raises(AssertionError, match="names the hidden"):
        check_game("hoard", reveals="shows", registry=registry)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"most_decisions": 10}, "not over in 10"),
        ({"games": 0}, "proves nothing"),
        ({"settings": {"dekc": "x"}}, "no setting 'dekc'"),
        ({"expansions": ["moon"]}, "No expansion called 'moon'"),
    ],
)
def test_a_check_that_cannot_be_done_fails(check_game, arguments, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game("hoard", registry=hoard(), **arguments)


def test_a_skipped_plugin_is_explained(check_game):
    registry = Registry({"moon": SimpleNamespace(FORGEHALL_API=99)}, installed=False)

    with pytest.raises(AssertionError, match="'moon' needs API version 99"):
        check_game("moon", registry=registry)


def test_a_crash_says_how_to_repeat_it(check_game):
    with pytest.raises(ZeroDivisionError) as caught:
        check_game("hoard", seed=7, registry=hoard({"laid": lambda self, card, kept: 1 / 0}))

    assert "seed=7, games=1" in caught.value.__notes__[0]
    assert "A card is drawn." in caught.value.__notes__[1]


def test_keyforge_passes_with_every_set(check_game):
    check_game("keyforge", games=1)


def test_an_event_may_cite_a_piece_that_only_one_seat_is_shown_but_that_is_no_secret(check_game):
    def view(self, seat):
        own = () if seat is None else (Area("Own", rows=(Row("Purse", (Piece(f"purse {seat}", f"Purse {seat}"),)),)),)
        return replace(Hoard.view(self, seat), areas=Hoard.view(self, seat).areas + own)

    def laid(self, card, kept):
        return Event(f"{card} is played.", pieces=(f"purse {self.seat}",))

    check_game("hoard", registry=hoard({"view": view, "laid": laid}))
