"""Hub time to host time, through drift, counter wrap and the jitter of USB."""

from collections import deque
from statistics import linear_regression

from ratscrew.engine.units import SECOND, US

WRAP_US = 1 << 30
RECENT_NS = 6 * SECOND
BLOCKS = 20
MOST_DRIFT = 500e-6
# Between two edges the offset moves by at most this share of their gap. So no new estimate can
# reorder them, and no margin is out by more than 0.1%.
SLEW = 1000


class HubClock:
    """A ping proves that the offset lies between two bounds. The tightest recent ones decide."""

    def __init__(self) -> None:
        self._last_us: int | None = None
        self._pings: deque[tuple[int, int, int]] = deque(maxlen=1000)  # hub time, low, high
        self._blocks: deque[tuple[int, float]] = deque(maxlen=BLOCKS)
        self._drift = 0.0
        self._target = (0, 0.0)  # a hub time, and the offset then
        self._edge: tuple[int, int] | None = None  # the last edge's hub time and offset

    @property
    def pings(self) -> int:
        return len(self._pings)

    def _unwrap_ns(self, count_us: int) -> int:
        last = count_us if self._last_us is None else self._last_us
        self._last_us = last + (count_us - last + WRAP_US // 2) % WRAP_US - WRAP_US // 2
        return self._last_us * US

    def ping(self, sent_ns: int, count_us: int, heard_ns: int) -> None:
        hub_ns, pings = self._unwrap_ns(count_us), self._pings
        pings.append((hub_ns, sent_ns - hub_ns, heard_ns - hub_ns))
        full = hub_ns - pings[0][0] >= RECENT_NS
        while hub_ns - pings[0][0] > RECENT_NS:
            pings.popleft()
        middle_ns, drift = (pings[0][0] + hub_ns) // 2, self._drift
        low = max([low + drift * (middle_ns - t_ns) for t_ns, low, _ in pings])
        high = min([high + drift * (middle_ns - t_ns) for t_ns, _, high in pings])
        self._target = (middle_ns, (low + high) / 2)
        if full and (not self._blocks or middle_ns - self._blocks[-1][0] >= RECENT_NS):
            self._blocks.append(self._target)
            if len(self._blocks) >= 3:
                slope = linear_regression(*zip(*self._blocks, strict=True)).slope
                self._drift = max(-MOST_DRIFT, min(MOST_DRIFT, slope))

    def host_ns(self, count_us: int) -> int:
        """For edges, in the order in which the hub sent them."""
        hub_ns = self._unwrap_ns(count_us)
        offset = round(self._target[1] + self._drift * (hub_ns - self._target[0]))
        if self._edge:
            step = max(0, hub_ns - self._edge[0]) // SLEW
            offset = max(self._edge[1] - step, min(self._edge[1] + step, offset))
        self._edge = (hub_ns, offset)
        return hub_ns + offset
