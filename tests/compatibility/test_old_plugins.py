"""The example plugins and the `new-expansion` starters of release 1.0.0, unchanged, pass their own tests."""

import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent / "release-1.0.0"


@pytest.mark.parametrize("name", ["pig", "tide", "tokens", "moonrise", "glassworks"])
def test_its_own_tests_pass(machine, name):
    machine.install(shutil.copytree(FROZEN / name, machine.folder / name))

    assert re.search(r"= \d+ passed in ", machine.run("python", "-m", "pytest", name))


def test_the_copies_are_as_the_release_made_them():
    """If one of them fails, mend forgehall and leave the copy alone."""
    files = sorted([path for path in FROZEN.rglob("*") if path.suffix in (".py", ".toml")], key=Path.as_posix)
    contents = b"".join(path.read_bytes().replace(b"\r\n", b"\n") for path in files)

    assert sha256(contents).hexdigest()[:16] == "4cca45443ec90389"


def test_the_tide_example_works_beside_dark_tidings(machine):
    machine.install(shutil.copytree(FROZEN / "tide", machine.folder / "tide"))
    shutil.copy(FROZEN.with_name("two_tides.py"), machine.folder)

    assert re.search(r"= 4 passed in ", machine.run("python", "-m", "pytest", "two_tides.py"))
