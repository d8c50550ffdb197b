"""The real party on gpiozero's mock pins and a virtual clock, for tests and scripts."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar
from unittest.mock import patch

import gpiozero
from gpiozero.pins.mock import MockFactory

from ratscrew.controller.commands.cli import parse
from ratscrew.controller.commands.play import begin, plan_evening
from ratscrew.controller.files.records import Recorder
from ratscrew.controller.inputs.choose import open_device
from ratscrew.controller.loop.inbox import Inbox, Key, Shown
from ratscrew.controller.loop.loop import Loop
from ratscrew.controller.outputs.view import View
from ratscrew.engine.events import Event, Flip, Slap
from ratscrew.engine.units import MS, SECOND

E = TypeVar("E")


class Rig:
    """Seats are pressed through their pins; with `--input keyboard`, through the inbox."""

    def __init__(
        self, *flags: str, frame_ms: float = 0, keep_events: bool = True, mock: bool = True
    ) -> None:
        self.now_ns = self._wake_ns = 1000 * SECOND
        self.events: list[Event] = []
        self.frame_ms = frame_ms
        self.flipped_ns, self.flips = 0, 0
        self.on_view: Callable[[View], None] = lambda view: None
        self._frame: Shown | None = None
        self._stack = stack = ExitStack()
        self.pins = MockFactory()
        stack.enter_context(patch("gpiozero.pins.mock.monotonic", lambda: self.now_ns / SECOND))
        stack.enter_context(patch.object(gpiozero.Device, "pin_factory", self.pins))
        if mock:
            stack.enter_context(patch.dict(os.environ, GPIOZERO_PIN_FACTORY="mock"))
        args = parse(flags)
        self.inbox = inbox = Inbox(lambda: self.now_ns)
        self.evening = evening = plan_evening(args, inbox.warn, lambda job: job())
        players = len(evening.joined)
        try:
            self.device = open_device(
                args.input or "auto", None, evening.table, players, inbox, True
            )
        except BaseException:
            stack.close()
            raise
        stack.callback(self.device.close)
        recorder = Recorder(args.record, inbox.warn, sync=False)
        stack.callback(recorder.close)
        outputs: list[Callable[[Event], None]] = [recorder.write]
        outputs += [self.events.append] if keep_events else []
        self.party = Loop(evening, inbox, self.device, outputs, lambda job: job())
        begin(self.party, self.device, inbox)
        self.wait(ms=1)

    def cut_power(self) -> None:
        self._stack.close()

    def close(self) -> None:
        self.party.finish()
        self._stack.close()

    @property
    def view(self) -> View:
        return self.party.view

    @property
    def lit_lamps(self) -> list[int]:
        seats = self.evening.table.seat
        return [seat for seat in self.device.seats if self.pins.pin(seats(seat).lamp).state]

    @property
    def verdicts(self) -> list[tuple[int, str]]:
        return [(slap.seat, slap.verdict) for slap in self.all(Slap)]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def wait(self, ms: float = 0, s: float = 0) -> None:
        until_ns = self.now_ns + round(ms * MS + s * SECOND)
        while True:
            if self._frame and self._frame.t_ns <= self.now_ns:
                self.inbox.post(self._frame)
                self.flipped_ns, self.flips, self._frame = self._frame.t_ns, self.flips + 1, None
            if self.inbox.wake.is_set() or self._wake_ns <= self.now_ns:
                self.inbox.wake.clear()
                self._wake_ns = self.party.tick()
                self.on_view(self.view)
                if self.view.cue and not self._frame:
                    self._frame = Shown(self.view.cue, self.now_ns + round(self.frame_ms * MS))
                    continue
            if self.now_ns >= until_ns:
                return
            frame_ns = self._frame.t_ns if self._frame else until_ns
            self.now_ns = max(self.now_ns + 1, min(until_ns, self._wake_ns, frame_ns))

    def until(self, done: Callable[[], object], s: float = 60) -> None:
        give_up_ns = self.now_ns + s * SECOND
        while not done():
            assert self.now_ns < give_up_ns, f"still waiting, at: {self.view.headline}"
            self.wait(ms=20)

    def flip(self, count: int = 1) -> None:
        """Wait for this many more cards."""
        wanted = self.flips + count
        self.until(lambda: self.flips >= wanted, s=20 * count)

    def flipped(self) -> list[str]:
        return [str(flip.card) for flip in self.all(Flip)]

    def button(self, seat: int, down: bool) -> None:
        table = self.evening.table
        if self.device.has_keys:
            self.inbox.edge(seat, self.now_ns, down)
            return
        pin = self.pins.pin(table.seat(seat).button if seat else table.host_button)
        pin.drive_low() if down else pin.drive_high()

    def press(self, seat: int, at_ms: float, heard_ms: float = 0) -> None:
        """A 30 ms press this long after the last flip, whose edges arrive `heard_ms` late."""
        t_ns = self.flipped_ns + round(at_ms * MS)
        self.wait(ms=max(0, t_ns - self.now_ns + heard_ms * MS) / MS)
        self.inbox.edge(seat, t_ns, True)
        self.inbox.edge(seat, t_ns + 30 * MS, False)

    def slap(self, *seats: int, apart_ms: float = 0) -> None:
        for seat in seats:
            self.button(seat, True)
            self.wait(ms=apart_ms) if apart_ms else None
        self.wait(ms=40)
        for seat in seats:
            self.button(seat, False)

    def race(self, *seats: int, apart_ms: float = 30) -> list[int]:
        """Slap, and wait for the referee to re-arm. Returns the lamps that the slap lit."""
        self.slap(*seats, apart_ms=apart_ms)
        lit = self.lit_lamps
        self.wait(s=2)
        return lit

    def tap(self, seat: int) -> None:
        self.slap(seat)
        self.wait(ms=200)

    def hold(self, seat: int, s: float = 1) -> None:
        self.button(seat, True)
        self.wait(s=s)
        self.button(seat, False)
        self.wait(ms=200)

    def choose(self, seat: int, *labels: str) -> None:
        """Tap through the open menu to each item in turn, and hold to choose it."""
        for label in labels:
            for _ in range(30):
                menu = self.party.scene.menu
                assert menu, f"no menu is open, at: {self.view.headline}"
                if menu.item.label == label:
                    break
                self.tap(seat)
            else:
                raise AssertionError(f"{label} is not in the menu")
            self.hold(seat)

    def type(self, *keys: str) -> None:
        for key in keys:
            self.inbox.post(Key(key))
            self.wait(ms=20)
