"""Finds the lines that chatter. Reporting all their changes would hold up the other buttons."""

from sampler import TIME_MASK
from wiring import BUTTON_PINS

WINDOW_US = 250_000
MOST_CHANGES = 500  # a window, on one line


class Noise:
    """A line is noisy from when it changes too often until it is still for a whole window."""

    def __init__(self) -> None:
        self.lines = 0  # by bit
        self._counts = [0] * len(BUTTON_PINS)
        self._stirred = self._since_us = 0

    def new_window(self, t_us: int) -> bool:
        # A change can be stamped just before the time last read from the clock.
        if not WINDOW_US <= (t_us - self._since_us) & TIME_MASK < TIME_MASK - WINDOW_US:
            return False
        self.lines &= self._stirred
        self._counts = [0] * len(BUTTON_PINS)
        self._stirred, self._since_us = 0, t_us
        return True

    def count(self, changed: int) -> bool:
        """Whether this change made a line noisy."""
        self._stirred |= changed
        before, bit = self.lines, 0
        changed &= ~before
        while changed:
            self._counts[bit] += changed & 1
            if self._counts[bit] > MOST_CHANGES:
                self.lines |= 1 << bit
            changed, bit = changed >> 1, bit + 1
        return self.lines != before
