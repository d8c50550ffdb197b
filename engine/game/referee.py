"""Refereeing real cards: who was first, and what the players have called."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple, Self

from ratscrew.engine.events import (
    Bell,
    Call,
    CallKind,
    Carried,
    Command,
    End,
    Event,
    OldCall,
    Pause,
    Penalty,
    Resume,
    Slap,
    Start,
    Verdict,
)
from ratscrew.engine.rules.rules import Cost
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.twins import twin_of
from ratscrew.engine.units import MS, NEVER

REARM_NS = 1500 * MS
RACES_KEPT = CALLS_CARRIED = 50
_BEFORE = -1  # the race of a call from before the game was resumed


class Foul(StrEnum):
    PEEKING = "peeking"
    HOVERING = "hovering"
    SLOW_ROLLING = "slow-rolling"


class Entry(NamedTuple):
    call: OldCall
    race: int  # the number of the last race when the call was made


class Referee:
    """Strikes and sit-outs are worked out from the calls that stand, so undoing one is exact."""

    def __init__(self, start: Start) -> None:
        self.start, self.rules = start, start.rules
        self.events: list[Event] = [start]
        self.races: tuple[Race, ...] = ()
        self._carried = carried = start.carried or Carried()
        self.entries = tuple(Entry(call, _BEFORE) for call in carried.calls)
        self.open_until_ns = -NEVER
        self._origin_ns = start.t_ns - carried.elapsed_ms * MS  # moves on by each pause
        self.rung_ns: int | None = start.t_ns if carried.overtime else None
        self.waiting = start.clock_waits  # for the players' word, or the first slap
        self.paused_ns = start.t_ns if self.waiting else None
        self._started_by_slap = False
        self.said: Call | Penalty | None = None  # the latest, for the screen
        self.over = False
        self._count = 0
        self._barred: set[int] = set()  # fixed for the length of a race

    def clone(self) -> Self:
        twin = twin_of(self)
        twin.events, twin.races = [], (*self.races[:-1], *map(twin_of, self.races[-1:]))
        return twin

    def continuation(self, t_ns: int) -> Start:
        """A start that carries on from here."""
        numbers = range(1, max(self.start.seats) + 1)
        now_ns = t_ns if self.paused_ns is None else self.paused_ns
        carried = Carried(
            max(0, now_ns - self._origin_ns) // MS,
            self.rung_ns is not None,
            tuple(map(self.strikes, numbers)),
            sitting_out=tuple(filter(self.sits_out, numbers)),
            fouls=tuple(map(self.fouls, numbers)),
            calls=tuple(entry.call for entry in self.entries[-CALLS_CARRIED:]),
        )
        return replace(self.start, carried=carried)

    @property
    def _bell_ns(self) -> int:
        return self._origin_ns + self.rules.clock_ns if self.rules.clock_ns else NEVER

    def left_ns(self, t_ns: int) -> int:
        return self._bell_ns - (t_ns if self.paused_ns is None else self.paused_ns)

    def _tally(self, kind: CallKind, seat: int, carried: tuple[int, ...]) -> int:
        now = sum((e.call.kind, e.call.seat) == (kind, seat) for e in self.entries)
        before = sum((call.kind, call.seat) == (kind, seat) for call in self._carried.calls)
        return sum(carried[seat - 1 : seat]) + now - before

    def strikes(self, seat: int) -> int:
        return self._tally(CallKind.FALSE_SLAP, seat, self._carried.strikes)

    def fouls(self, seat: int) -> int:
        return self._tally(CallKind.FOUL, seat, self._carried.fouls)

    def is_out(self, seat: int) -> bool:
        return 0 < self.rules.strikes <= self.strikes(seat)

    def called_false(self, race: Race) -> list[int]:
        calls = (entry.call for entry in self.entries if entry.race == race.number)
        return [call.seat for call in calls if call.kind == CallKind.FALSE_SLAP]

    def sits_out(self, seat: int) -> bool:
        """Until a later slap stands, or the players say that a pattern went by."""
        if self.rules.penalty != Cost.SIT_OUT:
            return False
        own = [e for e in self.entries if e.call.seat == seat and e.call.kind != CallKind.FOUL]
        since = own[-1].race if own else _BEFORE
        if since != _BEFORE:
            sitting = own[-1].call.kind == CallKind.FALSE_SLAP
        else:
            old = [c for c in self._carried.calls if c.seat == seat and c.kind != CallKind.FOUL]
            undone = old[len(own) :]
            sitting = (
                undone[0].kind == CallKind.PARDON if undone else seat in self._carried.sitting_out
            )
        return sitting and not any(
            r.number > since and not self.called_false(r) for r in self.races
        )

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
        start = self.start
        if t_ns >= self.open_until_ns:
            self._barred = {s for s in start.seats if self.is_out(s) or self.sits_out(s)}
        for seat in sorted(seats):
            if seat in self._barred or (t_ns < self.open_until_ns and seat in self.races[-1]):
                self.events.append(Slap(t_ns, seat, Verdict.IGNORED))
                continue
            if t_ns >= self.open_until_ns:
                self._call_hands(NEVER)
                self._count += 1
                race = Race(start.seed, self._count, None, start.resolution_ns)
                self.races = (*self.races[1 - RACES_KEPT :], race)
                self.open_until_ns = t_ns + REARM_NS
            if self.waiting:
                self._run_clock(t_ns)
                self._started_by_slap = True
            self.races[-1].enter(seat, t_ns, sum(start.handicaps_ms[seat - 1 : seat]))

    def _run_clock(self, t_ns: int) -> None:
        if self.paused_ns is not None:
            self._origin_ns += t_ns - self.paused_ns
        self.paused_ns, self.waiting, self._started_by_slap = None, False, False

    def command(self, command: Command) -> None:
        if self.over or not isinstance(command, End | Pause | Resume | Call):
            return
        self._call_hands(NEVER)
        self.open_until_ns = -NEVER
        self.events.append(command)
        if isinstance(command, End):
            self.over = True
        elif isinstance(command, Resume):
            self._run_clock(command.t_ns)
        elif isinstance(command, Call):
            self._hear(command)
        elif self.paused_ns is None:
            self.paused_ns = command.t_ns

    def _withdraw(self, seat: int) -> None:
        """This seat's last "slap" was only the start of a hold."""
        at = max((i for i, race in enumerate(self.races) if seat in race), default=None)
        if at is not None:
            race = twin_of(self.races[at])
            race.withdraw(seat)
            self.races = (*self.races[:at], *([race] if race.hands else []), *self.races[at + 1 :])
        if not self.races and self._started_by_slap:
            self._origin_ns = self.start.t_ns - self._carried.elapsed_ms * MS
            self.waiting, self.paused_ns = True, self.start.t_ns

    def _hear(self, call: Call) -> None:
        if call.kind == CallKind.WITHDRAW:
            self._withdraw(call.seat or 0)
            return
        self.said = call
        if call.kind == CallKind.UNDO:
            self.entries = self.entries[:-1]
        elif call.kind != CallKind.RULING and (seat := call.seat):
            slaps = (slap for race in reversed(self.races) for slap in race.slaps())
            verdict = next((slap.verdict for slap in slaps if slap.seat == seat), Verdict.IGNORED)
            race = self.races[-1].number if self.races else 0
            self.entries += (Entry(OldCall(call.kind, seat, call.detail, verdict), race),)
            if call.kind == CallKind.FALSE_SLAP:
                cost = Cost.OUT if self.is_out(seat) else self.rules.penalty
                cards = {Cost.BURN: self.rules.burn_cards, Cost.GIVE: 1}.get(cost, 0)
                self.said = Penalty(call.t_ns, seat, cost, cards, None, self.strikes(seat))
                self.events.append(self.said)
