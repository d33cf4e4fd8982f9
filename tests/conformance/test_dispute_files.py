import re
import runpy
import tomllib
from pathlib import Path

TESTS = Path(__file__).parents[1]
JOINED = (TESTS / "conformance/disputes.toml").read_text("utf-8")


def test_the_joined_disputes_are_up_to_date():
    assert runpy.run_path(str(TESTS.parent / "scripts/join-disputes"))["joined"]() == JOINED


def test_every_dispute_names_a_test():
    sources = "".join(path.read_text("utf-8") for path in TESTS.rglob("test_*.py"))
    named = {dispute["test"] for dispute in tomllib.loads(JOINED)["dispute"]}
    assert named <= set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE))
