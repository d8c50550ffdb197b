"""Finding and opening the serial ports of Picos."""

import errno
import re
from contextlib import suppress
from pathlib import Path

import serial
from serial.tools import list_ports

from ratscrew.controller.files.folders import data_folder, replace_file
from ratscrew.engine.errors import RatscrewError

PICO_IDS = (0x2E8A, 0x0005)  # Raspberry Pi; MicroPython on a Pico or Pico 2


def picos() -> dict[str, str]:
    """Their serial numbers, by port."""
    found = (port for port in list_ports.comports() if (port.vid, port.pid) == PICO_IDS)
    return dict(sorted((port.device, port.serial_number or "") for port in found))


def ports_to_try(port: str | None) -> list[str]:
    if ports := [port] if port else list(picos()):
        return ports
    raise RatscrewError(
        "found no Pico running MicroPython on USB. Plug it in with a data cable, or give --port."
    )


def open_port(name: str) -> serial.Serial:
    try:
        return serial.Serial(name, 115200, timeout=0.004, write_timeout=0.3, exclusive=True)
    except Exception as error:  # pyserial lets termios errors through, as well as its own
        raise RatscrewError(f"{name} {_cure(error)}") from None


def _cure(error: Exception) -> str:
    # On Windows there is no errno, only the system's error quoted; and a busy port is "denied".
    quoted = re.search(r"(FileNotFound|Permission)Error\(", str(error))
    windows = quoted and (errno.EBUSY if quoted[1] == "Permission" else errno.ENOENT)
    number = getattr(error, "errno", None) or windows
    if number == errno.ENOENT:
        return "does not exist. Plug the hub in, or give the right --port."
    if number in (errno.EACCES, errno.EPERM):
        return "is forbidden. Run: sudo usermod -aG dialout $USER, then log in again."
    if number in (errno.EBUSY, errno.EAGAIN):
        return "is busy. Close the other ratscrew, Thonny or terminal that has it open."
    return f"cannot be opened as a serial port ({error}). Give the right --port."


def _list_path() -> Path:
    return data_folder() / "cache" / "hubs-1.txt"


def known_hubs() -> set[str]:
    """The serial numbers of boards that last answered as hubs of protocol 1, which keep quiet."""
    with suppress(OSError, ValueError):
        return set(_list_path().read_text(encoding="utf-8").split())
    return set()


def remember(port: str, quiet_hub: bool) -> None:
    number, known = picos().get(port), known_hubs()
    if number and quiet_hub != (number in known):
        with suppress(OSError):
            replace_file(_list_path(), "\n".join(sorted(known ^ {number})))
