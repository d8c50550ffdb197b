"""Opening the kind of buttons that was asked for, or the best kind there is."""

import os

from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.board import pi_model
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.inputs.keyboard import Keyboard
from ratscrew.controller.loop.inbox import Inbox
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.rules.cards import MAX_SEATS


def open_device(
    kind: str, port: str | None, table: TableFile, players: int, inbox: Inbox, windowed: bool
) -> Device:
    """Each kind is imported only when wanted, to keep start-up quick."""
    seats = tuple(range(1, max(table.listed or MAX_SEATS, players) + 1))
    if port and kind not in ("auto", "hub"):
        raise RatscrewError(f"--port is for the hub. Remove it, or --input {kind}.")
    if kind == "auto" and os.environ.get("GPIOZERO_PIN_FACTORY") and not port:
        kind = "gpio"
    if kind in ("auto", "hub"):
        from ratscrew.controller.inputs.hub import Hub, pico_ports

        insist = kind == "hub" or port
        try:
            if insist or pico_ports():
                return Hub(inbox, table, seats, port)
        except RatscrewError as error:
            if insist:
                raise
            inbox.warn(f"Not using the Pico. {error}")
        kind = "gpio" if pi_model() else "keyboard"
    if kind == "gpio":
        from ratscrew.controller.inputs.gpio import Gpio

        if missing := [seat for seat in range(1, players + 1) if seat not in table.wired]:
            raise RatscrewError(
                f"seat {missing[0]} has no button pin. Use fewer --players, give it a pin in "
                "a table file, or use the hub."
            )
        if not table.wired:
            raise RatscrewError("no seat has a button pin. Give each one in the table file.")
        return Gpio(inbox, table, table.wired)
    if kind == "gamepad":
        from ratscrew.controller.inputs.gamepad import Gamepads

        return Gamepads(inbox, seats, windowed)
    return Keyboard(seats, table)
