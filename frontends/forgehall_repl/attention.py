"""Tells a player who has looked away that the table is waiting for them."""

import os
from time import monotonic

from .dialogue.session import Session

LONG_WAIT = 2.0
"""After this many seconds without a decision, a player may be looking elsewhere."""


class Attention:
    def __init__(self, session: Session) -> None:
        self.enabled = os.environ.get("FORGEHALL_BELL", "").lower() not in ("0", "no", "off")
        self._session = session
        self._waiting_since: float | None = None

    @property
    def title(self) -> str:
        """What the window should be called."""
        if self._is_wanted:
            return "Your move - forgehall"
        return "Game over - forgehall" if self._session.outcome else "Waiting - forgehall"

    def should_ring(self) -> bool:
        """Return True once, when a long wait ends."""
        if not self._is_wanted and not self._session.outcome:
            if self._waiting_since is None:
                self._waiting_since = monotonic()
            return False
        since, self._waiting_since = self._waiting_since, None
        return self.enabled and since is not None and monotonic() - since >= LONG_WAIT

    @property
    def _is_wanted(self) -> bool:
        return any(seat.decision or seat.request for seat in self._session.seats)
