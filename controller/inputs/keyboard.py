"""One key a seat. Keys have no timestamps, so those read together are a dead heat."""

import os
import select
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.inbox import Inbox, Key
from ratscrew.engine.timing.buttons import HOST
from ratscrew.engine.timing.debounce import CONFIRM_NS

if TYPE_CHECKING:
    import pygame

POLLED = "no true timestamps: presses read together are a dead heat"
_SEQUENCES = {"\x1b[A": "up", "\x1b[B": "down", "\x1b[C": "right", "\x1b[D": "left"}
_SEQUENCES |= {"\x1b": "escape", "\n": "return", "\x7f": "backspace", " ": "space"}


class Switches:
    """Clean edges for buttons that are polled, where a quick tap may begin and end in one poll."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._down_ns: dict[int, int] = {}

    def set(self, seat: int, down: bool, t_ns: int) -> None:
        if down and seat not in self._down_ns:
            self._down_ns[seat] = t_ns
            self._inbox.edge(seat, t_ns, True)
        elif not down and seat in self._down_ns:
            self._inbox.edge(seat, max(t_ns, self._down_ns.pop(seat) + 2 * CONFIRM_NS), False)


class Keyboard(Device):
    description, timing = "keyboard", POLLED
    has_keys = needs_polling = True

    def __init__(self, seats: tuple[int, ...], table: TableFile) -> None:
        self.seats = seats
        self.seat_keys = {table.seat(seat).key: seat for seat in seats}


class Keys:
    """Routes keys: to seats, to the host button (Space), or to the scene."""

    def __init__(self, inbox: Inbox, device: Device) -> None:
        self._inbox, self._switches = inbox, Switches(inbox)
        self._seats = {"space": HOST} | (device.seat_keys if isinstance(device, Keyboard) else {})
        self.typing = False  # a page is taking text, so letters are not seats

    def key(self, name: str, text: str, down: bool, t_ns: int) -> None:
        seat = self._seats.get(name)
        if seat is not None and not (down and self.typing):
            self._switches.set(seat, down, t_ns)
        elif down:
            named = "return" if name == "enter" else name
            self._inbox.post(Key(text if text and text.isprintable() else named))

    def from_window(self, events: Sequence["pygame.Event"], t_ns: int) -> None:
        import pygame

        for event in events:
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                down, text = event.type == pygame.KEYDOWN, getattr(event, "unicode", "")
                self.key(pygame.key.name(event.key), text, down, t_ns)


class TerminalKeys:
    """Keys from the terminal. It cannot tell when one is let go, so each is a tap."""

    @staticmethod
    def available() -> bool:
        """A background job that touched its terminal would be stopped."""
        try:
            return os.name == "posix" and os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
        except (OSError, ValueError, AttributeError):
            return False

    def __init__(self, keys: Keys) -> None:
        import termios
        import tty

        self._keys, self._fd = keys, sys.stdin.fileno()
        self._before = termios.tcgetattr(self._fd)
        tty.setcbreak(self._fd)

    def poll(self, t_ns: int) -> None:
        if not select.select([self._fd], [], [], 0)[0]:
            return
        typed = ""
        with suppress(OSError):
            typed = os.read(self._fd, 256).decode(errors="ignore")
        while typed:
            known = (pair for pair in _SEQUENCES.items() if typed.startswith(pair[0]))
            text, name = next(known, (typed[0], typed[0].lower()))
            if text == "\x1b" and len(typed) > 1:
                return  # a key that we have no use for, not Esc
            typed = typed[len(text) :]
            for down in (True, False):
                self._keys.key(name, text, down, t_ns)

    def close(self) -> None:
        import termios

        with suppress(termios.error):
            termios.tcsetattr(self._fd, termios.TCSAFLUSH, self._before)
