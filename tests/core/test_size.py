import re
from pathlib import Path

SOURCE = "".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "core").rglob("*.py"))


def test_the_core_stays_small():
    assert 500 < SOURCE.count("\n") <= 1800


def test_the_core_has_no_word_of_any_game():
    words = r"keyforge|king.?s.forge|æmber|aember|archon|creature|battleline|house|deck|card|dice|reap|craft"
    assert re.findall(rf"\b(?:{words})s?\b", SOURCE, re.IGNORECASE) == []
