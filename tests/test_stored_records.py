"""Records that earlier releases saved. Never regenerate them: they stand for users' files."""

import pytest

from forgehall import Record, Registry
from tests import samples

REGISTRY = Registry()


def replayed(record):
    """Make the choices one by one, with no snapshot to fall back on."""
    rules = REGISTRY.rules(record.setup.game, record.setup.expansions)
    fresh = Record(record.setup, position=record.position)
    state = rules.start(fresh.setup) if fresh.position is None else rules.arrange(fresh.setup, fresh.position)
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
