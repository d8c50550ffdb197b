"""`ratscrew check`: runs the wiring check on the terminal, and on the screen if there is one."""

import os
import platform
import time
from argparse import Namespace
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain

from ratscrew.controller.check.checkup import Checkup
from ratscrew.controller.files.folders import replace_file, why
from ratscrew.controller.files.table import TableFile, default_table_path, load_table, table_as_toml
from ratscrew.controller.inputs.board import pi_model
from ratscrew.controller.inputs.choose import open_device
from ratscrew.controller.loop.inbox import Inbox
from ratscrew.controller.loop.run import Console, open_window, stop_on_signals
from ratscrew.controller.outputs.terminal import say
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.units import SECOND

WAIT_S = 10


def command(args: Namespace) -> int:
    path = args.table or default_table_path()
    table = (
        load_table(path) if os.path.exists(path) or (not args.save and args.table) else TableFile()
    )
    inbox = Inbox(time.monotonic_ns)
    with stop_on_signals() as signals, ExitStack() as stack:
        try:
            window = open_window(args.display or "auto", table, stack)
        except RatscrewError:
            if args.display not in (None, "auto"):
                raise
            window = None
        device = open_device(
            args.input or "auto", args.port, table, args.players or 0, inbox, bool(window)
        )
        stack.callback(device.close)
        console = Console(inbox, device, window, stack)
        seats = device.seats[: args.players or None]
        if args.skew and (len(set(args.skew)) != 2 or not set(args.skew) <= set(device.seats)):
            raise RatscrewError("--skew needs two seats that have buttons, like --skew 1,2.")
        other = f"not a Raspberry Pi ({platform.system()} {platform.machine()})"
        say(f"Board: {pi_model() or other}")
        say(f"Buttons: {device.description}\nTiming: {device.timing}")
        if device.has_keys:
            say("There is no wiring to check. For buttons, use --input gpio, hub or gamepad.")
            return 0
        checkup = Checkup(inbox, device, table, seats, round((args.wait or WAIT_S) * SECOND), say)
        steps = (
            checkup.skew(*args.skew)
            if args.skew
            else checkup.wiring(None if args.save else str(path))
        )
        if window and args.skew:
            steps = chain(steps, checkup.linger())
        for _ in steps:
            if signals or not console.poll():
                return 130
            if window:
                window.show(replace(checkup.view, status=f"{device.description}: {device.timing}"))
            time.sleep(0.005)
    if checkup.agreed:
        try:
            if os.path.exists(path):
                backup = path.with_name(path.name + ".bak")
                backup.write_bytes(path.read_bytes())
                say(f"Kept the old file as {backup}")
            replace_file(path, table_as_toml(checkup.seen))
        except OSError as error:
            raise RatscrewError(f"cannot write {path} ({why(error)}). Use --table FILE.") from None
        say(f"Wrote {path}")
    return 1 if checkup.faults else 0
