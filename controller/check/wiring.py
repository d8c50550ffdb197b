"""Each seat in turn: its lamp lights, and we see which button answers, and how."""

from collections.abc import Generator, Iterator
from dataclasses import replace

from ratscrew.controller.check.bench import Bench, Edges
from ratscrew.controller.files.table import TableFile
from ratscrew.engine.timing.debounce import RELEASE_NS
from ratscrew.engine.timing.lines import HOST
from ratscrew.engine.units import MS, plural, span

AFTER_NS = 300 * MS
WORN_NS = 10 * MS
SILENT_SEATS = 3  # after this many in a row, the rest are taken to be unwired


def check_wiring(bench: Bench) -> Generator[None, None, TableFile | None]:
    """Returns the table as it is really wired, if any seat answered."""
    yield from bench.rest()
    closed = {line for line, down in bench.resting.items() if down}
    answers: dict[int, int] = {}  # by lamp, the line whose button was pressed
    silent = 0
    for seat in bench.seats:
        yield from _try(bench, seat, answers)
        if (silent := 0 if seat in answers else silent + 1) == SILENT_SEATS:
            break
    for seat in bench.seats:
        if seat not in answers:
            _unanswered(bench, seat, answers)
    bench.ask(f"{plural(len(answers), 'seat')} answered", f"Found {plural(bench.faults, 'fault')}.")
    return _as_seen(bench, answers, closed) if answers else None


def _try(bench: Bench, seat: int, answers: dict[int, int]) -> Iterator[None]:
    bench.ask(f"Seat {seat}: press the lit button", f"If none is lit, press seat {seat}'s.", seat)

    def pressed_and_let_go(edges: Edges) -> bool:
        return any(
            bench.down[line] == bench.resting.get(line, False) for line in bench.pressed(edges)
        )

    edges = yield from bench.listen(bench.wait_ns, pressed_and_let_go)
    for line, more in (yield from bench.listen(AFTER_NS)).items():
        edges.setdefault(line, []).extend(more)
    if pressed := {line: times for line, times in bench.pressed(edges).items() if line != HOST}:
        line = seat if seat in pressed else min(pressed, key=pressed.__getitem__)
        if line == seat or line not in answers.values():  # not an impatient press of a known one
            answers[seat] = line
            _diagnose(bench, seat, line, edges, pressed)


def _bounce(edges: list[tuple[int, bool]], from_ns: int) -> tuple[int, int]:
    """How long the contact took to settle, and in how many edges."""
    times = [from_ns]
    for t_ns, _ in edges:
        if 0 < t_ns - times[-1] < RELEASE_NS:
            times.append(t_ns)
    return times[-1] - from_ns, len(times)


def _diagnose(
    bench: Bench, seat: int, line: int, edges: Edges, pressed: dict[int, list[int]]
) -> None:
    faults, (bounce_ns, count) = bench.faults, _bounce(edges[line], pressed[line][0])
    if line != seat:
        otherwise = ", or write the table file" if bench.device.uses_table_pins else ""
        bench.report(
            seat,
            "swapped",
            f"swapped, its button is on seat {line}'s input",
            f"Swap the leads{otherwise}.",
        )
    if bench.resting.get(line):
        bench.report(
            seat,
            "closed",
            "wired normally closed",
            "Move the wire from NC to NO, or write the table file.",
        )
    if bench.down[line] != bench.resting.get(line, False):
        bench.report(
            seat, "stuck", "stuck after the press", "Free the plunger, or change the switch."
        )
        bench.resting[line] = bench.down[line]
    if bounce_ns > WORN_NS:
        bench.report(seat, "worn", f"bounces for {span(bounce_ns)}", "Change the switch.")
    for other in sorted(edges.keys() - {line, HOST} - bench.noisy):
        if other in pressed:
            skew = span(abs(pressed[other][0] - pressed[line][0]))
            cure = f"Look for a short; if it is meant, run: check --skew {line},{other}"
            bench.report(seat, "joined", f"also presses seat {other}, {skew} apart", cure)
        else:
            bench.say(f"  Seat {other} picks up spikes from it; the game ignores those.")
    if bench.faults == faults:
        bounce = f"bounce {span(bounce_ns)} in {count} edges" if count > 1 else "no bounce"
        bench.report(seat, "good", f"good, {bounce}")


def _unanswered(bench: Bench, seat: int, answers: dict[int, int]) -> None:
    if bench.resting.get(seat) and seat not in answers.values():
        bench.report(
            seat, "stuck", "stuck down", "Free the plunger, and look for a short to ground."
        )
    elif seat < max(answers, default=0) or (not answers and seat == bench.seats[0]):
        bench.report(seat, "silent", "no press came", "Check the wires to its COM and NO tabs.")
    else:
        bench.report(seat, "unused", "no press came, so taken to be unused")


def _as_seen(bench: Bench, answers: dict[int, int], closed: set[int]) -> TableFile:
    """Each seat keeps its lamp, and takes the button that was pressed when that lamp lit."""
    table, taken = bench.table, set(answers.values())
    lines = answers if bench.device.uses_table_pins else {line: line for line in taken}
    seats = list(table.seats)
    for seat in range(1, len(seats) + 1):
        if line := lines.get(seat):
            source = table.seat(line)
            inverted = source.normally_closed != (line in closed)
            seats[seat - 1] = replace(
                table.seat(seat), button=source.button, pull=source.pull, normally_closed=inverted
            )
        elif seat in taken:
            seats[seat - 1] = replace(table.seat(seat), button=None)
    return replace(table, seats=tuple(seats), listed=max(*answers, table.listed or 0))
