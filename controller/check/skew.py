"""Two inputs on one switch should agree. What they differ by is the table's own error."""

from collections import Counter
from collections.abc import Generator
from dataclasses import replace
from statistics import median

from ratscrew.controller.check.bench import Bench
from ratscrew.controller.files.table import TableFile
from ratscrew.engine.timing.debounce import RELEASE_NS
from ratscrew.engine.units import US, span

PRESSES = 20


def check_skew(bench: Bench, first: int, second: int) -> Generator[None, None, TableFile | None]:
    """Returns the table with its resolution, after a full set of presses on its own pins."""
    yield from bench.rest()
    bench.ask(
        f"Press the shared button {PRESSES} times", f"It goes to seats {first} and {second}.", first
    )
    skews: list[int] = []
    while len(skews) < PRESSES:
        edges = yield from bench.listen(
            bench.wait_ns, lambda e: {first, second} <= bench.pressed(e).keys()
        )
        pressed = bench.pressed(edges)
        if first not in pressed or second not in pressed:
            break
        skews.append(pressed[second][0] - pressed[first][0])
        yield from bench.listen(
            bench.wait_ns, lambda _: not any(map(bench.down.get, (first, second)))
        )
        yield from bench.listen(3 * RELEASE_NS)
    if not skews:
        bench.report(
            first, "silent", "no press reached both inputs", "Wire both to the switch's NO tab."
        )
        return None
    ahead = Counter(first if skew > 0 else second if skew else None for skew in skews)
    sizes = [abs(skew) for skew in skews]
    bench.ask(
        f"Skew over {len(skews)} presses: median {span(round(median(sizes)))}, "
        f"worst {span(max(sizes))}",
        f"Seat {first} led {ahead[first]}, seat {second} led {ahead[second]}, "
        f"and {ahead[None]} were dead heats.",
    )
    if len(skews) < PRESSES or not bench.device.uses_table_pins:
        return None
    return replace(bench.table, resolution_us=min(100_000, max(sizes) // US + 2))
