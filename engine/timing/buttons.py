"""All the buttons together: which presses are final, and which buttons misbehave."""

from collections import deque
from typing import NamedTuple

from ratscrew.engine.events import Fault
from ratscrew.engine.timing.debounce import LATE_NS, Line, Press, Release
from ratscrew.engine.units import NEVER, SECOND, span

HOST = 0  # the optional host button is a line like any other, but never a seat
STUCK_NS = 8 * SECOND
BEHAVED_NS = 1 * SECOND
MOST_WAITING_EDGES = 500
MOST_EDGES_A_PRESS = 400
# Two drumming hands stay under 20 presses a second.
MOST_PRESSES, MOST_PRESSES_NS = 40, 2 * SECOND


class Reading(NamedTuple):
    """No press dated before `settled_ns` is still to come; `unsettled` ones may yet change."""

    now_ns: int
    settled_ns: int
    settled: list[Press]
    unsettled: list[Press]
    releases: list[Release]


class _Button:
    def __init__(self, seat: int) -> None:
        self.line = Line(seat)
        self.last_edge = (-NEVER, False)
        self.noisy_ns = -NEVER
        self.edges = 0  # since the line was last at rest
        self.recent: deque[int] = deque(maxlen=MOST_PRESSES)


class Buttons:
    def __init__(self) -> None:
        self._buttons: dict[int, _Button] = {}
        self._confirmed: list[Press] = []
        self._last_late_ns = self.last_edge_ns = -NEVER
        self.set_aside: dict[int, str] = {}
        self.faults: list[Fault] = []

    def _button(self, seat: int) -> _Button:
        if seat not in self._buttons:
            self._buttons[seat] = _Button(seat)
        return self._buttons[seat]

    def edge(self, seat: int, t_ns: int, down: bool, heard_ns: int) -> None:
        button = self._button(seat)
        button.last_edge = max(button.last_edge, (t_ns, down))
        if seat in self.set_aside:
            return
        self.last_edge_ns = heard_ns
        if heard_ns - t_ns > LATE_NS and heard_ns - self._last_late_ns > SECOND:
            self._last_late_ns = heard_ns
            self.faults.append(Fault(t_ns, f"an edge came {span(heard_ns - t_ns)} late", seat))
        button.line.add(t_ns, down)
        button.edges += 1
        if button.line.backlog > MOST_WAITING_EDGES:
            self._put_aside(seat, "chattering", heard_ns)

    def level(self, seat: int, t_ns: int, down: bool) -> None:
        """Where a line stands, when the edge that put it there was not seen."""
        button = self._button(seat)
        if button.last_edge[1] != down:
            button.last_edge = (t_ns, down)
            if seat not in self.set_aside:
                button.line.level(down, t_ns)

    def chatters(self, seat: int, now_ns: int) -> None:
        """The device says so, in place of sending the edges."""
        button = self._button(seat)
        button.noisy_ns = now_ns
        if seat not in self.set_aside:
            self._put_aside(seat, "chattering", now_ns)

    def read(self, now_ns: int) -> Reading:
        settled_ns = horizon_ns = now_ns - LATE_NS
        unsettled: list[Press] = []
        releases: list[Release] = []
        for seat, button in self._buttons.items():
            for change in button.line.settle(horizon_ns):
                if isinstance(change, Press):
                    self._confirmed.append(change)
                    button.recent.append(change.t_ns)
                else:
                    releases.append(change)
                    button.edges = 0
            self._examine(seat, button, now_ns)
            settled_ns = min(settled_ns, button.line.undecided_ns)
            unsettled += button.line.peek(now_ns)
        settled = sorted(press for press in self._confirmed if press.t_ns < settled_ns)
        self._confirmed = [press for press in self._confirmed if press.t_ns >= settled_ns]
        unsettled = sorted(unsettled + self._confirmed)
        return Reading(now_ns, settled_ns, settled, unsettled, sorted(releases))

    def confirm_ns(self, now_ns: int) -> int:
        """The next moment at which a press may count with no further edge."""
        return min((b.line.confirm_ns(now_ns) for b in self._buttons.values()), default=NEVER)

    def _examine(self, seat: int, button: _Button, now_ns: int) -> None:
        held_ns, recent = button.line.held_since_ns, button.recent
        if seat in self.set_aside:
            last_ns, down = button.last_edge
            if not down and now_ns - max(last_ns, button.noisy_ns) >= BEHAVED_NS:
                del self.set_aside[seat]
        elif button.line.resting:
            button.edges = 0
        elif held_ns is not None and now_ns - held_ns >= STUCK_NS:
            self._put_aside(seat, "stuck", now_ns)
        elif button.edges > MOST_EDGES_A_PRESS or (
            len(recent) == MOST_PRESSES and recent[-1] - recent[0] < MOST_PRESSES_NS
        ):
            self._put_aside(seat, "chattering", now_ns)

    def _put_aside(self, seat: int, why: str, now_ns: int) -> None:
        button = self._buttons[seat]
        button.line.forget()
        button.recent.clear()
        button.edges = 0
        self.set_aside[seat] = why
        self.faults.append(Fault(now_ns, f"the button is {why}", seat))
