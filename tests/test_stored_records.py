"""Records that earlier releases saved. Never regenerate them: they stand for users' files."""

from dataclasses import replace

import pytest

from forgehall import Playthrough, Registry
from tests import samples

REGISTRY = Registry()


def replayed(record):
    """Make the choices one by one, with no snapshot to fall back on."""
    rules, position = REGISTRY.rules(record.setup.game, record.setup.expansions), record.position
    setup = replace(record.setup, settings=rules.as_dealt(record.setup, legacy=True, arranged=position is not None))
    state = rules.start(setup) if position is None else rules.arrange(setup, position)
    for place, choice in enumerate(record.choices):
        assert state.seat == choice.seat, f"choice {place}, {choice.option}"
        state.apply(state.move_named(choice.option))
    return state


@pytest.mark.parametrize("name", samples.expected()["records"])
def test_a_sample_replays_from_its_first_choice_to_the_same_position_and_result(name):
    record, then = samples.record(name), samples.expected()["records"][name]

    state = replayed(record)

    assert (len(record.choices), state.turn) == (then["choices"], then["turn"])
    assert samples.differences(then["facts"], [state.view(seat).facts for seat in range(len(then["facts"]))]) == []
    if "conceded" not in name:
        assert state.seat == then["deciding"]
        assert (state.result() and list(state.result().winners)) == (then["result"] and then["result"]["winners"])


@pytest.mark.parametrize("name", samples.expected()["records"])
def test_a_sample_opens_with_every_choice_and_is_left_as_it_was(name):
    record = samples.record(name)

    game = Playthrough(REGISTRY.rules(record.setup.game, record.setup.expansions), record)

    assert not game.diverged
    assert record == samples.record(name)
    assert game.log == record.log()
