"""Records that earlier releases saved. Never regenerate them: they stand for users' files."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from forgehall import Chance, Playthrough, Record, Registry, Table, protocol
from forgehall.playthrough import DIVERGED
from forgehall_keyforge.session.state import Duel
from forgehall_keyforge.session.storing.places import abilities_of, words_of
from forgehall_keyforge.words import Effect
from tests import samples

REGISTRY = Registry()
EXPECTED = samples.expected()["records"]
every_sample = pytest.mark.parametrize("name", EXPECTED)
ORDERING = re.compile(r"\S+#\d+ [a-z]+")


def rules_of(record):
    return REGISTRY.rules(record.setup.game, record.setup.expansions)


def replayed(record):
    """Make the choices one by one, with no snapshot to fall back on."""
    rules, position = rules_of(record), record.position
    setup = replace(record.setup, settings=rules.as_dealt(record.setup, legacy=True, arranged=position is not None))
    state = rules.start(setup) if position is None else rules.arrange(setup, position)
    for place, choice in enumerate(record.choices):
        assert state.seat == choice.seat, f"choice {place}, {choice.option}"
        state.apply(state.move_named(choice.option))
    return state


def assert_as_expected(state, name):
    then = EXPECTED[name]
    assert state.turn == then["turn"]
    assert samples.differences(then["facts"], [state.view(seat).facts for seat in range(len(then["facts"]))]) == []
    if "conceded" not in name:
        assert state.seat == then["deciding"]
        assert (state.result() and list(state.result().winners)) == (then["result"] and then["result"]["winners"])


def has_worded_answers(name):
    """Whether a sample orders abilities, or picks an effect of a "choose one"."""
    options = [choice.option for choice in samples.record(name).choices]
    return name.startswith("keyforge") and any(ORDERING.match(each) or each.count(" ") > 2 for each in options)


@every_sample
def test_a_sample_replays_from_its_first_choice_to_the_same_position_and_result(name):
    record = samples.record(name)

    assert len(record.choices) == EXPECTED[name]["choices"]
    assert_as_expected(replayed(record), name)


@every_sample
def test_a_sample_opens_with_every_choice_and_is_left_as_it_was(name):
    record = samples.record(name)

    game = Playthrough(rules_of(record), record)

    assert not game.diverged
    assert record == samples.record(name) == Record.from_bytes(record.to_bytes())
    assert game.log == record.log()


def replay_in_a_reworded_release():
    """Change the log's sentences, the cards' text and the names of the abilities' classes, for good."""
    cards = REGISTRY.rules("keyforge", ("cota", "dm", "pv")).ruleset.definitions.values()
    for kind in {type(ability) for card in cards for ability in abilities_of(card)}:
        if kind.__module__.startswith("forgehall_keyforge.words"):
            kind.__name__ = f"New{kind.__name__}"
    for kind in {type(word) for card in cards for word in words_of(card) if isinstance(word, Effect)}:
        kind.text = lambda self, text=kind.text: f"{text(self)} at once"
    Duel.news = lambda self: [replace(each, text=f"Lo! {each.text}") for each in self.now.news]

    names = [name for name in EXPECTED if has_worded_answers(name)]
    assert len(names) > 10
    for name in names:
        record = samples.record(name)
        game = Playthrough(rules_of(record), record)
        assert not game.diverged, name
        assert_as_expected(game.state, name)
    assert any(event.text.startswith("Lo! ") for state in game.states() for event in state.news())


def test_samples_replay_after_the_log_and_the_cards_are_reworded_and_the_classes_renamed():
    """It takes a process of its own, as the new wording would stay in caches."""
    code = "from tests.test_stored_records import replay_in_a_reworded_release as replay; replay()"
    subprocess.run([sys.executable, "-c", code], cwd=samples.FOLDER.parents[1], check=True)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "unfinished" in name or "bidding" in name])
def test_a_sample_that_no_longer_replays_keeps_every_choice_and_plays_on_from_its_snapshot(name):
    record = samples.record(name)
    record.choices[3] = replace(record.choices[3], option="a move that is no longer legal")
    stored, told, made = record.to_bytes(), record.log(), list(record.choices)

    game = Playthrough(rules_of(record), record)

    assert game.diverged
    assert record.to_bytes() == stored
    assert (game.log[: len(told)], game.log[len(told)].text) == (told, DIVERGED)
    assert game.state.turn == EXPECTED[name]["turn"]

    table = Table(game.rules, record, people=())
    for step in range(10):
        if table.deciding is not None:
            table.handle(table.deciding, protocol.Answer(table.number, Chance(step).pick(table.state.options()).name))
    again = Playthrough(game.rules, Record.from_bytes(record.to_bytes()))
    assert not again.diverged
    assert again.record.choices[: len(made)] == made
    assert (again.log, again.state.view(0)) == (table.game.log, table.state.view(0))


@pytest.mark.parametrize(
    "change",
    [lambda side: side.update(aember=side["aember"] + 1), lambda side: side["deck"].reverse()],
    ids=["pool", "deck"],
)
def test_legal_choices_that_lead_to_another_position_have_diverged(change):
    record = samples.record("keyforge-cota-unfinished")
    change(record.snapshot["position"]["players"][0])
    assert Playthrough(rules_of(record), record).diverged


def test_a_finished_game_with_another_winner_has_diverged_and_keeps_its_result():
    record = samples.record("keyforge-cota-2")
    result = record.result = replace(record.result, winners=(1 - record.result.winners[0],))
    assert Playthrough(rules_of(record), record).diverged
    assert record.result == result


@pytest.mark.parametrize("path", sorted(samples.FOLDER.glob("*.forgehall")), ids=lambda path: path.stem)
def test_a_single_stored_file_replays_whole(path):
    record = Record.from_bytes(path.read_bytes())
    game = Playthrough(rules_of(record), record)
    assert not game.diverged
    assert game.state.turn > 1
