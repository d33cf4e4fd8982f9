"""Keeps every card's generated text, so that a change of wording shows in a diff."""

import runpy
from pathlib import Path

import pytest

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts/card-texts"))


@pytest.mark.parametrize("set_id", SCRIPT["set_ids"]())
def test_card_texts_are_as_kept(set_id):
    path = SCRIPT["TEXTS"] / f"{set_id}.txt"
    kept = path.read_text(encoding="utf-8") if path.exists() else ""

    advice = f"If the change is meant, run `scripts/card-texts {set_id}` and read the diff."
    assert SCRIPT["texts"](set_id).splitlines() == kept.splitlines(), advice
