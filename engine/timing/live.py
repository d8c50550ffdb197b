"""A game in real time, where edges come late and lamps cannot wait.

Two copies of the game run. `settled` trails the clock, hears each press once and in order, and
gives the events that count. `ahead` is `settled` plus the presses heard so far, made afresh on
each update; lamps and screen follow it. So a late edge needs no undoing: the next `ahead` is
simply different, and a card that it had flipped is back on its stack.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Generic, Protocol, TypeVar

from ratscrew.engine.events import Command, Event
from ratscrew.engine.game.dealer import Dealer
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.timing.debounce import Press


class Machine(Protocol):
    @property
    def events(self) -> list[Event]: ...
    def advance(self, until_ns: int) -> None: ...
    def press(self, t_ns: int, seats: Sequence[int]) -> None: ...
    def command(self, command: Command) -> None: ...


M = TypeVar("M", Dealer, Referee)


def feed(machine: Machine, presses: Iterable[Press], commands: Iterable[Command]) -> None:
    """Apply presses and commands in time order. At one instant, commands go first."""
    moves: list[Press | Command] = [*commands, *presses]
    for t_ns, together in groupby(sorted(moves, key=lambda m: m.t_ns), key=lambda m: m.t_ns):
        machine.advance(t_ns)
        seats = []
        for move in together:
            if isinstance(move, Press):
                seats.append(move.seat)
            else:
                machine.command(move)
        if seats:
            machine.press(t_ns, seats)


class Live(Generic[M]):
    def __init__(self, machine: M, start_ns: int) -> None:
        self.settled: M = machine
        self.ahead: M = machine.clone()
        self._start_ns = start_ns
        self._commands: list[Command] = []
        self._unsettled: list[Press] = []

    def command(self, command: Command) -> None:
        self._commands.append(command)

    def update(self, reading: Reading, seats: Iterable[int]) -> list[Event]:
        """Take in these seats' presses, and return the events that have become final."""
        seats = set(seats)

        def ours(presses: list[Press]) -> list[Press]:
            return [p for p in presses if p.seat in seats and p.t_ns >= self._start_ns]

        due = [command for command in self._commands if command.t_ns < reading.settled_ns]
        self._commands = [c for c in self._commands if c.t_ns >= reading.settled_ns]
        self._unsettled = ours(reading.unsettled)
        feed(self.settled, ours(reading.settled), due)
        self.settled.advance(reading.settled_ns)
        self.ahead = self.settled.clone()
        feed(self.ahead, self._unsettled, self._commands)
        self.ahead.advance(reading.now_ns)
        return self._drain()

    def close(self, last: Command) -> list[Event]:
        """Settle what has been heard, without waiting for late edges."""
        feed(self.settled, self._unsettled, [*self._commands, last])
        self._unsettled, self._commands = [], []
        return self._drain()

    def _drain(self) -> list[Event]:
        events = self.settled.events.copy()
        self.settled.events.clear()
        return events
