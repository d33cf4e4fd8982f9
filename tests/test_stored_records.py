"""Records that the first release saved in mid-game. Never regenerate them: they stand for users' files."""

from dataclasses import replace
from pathlib import Path

import pytest

from forgehall import Chance, Playthrough, Record, Registry

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*.forgehall"))


def test_there_is_a_sample_for_each_game():
    assert {Record.from_bytes(path.read_bytes()).setup.game for path in SAMPLES} == {"keyforge", "kings-forge"}


@pytest.mark.parametrize("still_replays", [True, False])
@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_record_opens_with_its_whole_log_and_plays_on(path, still_replays):
    record = Record.from_bytes(path.read_bytes())
    if not still_replays:
        record.choices[3] = replace(record.choices[3], option="a move that is no longer legal")
    told = record.log()

    game = Playthrough(Registry().rules(record.setup.game, record.setup.expansions), record)

    assert record.log()[: len(told)] == told
    assert game.diverged or still_replays
    assert game.state.turn > 1
    game.state.play_randomly(Chance(1), 100_000)
    assert game.state.result() is not None
