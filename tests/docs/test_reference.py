import re

import pytest

from forgehall_keyforge import words
from tests.plugins.kit.helpers import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_generated_pages_are_current(machine):
    assert machine.run("python", ROOT / "scripts/make-reference", "--check") == ""


def test_the_vocabulary_has_every_word():
    listed = re.findall(r"^\| `(\w+)[`(]", (ROOT / "docs/vocabulary.md").read_text(encoding="utf-8"), re.MULTILINE)

    assert sorted(listed) == sorted(words.__all__)


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"(?s)```.*?```", "", path.read_text(encoding="utf-8"))
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (path.parent / name if name else path).read_bytes().decode(errors="replace")
        headings = re.findall(r"^#+ (.*)", target, re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings]
