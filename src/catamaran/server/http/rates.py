"""How often one address may do something."""

import ipaddress
import math
import time
from typing import Literal

from starlette.types import Scope

from catamaran.server.runtime.cache import Cache
from catamaran.server.table.refusals import TooMany

KNOWN_ADDRESSES = 50_000
HOUSEHOLD_PREFIX = 64  # one IPv6 household has this whole network to choose addresses from
SECONDS = {"a minute": 60, "an hour": 3600}


class Rate:
    """A bucket for each address. It holds one period's allowance, and refills steadily."""

    def __init__(self, most: int | None, what: str, period: Literal["a minute", "an hour"]) -> None:
        self._most = most
        self._limit = f"{most or 0:,} {what} {period}"
        self._period = SECONDS[period]
        self._buckets: Cache[str, tuple[float, float]] = Cache(KNOWN_ADDRESSES)

    def spend(self, scope: Scope) -> None:
        """Raises TooMany."""
        if self._most is None:
            return
        address, now, refill = _household(scope), time.monotonic(), self._most / self._period
        left, then = self._buckets.get(address) or (self._most, now)
        left = min(self._most, left + (now - then) * refill)
        if left < 1:
            wait = math.ceil((1 - left) / refill)
            detail = f"your address is over its limit of {self._limit}; try again in {wait} s"
            raise TooMany(detail, wait)
        self._buckets.put(address, (left - 1, now))


def _household(scope: Scope) -> str:
    address: str = (scope.get("client") or ("",))[0]
    if ":" not in address or "." in address:
        return address
    try:
        return str(ipaddress.ip_network((address, HOUSEHOLD_PREFIX), strict=False))
    except ValueError:  # a proxy may report anything
        return address
