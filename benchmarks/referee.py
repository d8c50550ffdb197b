"""Real hands at a refereed table: the presses and seconds of each call, and what happens unmeant.

All the time here is virtual, so the figures are the same on any machine.
"""

import os
import sys
import tempfile
from collections import Counter
from multiprocessing import Pool
from random import Random
from statistics import median

from referee_hands import CALLS, refereed_evening, timed_call

from hands import Hands, Unmeant
from ratscrew.controller.loop import loop
from ratscrew.engine.units import MS
from rig import Rig

TRIES = 30


def fresh(*flags: str, keep_events: bool = True) -> Rig:
    home = tempfile.mkdtemp(dir=os.environ["TMPDIR"])
    os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
    return Rig(*flags, keep_events=keep_events)


def time_the_calls() -> None:
    print("button  seats  call        worked  presses  median s  slowest s")
    for button in ("host", "second", "big"):
        for seats in (4,) if button == "big" else (2, 4, 8):
            for what in CALLS:
                tries = [timed_call(fresh, seats, button, what, seed) for seed in range(TRIES)]
                seconds = [each.seconds for each in tries if each.worked]
                print(
                    f"{button:6}  {seats:5}  {what:10}  {len(seconds):3}/{TRIES}"
                    f"  {median(each.presses for each in tries):7.0f}"
                    f"  {median(seconds):8.1f}  {max(seconds):9.1f}",
                    flush=True,
                )


def hour(number: int) -> Counter[str]:
    """With no rules chosen there is no clock, so every slap of the hour is in a race."""
    loop.TICK_NS = loop.RESTING_TICK_NS = 250 * MS  # a tick with no edge only refreshes the view
    loop.PRESSED_TICK_NS = 110 * MS
    rig = fresh("referee", "--input", "keyboard", "--seed", str(number), keep_events=False)
    hands = Hands(rig, Random(number))
    unmeant = Unmeant(hands)
    refereed_evening(hands, list(range(1, 3 + number % 11)), 3600)
    rig.close()
    return unmeant.counts


if __name__ == "__main__":
    hours = int(sys.argv[1]) if sys.argv[1:] else 50
    with tempfile.TemporaryDirectory() as os.environ["TMPDIR"], Pool() as pool:
        time_the_calls()
        total = Counter[str]()
        for counted in pool.imap_unordered(hour, range(hours)):
            total.update(counted)
    counts = ", ".join(f"{what} {count:,}" for what, count in sorted(total.items()))
    print(f"{hours} hours, 2 to 12 hands: {counts}")
