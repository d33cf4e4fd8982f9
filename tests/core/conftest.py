import pytest

from forgehall import Record, Setup, Table
from tests.core.duel import DuelRules


@pytest.fixture
def duel():
    """Make a table of Duel for the given people."""
    return lambda *people, **options: Table(DuelRules(), Record(Setup("duel", ("Ada", "Ben"))), people, **options)
