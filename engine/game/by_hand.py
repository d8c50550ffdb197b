"""The pace of a game in which players turn their own cards."""

from collections.abc import Collection, Sequence

from ratscrew.engine.events import Command, Start
from ratscrew.engine.game.dealer import FLIGHT_NS, Dealer
from ratscrew.engine.game.game import BEAT
from ratscrew.engine.rules.rules import FlipBy
from ratscrew.engine.timing.lines import SHARED_FLIP, flip_line
from ratscrew.engine.units import MS, NEVER, SECOND

EARLY_NS = 150 * MS
SOONEST_NS = 250 * MS  # after the last card, on a flip button
PATIENCE_NS = 3 * SECOND
ON_ITS_WAY_NS = 500 * MS  # a hand that saw its lamp lit may land this long after it has gone out


class HandDealer(Dealer):
    """After a wait, the next card waits for its seat. `flip_buttons` have one of their own."""

    flip_buttons: Collection[int] = ()

    turned = True
    _flipper: int | None = None
    _excused: tuple[int | None, int] = (None, -NEVER)  # a seat whose lamp went out, and until when

    def step(self, t_ns: int) -> None:
        self._now_ns = max(self._now_ns, t_ns)
        super().step(t_ns)

    def _wait_until(self, t_ns: int) -> None:
        if self._flipper and not self.turned and self.ready_ns <= self._now_ns:
            self._excused = self._flipper, min(self._now_ns, self.flight_ns) + ON_ITS_WAY_NS
        self.ready_ns = t_ns
        self._flipper = seat = self.game.coming_flipper
        self.turned = seat is None or seat in self.bots
        self.due_ns = t_ns + (FLIGHT_NS if seat else 0) + (0 if self.turned else PATIENCE_NS)

    @property
    def flight_ns(self) -> int:
        return self.due_ns - FLIGHT_NS

    @property
    def awaited(self) -> int | None:
        """The seat whose press will turn the next card."""
        return None if self.turned or self.flight_ns <= self._now_ns else self._flipper

    def press(self, t_ns: int, seats: Sequence[int]) -> None:
        self._now_ns, slaps = max(self._now_ns, t_ns), []
        for line in seats:
            seat, in_time = self.awaited, t_ns >= self.ready_ns - EARLY_NS
            if line >= SHARED_FLIP:
                calm = self.game.phase is BEAT and not self.game.paid
                soon = calm and t_ns >= self.game.flipped_ns + SOONEST_NS
                if seat and line in (SHARED_FLIP, flip_line(seat)) and (in_time or soon):
                    self._turn(t_ns)
            elif line == seat and in_time and seat not in self.flip_buttons:
                self._repeats.flip(line, t_ns)
                self._turn(max(t_ns, self.ready_ns))
            elif line not in self.flip_buttons and self._was_asked(line, t_ns):
                self._repeats.flip(line, t_ns)
            else:
                slaps.append(line)
        super().press(t_ns, slaps)
        self._follow_turn(t_ns)

    def _was_asked(self, seat: int, t_ns: int) -> bool:
        """It was about to flip when the table did so for it, or stopped to show a penalty."""
        overtaken = seat == self._flipper and not self.turned and t_ns >= self.flight_ns
        excused = seat == self._excused[0] and t_ns < self._excused[1]
        return (overtaken or excused) and not self.game.position.may_win(seat)

    def _turn(self, t_ns: int) -> None:
        self.ready_ns, self.due_ns, self.turned = t_ns, t_ns + FLIGHT_NS, True

    def command(self, command: Command) -> None:
        self._now_ns = max(self._now_ns, command.t_ns)
        super().command(command)
        self._follow_turn(command.t_ns)

    def _follow_turn(self, t_ns: int) -> None:
        """A penalty, or someone's leaving, may pass the turn to another seat."""
        if self.ready_ns != NEVER and self.game.coming_flipper != self._flipper:
            self._wait_until(max(self.ready_ns, t_ns))


def dealer_for(start: Start) -> type[Dealer]:
    return HandDealer if start.rules.flip == FlipBy.HAND else Dealer
