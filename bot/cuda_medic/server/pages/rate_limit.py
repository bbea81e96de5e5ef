"""How often the playground may be used: by one visitor, and by all together."""

import time
from collections import Counter
from collections.abc import Callable
from ipaddress import ip_address, ip_network

from aiohttp import web

PER_VISITOR = 30
IN_ALL = 300
_WINDOW_SECONDS = 60


class RateLimit:
    """Counts for a minute, and then forgets every address."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._window_ends = clock()
        self._uses: Counter[str] = Counter()

    def seconds_to_wait(self, visitor: str) -> int:
        """0 lets the visitor in, and counts the use."""
        now = self._clock()
        if now >= self._window_ends:
            self._window_ends, self._uses = now + _WINDOW_SECONDS, Counter()
        if self._uses[visitor] >= PER_VISITOR or self._uses.total() >= IN_ALL:
            return int(self._window_ends - now) + 1
        self._uses[visitor] += 1
        return 0


def visitor_of(request: web.Request) -> str:
    """A peer on this machine or a private network is taken for a proxy, which appends the visitor's address."""
    try:
        address = ip_address(request.remote or "")
        if address.is_private and (forwarded := request.headers.getall("X-Forwarded-For", None)):
            address = ip_address(forwarded[-1].rpartition(",")[2].strip())
    except ValueError:
        return request.remote or ""
    if address.version == 6:  # One connection comes with a whole network.
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)
