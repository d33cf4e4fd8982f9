import pytest


@pytest.fixture
def table():
    from forgehall import Registry
    from forgehall_keyforge.testing import Table

    table = Table(Registry().chosen("keyforge"))
    yield table
    assert not table.open_question
