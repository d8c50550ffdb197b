"""Timestamped presses become verdicts and events. The caller says when each wait is over."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from enum import Enum
from typing import NamedTuple, Self

from ratscrew.engine.events import (
    Bell,
    Carried,
    Command,
    End,
    Event,
    Flip,
    Out,
    Pause,
    Penalty,
    Pile,
    Resume,
    Slap,
    Start,
)
from ratscrew.engine.game.position import Position
from ratscrew.engine.rules.cards import Card
from ratscrew.engine.rules.patterns import Pattern
from ratscrew.engine.timing.arbiter import Race, toss
from ratscrew.engine.units import MS, NEVER

GRACE_NS = 150 * MS


class Phase(Enum):
    COLLECT = "no card is up"
    BEAT = "a card is up"
    RACE = "a good slap has landed, and later hands are still coming"
    OVER = "the game has ended"


COLLECT, BEAT, RACE, OVER = Phase


class Taken(NamedTuple):
    """The last pile as it was won. `comeback` is a win by a seat that had no cards."""

    pile: Pile
    face_up: list[Card]
    patterns: list[Pattern]
    race: Race | None
    comeback: bool


class Game:
    def __init__(self, start: Start) -> None:
        carried = start.carried or Carried()
        self.start, self.rules, self.position = start, start.rules, Position(start)
        self.events: list[Event] = [start]
        self.phase = COLLECT
        self.race: Race | None = None
        self.taken: Taken | None = None
        self.penalty: Penalty | None = None  # the latest
        self.handicaps_ms: dict[int, int] = {}
        self.flips = 0
        self.flipped_ns = start.t_ns
        self.paused_ns: int | None = None
        self.overtime = carried.overtime
        self._origin_ns = start.t_ns - carried.elapsed_ms * MS  # moves on by each pause
        self._grace_until_ns = -NEVER
        self.paid: dict[int, Penalty] = {}  # for the card that is up
        self._positions: set[object] = set()

    def clone(self) -> Self:
        twin = copy(self)
        twin.position, twin.race, twin.events = self.position.clone(), copy(self.race), []
        twin._positions = self._positions.copy()
        return twin

    def elapsed_ns(self, t_ns: int) -> int:
        return (t_ns if self.paused_ns is None else self.paused_ns) - self._origin_ns

    def proceed(self, t_ns: int) -> None:
        """End the wait in hand: award the pile, end the game, or flip the next card."""
        position = self.position
        if self.phase is OVER or self.paused_ns is not None:
            return
        if self.race:
            self.call_hands(NEVER)
            self._award(t_ns, self.race.hands[0].seat, "slap")
            return
        if self.rules.minutes and self._bell_rings(t_ns) and (leader := position.leader()):
            self._end(End(t_ns, leader, "clock"))
            return
        seat = position.next_flipper()
        if self.phase is BEAT and (claim := position.claimant(seat)):
            self._award(t_ns, *claim)
        elif seat:
            self._flip(t_ns, seat)

    def _flip(self, t_ns: int, seat: int) -> None:
        position = self.position
        self._grace_until_ns = t_ns + GRACE_NS if position.patterns else t_ns
        self.events.append(Flip(t_ns, seat, position.flip(seat)))
        self.phase, self.flipped_ns, self.paid = BEAT, t_ns, {}
        self.flips += 1
        if self.rules.slap_in == "never":
            for gone in position.drop_empty(spare=seat):
                self.events.append(Out(t_ns, gone))

    def _bell_rings(self, t_ns: int) -> bool:
        if self.overtime or not 0 < self.rules.clock_ns <= t_ns - self._origin_ns:
            return False
        self.overtime = True
        self.events.append(Bell(t_ns))
        return True

    def _award(self, t_ns: int, seat: int, reason: str) -> None:
        position = self.position
        cards, face_up, patterns = len(position.pile), position.face_up, position.patterns
        comeback = reason == "slap" and not position.stacks[seat]
        gone = position.take(seat, slapped=reason == "slap")
        pile = Pile(t_ns, seat, reason, position.counts(), cards)
        self.taken = Taken(pile, face_up, patterns, self.race, comeback)
        self.phase, self.race = COLLECT, None
        self.events.append(pile)
        for other in gone:
            self.events.append(Out(t_ns, other))
        if winner := position.winner():
            self._end(End(t_ns, winner, self.rules.win))
        elif (self._bell_rings(t_ns) or self.overtime) and (leader := position.leader()):
            self._end(End(t_ns, leader, "clock"))
        elif reason != "slap":
            if (position := position.position()) in self._positions:
                self._end(End(t_ns, None, "endless"))
            self._positions.add(position)

    def _end(self, end: End) -> None:
        self.call_hands(NEVER)
        self.phase, self.race = OVER, None
        self.events.append(end)

    def call_hands(self, until_ns: int) -> None:
        """Give the verdict on each hand that nothing from now on can beat."""
        if self.race:
            self.events += self.race.call(until_ns)

    def press(self, t_ns: int, seats: Sequence[int]) -> None:
        """Judge all the presses that share one timestamp."""
        if self.phase is OVER:
            return
        self.call_hands(t_ns)
        for seat in toss(seats, self.start.seed, self.flips) if len(seats) > 1 else seats:
            if seat in self.position.stacks:
                self._judge(t_ns, seat)

    def _judge(self, t_ns: int, seat: int) -> None:
        position = self.position
        if not self.may_slap(seat):
            self.events.append(Slap(t_ns, seat, "ignored"))
        elif position.may_win(seat):
            self.race = self.race or Race(self.start.seed, self.flips, self.flipped_ns)
            self.race.enter(seat, t_ns, self.handicaps_ms.get(seat, 0))
            self.phase = RACE
            self._positions.clear()
        elif t_ns < self._grace_until_ns:
            self.events.append(Slap(t_ns, seat, "late"))
        elif self.race or not self.rules.in_force or len(position.out) == len(position.seats) - 1:
            self.events.append(Slap(t_ns, seat, "ignored"))
        else:
            self._positions.clear()
            self.penalty = Penalty(t_ns, seat, *position.penalise(seat), position.strikes[seat])
            self.paid = self.paid | {seat: self.penalty}  # a new dict, since clones share it
            self.events += [Slap(t_ns, seat, "false", t_ns - self.flipped_ns), self.penalty]
            if seat in position.out:
                self.events.append(Out(t_ns, seat))

    def may_slap(self, seat: int) -> bool:
        return not (
            self.phase is COLLECT
            or self.paused_ns is not None
            or seat in self.position.out
            or seat in self.position.sitting_out
            or seat in self.paid
            or (self.race and seat in self.race)
        )

    def command(self, command: Command) -> None:
        if self.phase is OVER:
            return
        if isinstance(command, End):
            self._end(command)
        elif isinstance(command, Pause) and self.paused_ns is None:
            self.paused_ns = command.t_ns
            self.events.append(command)
        elif isinstance(command, Resume) and self.paused_ns is not None:
            self._origin_ns += command.t_ns - self.paused_ns
            self.paused_ns, self.flipped_ns = None, command.t_ns
            self.events.append(command)

    def continuation(self, t_ns: int) -> Start:
        """Between piles: a start that carries on from here."""
        position, numbers = self.position, range(1, self.position.seats[-1] + 1)
        carried = Carried(
            self.elapsed_ns(t_ns) // MS,
            self.overtime,
            tuple(position.strikes.get(seat, 0) for seat in numbers),
            tuple(position.waited.get(seat, 0) for seat in numbers),
            tuple(sorted(position.out)),
            tuple(sorted(position.sitting_out)),
            tuple(sorted(position.skipping)),
        )
        stacks = tuple(tuple(position.stacks.get(seat, ())) for seat in numbers)
        return replace(self.start, first=position.turn, stacks=stacks, carried=carried)
