"""The wiring check. Its steps are generators that yield whenever they are waiting."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from statistics import median

from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.inbox import Inbox, Key, Noisy
from ratscrew.controller.outputs.view import Row, Rows, SeatView, View
from ratscrew.engine.timing.buttons import HOST
from ratscrew.engine.timing.debounce import RELEASE_NS, Line, Press
from ratscrew.engine.units import MS, plural, span

REST_NS = 1500 * MS
AFTER_NS = 300 * MS
WORN_NS = 10 * MS
SKEW_PRESSES = 20
SILENT_SEATS = 3  # after this many in a row, the rest are taken to be unwired
NOISE_CURE = "Tighten its wires; fit a twisted pair and a pull-up."
Edges = dict[int, list[tuple[int, bool]]]


def _presses(edges: list[tuple[int, bool]], resting: bool, now_ns: int) -> list[int]:
    """When the line left its resting level, through the game's own debounce."""
    line = Line(0)
    for t_ns, down in edges:
        line.add(t_ns, down != resting)
    return [change.t_ns for change in line.settle(now_ns) if isinstance(change, Press)]


def _bounce(edges: list[tuple[int, bool]], from_ns: int) -> tuple[int, int]:
    """How long the contact took to settle, and in how many edges."""
    times = [from_ns]
    for t_ns, _ in edges:
        if 0 < t_ns - times[-1] < RELEASE_NS:
            times.append(t_ns)
    return times[-1] - from_ns, len(times)


class Checkup:
    def __init__(
        self,
        inbox: Inbox,
        device: Device,
        table: TableFile,
        seats: tuple[int, ...],
        wait_ns: int,
        say: Callable[[str], None],
    ) -> None:
        self._inbox, self._device, self._table = inbox, device, table
        self._seats, self._wait_ns, self._say = seats, wait_ns, say
        self._down: dict[int, bool] = {}
        self._resting: dict[int, bool] = {}
        self._closed: set[int] = set()  # down before anyone pressed
        self._noisy: set[int] = set()
        self._answers: dict[int, int] = {}  # by lamp, the line whose button was pressed
        self._tags: dict[int, str] = {}
        self._key = ""
        self.view, self.seen = View(), table
        self.faults, self.agreed = 0, False

    def wiring(self, ask_to_write: str | None) -> Iterator[None]:
        """With a path, asks before agreeing to write the table file; with None, just agrees."""
        yield from self._rest()
        silent: list[int] = []
        for seat in self._seats:
            yield from self._try(seat)
            silent = [] if seat in self._answers else [*silent, seat]
            if len(silent) == SILENT_SEATS:
                break
        self._device.light(frozenset())
        last = max(self._answers, default=0)
        for seat in self._seats:
            if seat not in self._answers:
                self._unanswered(seat, last)
        answered = f"{plural(len(self._answers), 'seat')} answered"
        self._ask(answered, f"Found {plural(self.faults, 'fault')}.")
        if self._answers:
            self.seen = self._as_seen(last)
            self.agreed = ask_to_write is None or (yield from self._offer(ask_to_write))

    def linger(self) -> Iterator[None]:
        """Leave the findings on the screen for a while, or until a key or button."""
        self._key = ""
        yield from self._listen(self._wait_ns, lambda edges: self._key or self._pressed(edges))

    def _ask(self, headline: str, detail: str, lit: int | None = None) -> None:
        self._say(f"{headline}{'.' * (headline[-1] != '?')} {detail}")
        lamps = frozenset({lit} if lit else ())
        self._device.light(lamps)
        seats = tuple(
            SeatView(s, self._table.seat(s).name, tag=self._tags.get(s, "")) for s in self._seats
        )
        self.view = replace(
            self.view, headline=headline, detail=detail, about=lit, seats=seats, lit=lamps
        )

    def _report(self, seat: int, tag: str, finding: str, cure: str = "") -> None:
        self._tags[seat] = tag
        self.faults += bool(cure)
        name = f"Seat {seat}" if seat else "Host button"
        self._say(f"  {name}: {finding}. {cure}".rstrip())
        rows = self.view.centre.rows if isinstance(self.view.centre, Rows) else ()
        row = Row(f"{name}: {finding}", seat=seat or None, under=cure)
        self.view = replace(self.view, centre=Rows((*rows[-4:], row)))

    def _listen(
        self, for_ns: int, done: Callable[[Edges], object] = lambda edges: False
    ) -> Generator[None, None, Edges]:
        edges: Edges = {}
        until_ns = self._inbox.clock() + for_ns
        while self._inbox.clock() < until_ns and not done(edges):
            yield
            for seat, t_ns, down, heard_ns in self._inbox.take():
                self._down[seat] = down
                if heard_ns is not None and len(edges.setdefault(seat, [])) < 5000:
                    edges[seat].append((t_ns, down))
            while self._inbox.messages:
                message = self._inbox.messages.popleft()
                if isinstance(message, Key):
                    self._key = message.name.lower()
                elif isinstance(message, Noisy):
                    for seat in sorted(set(message.seats) - self._noisy):
                        self._noisy.add(seat)
                        self._report(seat, "noisy", "noise, too fast to count", NOISE_CURE)
                elif message[0]:
                    self._say(f"  {message[0]}")
        return edges

    def _pressed(self, edges: Edges) -> dict[int, list[int]]:
        now_ns = self._inbox.clock()
        quiet = (seat for seat in edges if seat not in self._noisy)
        found = {s: _presses(edges[s], self._resting.get(s, False), now_ns) for s in quiet}
        return {seat: times for seat, times in found.items() if times}

    def _rest(self) -> Iterator[None]:
        self._ask("Hands off the buttons", "Listening for noise.")
        edges = yield from self._listen(REST_NS)
        self._resting = dict(self._down)
        self._closed = {seat for seat, down in self._down.items() if down}
        for seat in sorted(edges.keys() - self._noisy):
            if len(edges[seat]) > 100:
                self._noisy.add(seat)
            finding = f"noise, {plural(len(edges[seat]), 'edge')} with no one pressing"
            self._report(seat, "noisy", finding, NOISE_CURE)
        if self._resting.get(HOST):
            self._report(HOST, "", "stuck down", "Use the switch's COM and NO tabs.")

    def _try(self, seat: int) -> Iterator[None]:
        self._ask(
            f"Seat {seat}: press the lit button", f"If none is lit, press seat {seat}'s.", seat
        )

        def pressed_and_let_go(edges: Edges) -> bool:
            lines = self._pressed(edges)
            return any(self._down[line] == self._resting.get(line, False) for line in lines)

        edges = yield from self._listen(self._wait_ns, pressed_and_let_go)
        for line, more in (yield from self._listen(AFTER_NS)).items():
            edges.setdefault(line, []).extend(more)
        pressed = {line: times for line, times in self._pressed(edges).items() if line != HOST}
        if not pressed:
            return
        line = seat if seat in pressed else min(pressed, key=pressed.__getitem__)
        if line in self._answers.values() and line != seat:
            return  # an impatient press of a button that we already know
        self._answers[seat] = line
        self._diagnose(seat, line, edges, pressed)

    def _diagnose(self, seat: int, line: int, edges: Edges, pressed: dict[int, list[int]]) -> None:
        faults, (bounce_ns, count) = self.faults, _bounce(edges[line], pressed[line][0])
        if line != seat:
            finding = f"swapped, its button is on seat {line}'s input"
            otherwise = ", or write the table file" * self._device.uses_table_pins
            self._report(seat, "swapped", finding, f"Swap the leads{otherwise}.")
        if self._resting.get(line):
            cure = "Move the wire from NC to NO, or write the table file."
            self._report(seat, "closed", "wired normally closed", cure)
        if self._down[line] != self._resting.get(line, False):
            self._report(
                seat, "stuck", "stuck after the press", "Free the plunger, or change the switch."
            )
            self._resting[line] = self._down[line]
        if bounce_ns > WORN_NS:
            self._report(seat, "worn", f"bounces for {span(bounce_ns)}", "Change the switch.")
        for other in sorted(edges.keys() - {line, HOST} - self._noisy):
            if other in pressed:
                skew = span(abs(pressed[other][0] - pressed[line][0]))
                cure = f"Look for a short; if it is meant, run: check --skew {line},{other}"
                self._report(seat, "joined", f"also presses seat {other}, {skew} apart", cure)
            else:
                self._say(f"  Seat {other} picks up spikes from it; the game ignores those.")
        if self.faults == faults:
            bounce = f"bounce {span(bounce_ns)} in {count} edges" if count > 1 else "no bounce"
            self._report(seat, "good", f"good, {bounce}")

    def _unanswered(self, seat: int, last: int) -> None:
        if self._resting.get(seat) and seat not in self._answers.values():
            self._report(
                seat, "stuck", "stuck down", "Free the plunger, and look for a short to ground."
            )
        elif seat < last or (not last and seat == self._seats[0]):
            self._report(seat, "silent", "no press came", "Check the wires to its COM and NO tabs.")
        else:
            self._report(seat, "unused", "no press came, so taken to be unused")

    def _as_seen(self, last: int) -> TableFile:
        """Each seat keeps its lamp, and takes the button that was pressed when that lamp lit."""
        table, taken = self._table, set(self._answers.values())
        answers = self._answers if self._device.uses_table_pins else {line: line for line in taken}
        seats = list(table.seats)
        for seat in range(1, len(seats) + 1):
            if line := answers.get(seat):
                source = table.seat(line)
                closed = source.normally_closed != (line in self._closed)
                seats[seat - 1] = replace(
                    table.seat(seat), button=source.button, pull=source.pull, normally_closed=closed
                )
            elif seat in taken:
                seats[seat - 1] = replace(table.seat(seat), button=None)
        return replace(table, seats=tuple(seats), listed=max(last, table.listed or 0))

    def _offer(self, path: str) -> Generator[None, None, bool]:
        self._key = ""
        self._ask(f"Write this to {path}?", "Yes: press a button twice, or y. No: wait, or n.")

        def answered(edges: Edges) -> bool:
            twice = any(len(times) > 1 for times in self._pressed(edges).values())
            return twice or self._key in ("y", "n", "escape")

        edges = yield from self._listen(self._wait_ns, answered)
        return answered(edges) and self._key not in ("n", "escape")

    def skew(self, first: int, second: int) -> Iterator[None]:
        """Two inputs on one switch should agree. What they differ by is the table's own error."""
        yield from self._rest()
        self._ask(
            f"Press the shared button {SKEW_PRESSES} times",
            f"It goes to seats {first} and {second}.",
            first,
        )
        skews: list[int] = []
        while len(skews) < SKEW_PRESSES:
            edges = yield from self._listen(
                self._wait_ns, lambda e: {first, second} <= self._pressed(e).keys()
            )
            pressed = self._pressed(edges)
            if first not in pressed or second not in pressed:
                break
            skews.append(pressed[second][0] - pressed[first][0])
            yield from self._listen(
                self._wait_ns, lambda _: not any(self._down.get(s) for s in (first, second))
            )
            yield from self._listen(3 * RELEASE_NS)
        if not skews:
            self._report(
                first, "silent", "no press reached both inputs", "Wire both to the switch's NO tab."
            )
            return
        ahead = Counter(first if skew > 0 else second if skew else None for skew in skews)
        sizes = [abs(skew) for skew in skews]
        self._ask(
            f"Skew over {len(skews)} presses: median {span(round(median(sizes)))}, "
            f"worst {span(max(sizes))}",
            f"Seat {first} led {ahead[first]}, seat {second} led {ahead[second]}, "
            f"and {ahead[None]} were dead heats.",
        )
