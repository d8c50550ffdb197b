"""The loop in real time: one thread judges and lights lamps; the main one draws and reads keys."""

import gc
import logging
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from ratscrew.controller.hosting.where import Quit
from ratscrew.controller.inputs.inbox import Inbox
from ratscrew.controller.loop.console import Console
from ratscrew.controller.loop.frames import Frames
from ratscrew.controller.loop.loop import Loop
from ratscrew.controller.outputs.streams import say
from ratscrew.controller.views.view import View
from ratscrew.engine.units import MS, NEVER, SECOND

log = logging.getLogger(__name__)
POLL_NS = 50 * MS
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


def run(
    loop: Loop,
    inbox: Inbox,
    console: Console,
    stopped: Callable[[], object],
) -> None:
    changed, stop = threading.Event(), threading.Event()
    frames, warnings = Frames(inbox, console.show), loop.notices.warnings
    failure: list[BaseException] = []

    def judge() -> None:
        try:
            while not loop.director.finished and not stop.is_set():
                inbox.wake.clear()
                before = loop.view
                wake_ns = loop.tick()
                if loop.view is not before or warnings:
                    changed.set()
                inbox.wake.wait(max(0, wake_ns - inbox.clock()) / SECOND)
        except BaseException as error:
            log.exception("the judging stopped")
            failure.append(error)
        finally:
            stop.set()
            loop.go(Quit())

    interval_s = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_INTERVAL_S)
    gc.freeze()  # or a lamp could wait while the collector goes through all that has been loaded
    thread = threading.Thread(target=judge, name="judge", daemon=True)
    thread.start()
    try:
        while not stop.is_set() and not stopped() and console.poll(loop.device):
            changed.clear()
            frames.present(loop.view)
            while warnings:
                say(f"ratscrew: {warnings.popleft()}", error=True)
            poll_ns = (loop.device.needs_polling and loop.poll_ns) or POLL_NS
            frame_ns = console.window.again_ns if console.window else NEVER
            changed.wait(max(0, min(poll_ns, frame_ns - inbox.clock())) / SECOND)
    finally:
        stop.set()
        inbox.wake.set()
        thread.join()
        sys.setswitchinterval(interval_s)
        gc.unfreeze()
    console.terminal.show(View())  # the last lines
    if failure:
        raise failure[0]
