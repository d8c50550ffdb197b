"""A window that only shows something: a replay, or a chart."""

import time
from collections.abc import Callable
from contextlib import ExitStack

from ratscrew.controller.evening.evening import Evening
from ratscrew.controller.files.settings import Settings, load_settings
from ratscrew.controller.files.table import TableFile, load_table
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.inbox import Inbox
from ratscrew.controller.loop.loop import Loop
from ratscrew.controller.loop.run import Console, open_window, run, stop_on_signals
from ratscrew.controller.scenes.scene import Scene, Stage
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.rules.rules import PRESETS


def show(make_scene: Callable[[Stage], Scene], display: str) -> None:
    try:
        table, settings = load_table(None), load_settings()
    except RatscrewError:  # they only give colours here
        table, settings = TableFile(), Settings()
    inbox, device = Inbox(time.monotonic_ns), Device()
    evening = Evening(table, (), PRESETS, settings, 0, lambda changes: None)
    with stop_on_signals() as signals, ExitStack() as stack:
        console = Console(inbox, device, open_window(display, table, stack), stack)
        party = Loop(evening, inbox, device, (), lambda job: job())
        party.scene = make_scene(party)
        run(party, inbox, device, console, lambda: signals)
