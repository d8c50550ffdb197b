"""The party in real time: one thread judges and lights lamps; the main one draws and reads keys."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.inputs.keyboard import Keys, TerminalKeys
from ratscrew.controller.loop.inbox import Inbox, Shown
from ratscrew.controller.loop.loop import Loop
from ratscrew.controller.outputs.terminal import Terminal, say
from ratscrew.controller.outputs.view import View
from ratscrew.engine.units import SECOND

if TYPE_CHECKING:
    from ratscrew.controller.outputs.screen.window import Window

POLL_S = 0.05
# Python lets a busy thread keep the interpreter for 5 ms, which is too long for a lamp to wait.
SWITCH_INTERVAL_S = 0.0003


@contextmanager
def stop_on_signals() -> Iterator[list[int]]:
    """Signals only ask for a stop, by joining the list, so every exit puts the lamps out."""
    received: list[int] = []
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"):
                number = getattr(signal, name, None)
                if number and (name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN):
                    before = signal.signal(number, lambda number, _: received.append(number))
                    stack.callback(signal.signal, number, before)
        yield received


def open_window(display: str, table: TableFile, stack: ExitStack) -> "Window | None":
    if display == "none":
        return None
    from ratscrew.controller.outputs.screen.window import Window

    window = Window([seat.colour for seat in table.seats], display)
    stack.callback(window.close)
    return window


class Console:
    """The main thread's side: a window or the terminal, and the keys that come with either."""

    def __init__(
        self, inbox: Inbox, device: Device, window: "Window | None", stack: ExitStack
    ) -> None:
        self._inbox, self._device, self._window = inbox, device, window
        self.keys, self.terminal = Keys(inbox, device), Terminal()
        self.show = (window or self.terminal).show
        self._typed = TerminalKeys(self.keys) if not window and TerminalKeys.available() else None
        if self._typed:
            stack.callback(self._typed.close)

    def poll(self) -> bool:
        """Read the keys. False once the window has been closed."""
        events = self._window.events() if self._window else []
        t_ns = self._inbox.clock()
        self._device.poll(events, t_ns)
        if self._typed:
            self._typed.poll(t_ns)
        if events:
            self.keys.from_window(events, t_ns)
        return not (self._window and self._window.closed)


def run(
    party: Loop,
    inbox: Inbox,
    device: Device,
    console: Console,
    stopped: Callable[[], object],
    sound: Callable[[str], None] = lambda name: None,
) -> None:
    changed, stop = threading.Event(), threading.Event()
    failure: list[BaseException] = []

    def judge() -> None:
        try:
            while not party.finished and not stop.is_set():
                inbox.wake.clear()
                before, wake_ns = party.view, party.tick()
                if party.view is not before or party.sounds or party.warnings:
                    changed.set()
                inbox.wake.wait(max(0, wake_ns - inbox.clock()) / SECOND)
        except BaseException as error:
            failure.append(error)
        finally:
            stop.set()
            party.finish()

    def catch_up() -> None:
        view = party.view
        console.show(view)
        if view.cue:
            inbox.post(Shown(view.cue, inbox.clock()))
        while party.sounds:
            sound(party.sounds.popleft())
        while party.warnings:
            say(f"ratscrew: {party.warnings.popleft()}", error=True)
        console.keys.typing = view.typing

    interval_s = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    thread = threading.Thread(target=judge, name="judge", daemon=True)
    thread.start()
    try:
        while not stop.is_set() and not stopped() and console.poll():
            changed.clear()
            catch_up()
            changed.wait((device.needs_polling and party.scene.poll_s) or POLL_S)
    finally:
        stop.set()
        inbox.wake.set()
        thread.join()
        sys.setswitchinterval(interval_s)
    console.terminal.show(View())  # the last lines
    if failure:
        raise failure[0]
