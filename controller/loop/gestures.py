"""The two gestures: tap, and hold then let go.

A hold acts on letting go, so a stuck button does nothing. Outside a menu, any other press
cancels it, so wild slapping does nothing. Where presses are slaps, it must also follow a calm.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratscrew.controller.outputs.view import HoldBar
from ratscrew.engine.timing.buttons import STUCK_NS, Reading
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.units import MS, NEVER

HOLD_NS = 800 * MS
GUARDED_HOLD_NS = 1500 * MS
LONG_HOLD_NS = 3000 * MS
CALM_NS = 500 * MS
BAR_AFTER_NS = 300 * MS


class Hold(NamedTuple):
    after_ns: int
    label: str
    act: Callable[[], object]


class Hands:
    """Which buttons are down, and whether the latest press came alone."""

    def __init__(self) -> None:
        self.down: dict[int, int] = {}
        self._last_ns = -NEVER
        self._latest: Press | None = None
        self._calm = False

    def update(self, reading: Reading, set_aside: Sequence[int]) -> None:
        for press in reading.settled:
            self._calm = press.t_ns - self._last_ns >= CALM_NS
            self._latest = press if press.t_ns > self._last_ns else None
            self._last_ns = self.down[press.seat] = press.t_ns
        for release in reading.releases:
            if self.down.get(release.seat) == release.pressed_ns:
                del self.down[release.seat]
        for seat in set_aside:
            self.down.pop(seat, None)

    def undisturbed(self, press: Press) -> bool:
        return press == self._latest

    def after_calm(self, press: Press) -> bool:
        return self._calm and self.undisturbed(press)


def reached(holds: Sequence[Hold], held_ns: int) -> Hold | None:
    return next((h for h in reversed(holds) if h.after_ns <= held_ns < STUCK_NS), None)


def hold_bar(seat: int, holds: Sequence[Hold], held_ns: int) -> HoldBar | None:
    if not holds or held_ns < BAR_AFTER_NS:
        return None
    done = reached(holds, held_ns)
    coming = next((hold for hold in holds if hold.after_ns > held_ns), None)
    words = [f"Let go: {done.label}"] if done else []
    words += [f"Keep holding: {coming.label}"] if coming else []
    progress = round(held_ns / coming.after_ns, 2) if coming else 1
    return HoldBar(seat, "   ·   ".join(words), progress)
