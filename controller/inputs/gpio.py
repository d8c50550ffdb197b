"""Buttons and lamps on the Pi's pins, real or mock, through gpiozero."""

import fcntl
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Any

from gpiozero import InputDevice, OutputDevice

from ratscrew.controller.files.folders import data_folder
from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.board import open_pins
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.inbox import Inbox
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.timing.buttons import HOST
from ratscrew.engine.units import SECOND

TAKEN = (
    "the pins are taken by another copy of ratscrew or another program. Stop it first "
    "(if it starts at boot: sudo systemctl stop ratscrew)."
)


class Gpio(Device):
    uses_table_pins = True

    def __init__(self, inbox: Inbox, table: TableFile, seats: tuple[int, ...]) -> None:
        self.seats, self._inbox = seats, inbox
        self._lamps: dict[int, Any] = {}
        self._failed: set[int] = set()
        self._callbacks: list[Callable[[float, int], None]] = []  # pins hold them only weakly
        with ExitStack() as self._opened:
            self._lock()
            self._pins = pins = open_pins()
            if pins.owned:
                self._opened.callback(_quietly, pins.factory.close)
            self.description, self.timing, self.exact = (
                f"GPIO ({pins.name})",
                pins.timing,
                pins.exact,
            )
            for number in seats:
                seat = table.seat(number)
                self._open_button(number, seat.button, seat.pull == "up", seat.normally_closed)
                if seat.lamp is not None:
                    self._open_lamp(number, seat.lamp, seat.lamp_active_low)
            if table.host_button is not None:
                self._open_button(HOST, table.host_button, True, False)
            self._opened = self._opened.pop_all()

    def _lock(self) -> None:
        """Only lgpio would notice a second copy by itself."""
        try:
            data_folder().mkdir(parents=True, exist_ok=True)
            file = self._opened.enter_context((data_folder() / "pins.lock").open("a"))
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise RatscrewError(TAKEN) from None
        except OSError:
            pass  # a read-only disk is no reason not to play

    def _open_button(self, seat: int, pin: int | None, pull_up: bool, inverted: bool) -> None:
        inbox, exact, down_level = self._inbox, self._pins.exact, pull_up == inverted

        # Button.when_pressed would drop the timestamp, and bounce_time would make it late.
        def changed(ticks: float, level: int) -> None:
            t_ns = round(ticks * SECOND) if exact else inbox.clock()
            inbox.edge(seat, t_ns, bool(level) == down_level)

        try:
            button = InputDevice(pin, pull_up=pull_up, pin_factory=self._pins.factory)
            self._opened.callback(_quietly, button.close)
            self._callbacks.append(changed)
            inbox.level(seat, inbox.clock(), bool(button.pin.state) == down_level)
            button.pin.edges = "both"
            button.pin.when_changed = changed
            self._opened.callback(_quietly, lambda: setattr(button.pin, "when_changed", None))
        except Exception as error:  # each pin library has errors of its own
            if "busy" in str(error).lower():
                raise RatscrewError(f"pin {pin} is busy: {TAKEN}") from None
            raise RatscrewError(
                f"cannot use pin {pin} ({error}). Give that button another pin in the table file."
            ) from None

    def _open_lamp(self, seat: int, pin: int, active_low: bool) -> None:
        try:
            lamp = OutputDevice(pin, active_high=not active_low, pin_factory=self._pins.factory)
        except Exception as error:
            self._lamp_failed(seat, error)
        else:
            self._lamps[seat] = lamp
            self._opened.callback(_quietly, lamp.close)
            self._opened.callback(_quietly, lamp.off)

    def _lamp_failed(self, seat: int, error: Exception) -> None:
        if seat not in self._failed:
            self._failed.add(seat)
            self._inbox.warn(f"Seat {seat}'s lamp failed ({error}). Play goes on without it.")

    def light(self, seats: frozenset[int]) -> None:
        # Out before on, so that two seats never seem to have won.
        for seat in sorted(self._lamps, key=seats.__contains__):
            try:
                self._lamps[seat].value = seat in seats
            except Exception as error:
                self._lamp_failed(seat, error)

    def close(self) -> None:
        self._lamps = {}
        self._opened.close()


def _quietly(act: Callable[[], object]) -> None:
    """One pin that fails to close must not leave the other lamps lit."""
    with suppress(Exception):
        act()
