"""A rate limit for each client."""

from forgehall_net.server.gate import client_of
from forgehall_net.server.rates import TokenBucket
from forgehall_net.wire.address import is_loopback
from forgehall_net.wire.limits import Rate

_FEWEST_TO_TIDY = 1000


class RateByClient:
    """As on the socket, loopback has no limit by address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, TokenBucket] = {}
        self._tidy_at = _FEWEST_TO_TIDY

    def allows(self, address: str) -> bool:
        return is_loopback(address) or self._bucket(address).take()

    def charge(self, address: str, amount: float) -> None:
        """Count a cost that is known only afterwards."""
        self._bucket(address).charge(amount)

    def is_in_debt(self, address: str) -> bool:
        return not (is_loopback(address) or self._bucket(address).take(0))

    def _bucket(self, address: str) -> TokenBucket:
        if len(self._buckets) >= self._tidy_at:
            self._buckets = {client: bucket for client, bucket in self._buckets.items() if not bucket.is_full()}
            self._tidy_at = max(_FEWEST_TO_TIDY, 2 * len(self._buckets))
        return self._buckets.setdefault(client_of(address), TokenBucket(self._rate))
