"""The Pico button hub on a serial port."""

import errno
import threading
from contextlib import suppress

import serial
from serial.tools import list_ports

from ratscrew.controller.files.table import TableFile
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.inputs.hub_link import SEATS, HubLink, HubReset
from ratscrew.controller.loop.inbox import Inbox, Link
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.units import MS, SECOND

PICO_IDS = (0x2E8A, 0x0005)  # Raspberry Pi; MicroPython on a Pico or Pico 2
GREETING_NS = 2 * SECOND
MUTE_NS = 600 * MS
LAMPS_AGAIN_NS = 400 * MS
RETRY_S = 0.25


def pico_ports() -> list[str]:
    return sorted(p.device for p in list_ports.comports() if (p.vid, p.pid) == PICO_IDS)


def ports_to_try(port: str | None) -> list[str]:
    if ports := [port] if port else pico_ports():
        return ports
    raise RatscrewError(
        "found no Pico running MicroPython on USB. Plug it in with a data cable, or give --port."
    )


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, 115200, timeout=0.004, write_timeout=0.3, exclusive=True)
    except Exception as error:  # pyserial lets termios errors through, as well as its own
        number = getattr(error, "errno", None)
        if number == errno.ENOENT:
            cure = "does not exist. Plug the hub in, or give the right --port."
        elif number in (errno.EACCES, errno.EPERM):
            cure = "is forbidden. Run: sudo usermod -aG dialout $USER, then log in again."
        elif number in (errno.EBUSY, errno.EAGAIN):
            cure = "is busy. Close the other ratscrew, Thonny or terminal that has it open."
        else:
            cure = f"cannot be opened as a serial port ({error}). Give the right --port."
        raise RatscrewError(f"{name} {cure}") from None


class Hub(Device):
    timing, exact = "stamped by the hub, all buttons at once, every microsecond", True

    def __init__(
        self, inbox: Inbox, table: TableFile, seats: tuple[int, ...], port: str | None
    ) -> None:
        self.seats, self._inbox, self._wanted = seats, inbox, port
        self._inverted = frozenset(s for s in SEATS if table.seat(s).normally_closed)
        self._active_low = sum(1 << s - 1 for s in SEATS if table.seat(s).lamp_active_low)
        self._lamps = self._active_low
        self._stop, self._changed = threading.Event(), threading.Event()
        self._closing = threading.Lock()
        self._port, self._link = self._connect()
        self.description = f"Pico hub on {self._port.name}"
        self._thread = threading.Thread(target=self._run, name="hub", daemon=True)
        self._thread.start()

    def _connect(self) -> tuple[serial.Serial, HubLink]:
        errors, names = [], ports_to_try(self._wanted)
        for name in names:
            try:
                return self._greet(name, min(GREETING_NS, 2 * GREETING_NS // len(names)))
            except RatscrewError as error:
                errors.append(error)
        raise errors[0]

    def _greet(self, name: str, patience_ns: int) -> tuple[serial.Serial, HubLink]:
        port, link = open_port(name), HubLink(self._inbox, self._inverted)
        until_ns = self._inbox.clock() + patience_ns
        cause = "no hub answers there. Install the firmware: ratscrew hub flash"
        try:
            while self._inbox.clock() < until_ns and not self._stop.is_set():
                self._exchange(port, link)
                if link.ready:
                    port.timeout = 0.04
                    return port, link
        except RatscrewError as error:
            cause = str(error)
        except Exception:  # reset or unplugged in mid-greeting
            pass
        port.close()
        raise RatscrewError(f"{name}: {cause}")

    def _exchange(self, port: serial.Serial, link: HubLink) -> None:
        if data := link.outgoing(self._inbox.clock()):
            port.write(data)
        data = port.read(max(1, port.in_waiting))
        link.incoming(data, self._inbox.clock())

    def _run(self) -> None:
        while not self._stop.is_set():
            try:
                cause = self._serve(self._port, self._link)
            except HubReset:
                cause = "The button hub was reset"
            except Exception:
                cause = "The button hub was unplugged"
            with suppress(OSError):
                self._port.write(b"LAMPS %03x\n" % self._active_low)
            with self._closing, suppress(OSError):
                self._port.close()
            if cause:
                self._inbox.post(Link(f"{cause}. Play goes on when it is back."))
                self._reconnect()

    def _serve(self, port: serial.Serial, link: HubLink) -> str:
        again_ns = 0
        while not self._stop.is_set():
            now_ns = self._inbox.clock()
            if self._changed.is_set() or now_ns >= again_ns:
                self._changed.clear()
                again_ns = now_ns + LAMPS_AGAIN_NS
                port.write(b"LAMPS %03x\n" % self._lamps)
            self._exchange(port, link)
            if now_ns - link.heard_ns > MUTE_NS:
                return "The button hub stopped answering"
        return ""

    def _reconnect(self) -> None:
        while not self._stop.wait(RETRY_S):
            with suppress(RatscrewError):
                self._port, self._link = self._connect()
                self._inbox.post(Link(""))
                return

    def light(self, seats: frozenset[int]) -> None:
        self._lamps = sum(1 << seat - 1 for seat in seats) ^ self._active_low
        self._changed.set()
        if self._closing.acquire(blocking=False):  # closing a dead port can be slow
            with suppress(OSError):
                self._port.cancel_read()
            self._closing.release()

    def close(self) -> None:
        self._stop.set()
        self._thread.join(2)
        self._port.close()
