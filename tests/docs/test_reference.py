import re

import pytest

from forgehall_keyforge import words
from tests.plugins.kit.helpers import ROOT


def test_the_generated_pages_are_current(machine):
    assert machine.run("python", ROOT / "scripts/make-reference", "--check") == ""


def test_the_vocabulary_has_every_word():
    listed = re.findall(r"^\| `(\w+)[`(]", (ROOT / "docs/vocabulary.md").read_text(encoding="utf-8"), re.MULTILINE)

    assert sorted(listed) == sorted(words.__all__)


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/writing-an-expansion.md", "docs/hooks.md"])
def test_links_lead_somewhere(page):
    path = ROOT / page
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        target = (path.parent / name if name else path).read_text(encoding="utf-8")
        headings = re.findall(r"^#+ (.*)", target, re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w-]", "", each.lower().replace(" ", "-")) for each in headings]
