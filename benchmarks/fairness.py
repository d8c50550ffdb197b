"""Who is named the winner of simulated races, by ratscrew and by two usual designs."""

import sys
from collections import Counter
from multiprocessing import Pool
from random import Random

from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.timing.buttons import Buttons
from ratscrew.engine.units import MS, SECOND, US

SEATS = (1, 2, 3, 4)
BOUNCE_TIME_NS = 10 * MS
FRAME_NS = SECOND // 60
Lows = list[tuple[int, int]]  # the spans for which a line is down


def press_times(rng: Random, kind: str) -> dict[int, int]:
    times = {seat: round(max(150, rng.gauss(450, 80)) * MS) for seat in SEATS}
    first = min(times, key=times.__getitem__)
    rival = rng.choice([seat for seat in SEATS if seat != first])
    if kind == "close":
        times[rival] = times[first] + round(US * 1000 ** rng.random())
    elif kind == "dead heat":
        times = dict.fromkeys(SEATS, times[first])
    return times


def lines(rng: Random, times: dict[int, int]) -> dict[int, Lows]:
    lows: dict[int, Lows] = {}
    for seat, t_ns in times.items():
        settled_ns, lows[seat] = t_ns + rng.randrange(5 * MS), []
        while (up_ns := t_ns + rng.randrange(20 * US, 900 * US)) < settled_ns:
            lows[seat].append((t_ns, up_ns))
            t_ns = up_ns + rng.randrange(10 * US, 900 * US)
        lows[seat].append((t_ns, t_ns + 60 * MS))
    for seat, down_ns in [(s, low[0]) for s in SEATS for low in lows[s]]:
        if rng.random() < 0.3:  # a neighbour's lead picks the edge up
            from_ns = down_ns + rng.randrange(100, 500)
            neighbour = (seat - 1 + rng.choice((-1, 1))) % len(SEATS) + 1
            lows[neighbour].append((from_ns, from_ns + rng.randrange(200, 15 * US)))
    return {seat: merged(spans) for seat, spans in lows.items()}


def merged(spans: Lows) -> Lows:
    out: Lows = []
    for down_ns, up_ns in sorted(spans):
        if out and down_ns <= out[-1][1]:
            down_ns, before_ns = out.pop()
            up_ns = max(up_ns, before_ns)
        out.append((down_ns, up_ns))
    return out


def ratscrew(rng: Random, lows: dict[int, Lows], number: int) -> int:
    edges = [
        (t_ns + rng.randrange(100 * MS), seat, t_ns, i == 0)
        for seat, spans in lows.items()
        for span in spans
        for i, t_ns in enumerate(span)
    ]
    buttons, race, read_ns = Buttons(), Race(1, number), 0
    for heard_ns, seat, t_ns, down in [*sorted(edges), (9 * SECOND, 1, 9 * SECOND, False)]:
        if heard_ns >= read_ns:
            read_ns = heard_ns + 40 * MS
            for press in buttons.read(heard_ns).settled:
                race.enter(press.seat, press.t_ns)
        buttons.edge(seat, t_ns, down, heard_ns)
    return race.hands[0].seat


def when_pressed(lows: dict[int, Lows]) -> int:
    """lgpio reports an edge once the line has been still for bounce_time. No delays are added."""
    still = {s: next(d for d, u in spans if u - d > BOUNCE_TIME_NS) for s, spans in lows.items()}
    return min(still, key=still.__getitem__)


def polling(rng: Random, lows: dict[int, Lows]) -> int:
    t_ns = min(spans[0][0] for spans in lows.values()) + rng.randrange(FRAME_NS)
    while True:
        for seat in SEATS:
            if any(down_ns <= t_ns < up_ns for down_ns, up_ns in lows[seat]):
                return seat
        t_ns += FRAME_NS


def batch(numbers: range) -> Counter[tuple[str, str, int]]:
    rng, counts = Random(numbers[0]), Counter[tuple[str, str, int]]()
    for number in numbers:
        kind = "dead heat" if number % 10 == 9 else "close" if number % 10 >= 5 else "ordinary"
        times = press_times(rng, kind)
        lows = lines(rng, times)
        counts[kind, "races", 0] += 1
        named = ratscrew(rng, lows, number), when_pressed(lows), polling(rng, lows)
        for design, seat in zip(("ratscrew", "when_pressed", "60 Hz loop"), named, strict=True):
            counts[kind, design, 0] += times[seat] != min(times.values())
            counts[kind, design, seat] += 1
    return counts


if __name__ == "__main__":
    races = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with Pool() as pool:
        batches = [range(n, n + 10_000) for n in range(0, races, 10_000)]
        total = sum(pool.map(batch, batches), Counter())
    for design in ("ratscrew", "when_pressed", "60 Hz loop"):
        for kind in ("ordinary", "close"):
            wrong, count = total[kind, design, 0], total[kind, "races", 0]
            print(f"{design}, {kind} races: {wrong} wrong of {count} ({wrong / count:.2%})")
        heats = total["dead heat", "races", 0]
        shares = " ".join(f"{total['dead heat', design, seat] / heats:.1%}" for seat in SEATS)
        print(f"{design}, {heats} dead heats by seat: {shares}")
