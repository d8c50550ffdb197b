"""Refereeing real cards: who was first, and what the players have called."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple, Self

from ratscrew.engine.events import (
    Bell,
    Call,
    Carried,
    Command,
    End,
    Event,
    Pause,
    Penalty,
    Resume,
    Slap,
    Start,
)
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.units import MS, NEVER

REARM_NS = 1500 * MS
RACES_KEPT = 50
FOULS = ("peeking", "hovering", "slow-rolling")


class _Entry(NamedTuple):
    call: Call
    race: int  # the number of the last race when the call was made


class Referee:
    """Strikes and sit-outs are worked out from the calls that stand, so undoing one is exact."""

    def __init__(self, start: Start) -> None:
        self.start, self.rules = start, start.rules
        self.events: list[Event] = [start]
        self.races: tuple[Race, ...] = ()
        self.entries: tuple[_Entry, ...] = ()
        self.open_until_ns = -NEVER
        self._carried = carried = start.carried or Carried()
        self._origin_ns = start.t_ns - carried.elapsed_ms * MS  # moves on by each pause
        self.rung_ns: int | None = start.t_ns if carried.overtime else None
        self.paused_ns: int | None = None
        self.said: Call | Penalty | None = None  # the latest, for the screen
        self.over = False
        self._count = 0
        self._barred: set[int] = set()  # fixed for the length of a race

    def clone(self) -> Self:
        twin = copy(self)
        twin.events, twin.races = [], (*self.races[:-1], *map(copy, self.races[-1:]))
        return twin

    def continuation(self, t_ns: int) -> Start:
        """A start that carries on from here. Calls made so far can then no longer be undone."""
        numbers = range(1, max(self.start.seats) + 1)
        now_ns = t_ns if self.paused_ns is None else self.paused_ns
        carried = Carried(
            max(0, now_ns - self._origin_ns) // MS,
            self.rung_ns is not None,
            tuple(map(self.strikes, numbers)),
            sitting_out=tuple(filter(self.sits_out, numbers)),
            fouls=tuple(map(self.fouls, numbers)),
        )
        return replace(self.start, carried=carried)

    @property
    def _bell_ns(self) -> int:
        return self._origin_ns + self.rules.clock_ns if self.rules.clock_ns else NEVER

    def left_ns(self, t_ns: int) -> int:
        return self._bell_ns - (t_ns if self.paused_ns is None else self.paused_ns)

    def calls(self, kind: str, seat: int) -> list[_Entry]:
        return [e for e in self.entries if e.call.kind == kind and e.call.seat == seat]

    def strikes(self, seat: int) -> int:
        return sum(self._carried.strikes[seat - 1 : seat]) + len(self.calls("false-slap", seat))

    def fouls(self, seat: int) -> int:
        return sum(self._carried.fouls[seat - 1 : seat]) + len(self.calls("foul", seat))

    def is_out(self, seat: int) -> bool:
        return 0 < self.rules.strikes <= self.strikes(seat)

    def called_false(self, race: Race) -> list[int]:
        calls = (entry.call for entry in self.entries if entry.race == race.number)
        return [call.seat for call in calls if call.kind == "false-slap" and call.seat]

    def sits_out(self, seat: int) -> bool:
        """Until a later slap stands, or the players say that a pattern went by."""
        calls = self.calls("false-slap", seat)
        if self.rules.penalty != "sit-out" or not (calls or seat in self._carried.sitting_out):
            return False
        since = calls[-1] if calls else _Entry(Call(self.start.t_ns, "false-slap", seat), 0)
        if any(e.call.t_ns > since.call.t_ns for e in self.calls("pardon", seat)):
            return False
        return not any(r.number > since.race and not self.called_false(r) for r in self.races)

    def advance(self, until_ns: int) -> None:
        if self.over:
            return
        if self.rung_ns is None and self.paused_ns is None and self._bell_ns <= until_ns:
            self._call_hands(self._bell_ns)
            self.rung_ns = self._bell_ns
            self.events.append(Bell(self._bell_ns))
        self._call_hands(until_ns)

    def _call_hands(self, until_ns: int) -> None:
        if self.races:
            self.events += self.races[-1].call(until_ns)

    def press(self, t_ns: int, seats: Sequence[int]) -> None:
        if self.over:
            return
        if t_ns >= self.open_until_ns:
            self._barred = {s for s in self.start.seats if self.is_out(s) or self.sits_out(s)}
        for seat in sorted(seats):
            if seat in self._barred or (t_ns < self.open_until_ns and seat in self.races[-1]):
                self.events.append(Slap(t_ns, seat, "ignored"))
                continue
            if t_ns >= self.open_until_ns:
                self._count += 1
                self.races = (*self.races[1 - RACES_KEPT :], Race(self.start.seed, self._count))
                self.open_until_ns = t_ns + REARM_NS
            self.races[-1].enter(seat, t_ns)

    def command(self, command: Command) -> None:
        if self.over:
            return
        self._call_hands(NEVER)
        self.open_until_ns = -NEVER
        self.events.append(command)
        if isinstance(command, End):
            self.over = True
        elif isinstance(command, Pause) and self.paused_ns is None:
            self.paused_ns = command.t_ns
        elif isinstance(command, Resume) and self.paused_ns is not None:
            self._origin_ns += command.t_ns - self.paused_ns
            self.paused_ns = None
        elif isinstance(command, Call):
            self._hear(command)

    def _withdraw(self) -> None:
        if self.races:
            race = copy(self.races[-1])
            race.hands = race.hands[:-1]
            self.races = (*self.races[:-1], race) if race.hands else self.races[:-1]

    def _hear(self, call: Call) -> None:
        if call.kind == "withdraw":  # the last "slap" was only the start of a hold
            self._withdraw()
            return
        self.said = call
        if call.kind == "undo":
            self.entries = self.entries[:-1]
        elif call.kind != "ruling" and call.seat:
            self.entries += (_Entry(call, self.races[-1].number if self.races else 0),)
            if call.kind == "false-slap":
                kind = "out" if self.is_out(call.seat) else self.rules.penalty
                cards = {"burn": self.rules.burn_cards, "give": 1}.get(kind, 0)
                strikes = self.strikes(call.seat)
                self.said = Penalty(call.t_ns, call.seat, kind, cards, None, strikes)
                self.events.append(self.said)
