"""Tables with a prophecy already active."""

from forgehall_keyforge.testing import Placed
from tests.plugins.keyforge.helpers import waiting

BLUFF = "Ghostly Hand"


def foretold(face, under=BLUFF, **facts):
    """The waiting side, with one card under an active prophecy."""
    return waiting(aside=[Placed(face, awake=True, under=(under,)), "Bad Omen"], **facts)


def fulfilled(seat):
    face = seat.player.aside[0]
    assert face.dormant == (not face.under)
    return face.dormant
