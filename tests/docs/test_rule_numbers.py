"""Every KeyForge rule number that the project cites can be looked up in docs/rules.md."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
RULES = dict(re.findall(r"^\| ([BTDPXGN]\d+) \| (.+) \|$", PAGE, re.MULTILINE))
LAST = {"B": 70, "T": 40, "D": 8, "P": 13, "X": 41, "G": 10, "N": 64}
FOLDERS = ("core", "plugins", "expansions", "frontends", "tests", "docs", "benchmarks")

IN_PROSE = re.compile(r"(?<![\w#+-])([BTDPXGN][1-9]\d?)(?:\.(\d))?(?![\w-])")
IN_A_TEST_NAME = re.compile(r"def test((?:_[btdpxgn]\d+(?:_\d)?)+)_")


def citations(text):
    """Yield each rule number with its step, if it has one."""
    yield from IN_PROSE.findall(text)
    for numbers in IN_A_TEST_NAME.findall(text):
        yield from re.findall(r"([A-Z]\d+)(?:_(\d))?", numbers.upper())


def unknown(text):
    return [
        (rule, step) for rule, step in citations(text) if rule not in RULES or (step and f"({step})" not in RULES[rule])
    ]


def test_the_page_has_every_number_in_order():
    assert list(RULES) == [f"{letter}{number}" for letter, last in LAST.items() for number in range(1, last + 1)]


def test_every_cited_number_is_on_the_page():
    paths = [
        path for folder in FOLDERS for suffix in ("py", "md", "toml") for path in (ROOT / folder).rglob(f"*.{suffix}")
    ]
    paths = [
        path for path in [*paths, *ROOT.glob("*.md")] if path != Path(__file__) and "node_modules" not in path.parts
    ]
    texts = {str(path.relative_to(ROOT)): path.read_text(encoding="utf-8") for path in paths}

    assert sum(len(list(citations(text))) for text in texts.values()) > len(RULES)
    assert {name: missing for name, text in texts.items() if (missing := unknown(text))} == {}


def test_a_number_or_a_step_that_is_not_there_is_noticed():
    text = "As in T27.3, T27.5 and N65 (B1).\ndef test_b49_t41_it():"

    assert unknown(text) == [("T27", "5"), ("N65", ""), ("T41", "")]
