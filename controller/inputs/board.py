"""Which Pi this is, and the best way to reach its pins."""

import contextlib
import os
import tempfile
import warnings
from collections.abc import Callable, Iterator
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from ratscrew.engine.errors import RatscrewError

MODEL = Path("/proc/device-tree/model")
DEV = Path("/dev")
# The header's chip number has moved between kernels on the Pi 5; its label has not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")


class Library(Enum):
    """By the name of its gpiozero factory."""

    GPIOD = "GpiodFactory"
    LGPIO = "LGPIOFactory"
    MOCK = "MockFactory"
    OTHER = "Factory"


class Pins(NamedTuple):
    factory: Any
    owned: bool  # made here, and so to be closed here

    @property
    def library(self) -> Library:
        kinds = {kind.__name__ for kind in type(self.factory).__mro__}
        return next(library for library in Library if library.value in kinds)

    @property
    def name(self) -> str:
        if self.library is Library.GPIOD:
            return f"gpiod, chip {self.factory.path.rpartition('gpiochip')[2]}"
        if self.library is Library.LGPIO:
            return f"lgpio, chip {self.factory.chip}"
        other = type(self.factory).__name__.replace("RPiGPIOFactory", "RPi.GPIO")
        return "mock pins" if self.library is Library.MOCK else other


def pi_model() -> str | None:
    try:
        model = MODEL.read_text(errors="replace").strip("\0\n ")
    except OSError:
        return None
    return model if model.startswith("Raspberry Pi") else None


def open_pins() -> Pins:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # we say what gpiozero would only mutter
        if name := os.environ.get("GPIOZERO_PIN_FACTORY"):
            return _named(name)
        for make in (_gpiod_factory, _lgpio_factory) if pi_model() else ():
            with contextlib.suppress(ImportError):
                return Pins(make(), owned=True)
        try:
            from gpiozero.pins.rpigpio import RPiGPIOFactory

            return Pins(RPiGPIOFactory(), owned=True)
        except Exception:
            raise RatscrewError(
                "cannot open the pins: gpiod and lgpio are both missing. Use a 64-bit system, or "
                "run: sudo apt install python3-lgpio, and start ratscrew with make play."
                if pi_model()
                else "this is not a Raspberry Pi, so it has no pins. Use --input keyboard, or set "
                "GPIOZERO_PIN_FACTORY=mock for mock pins."
            ) from None


def _named(name: str) -> Pins:
    import gpiozero

    try:
        with _scratch_folder() if name.lower() == "lgpio" else contextlib.nullcontext():
            gpiozero.Device.ensure_pin_factory()
    except Exception as error:
        raise RatscrewError(
            f"cannot open the pins with GPIOZERO_PIN_FACTORY={name} ({error}). "
            "Unset it, or set it to mock."
        ) from None
    return Pins(gpiozero.Device.pin_factory, owned=False)


@contextlib.contextmanager
def _scratch_folder() -> Iterator[None]:
    """Importing lgpio makes a pipe in the working directory, and opens it there and then."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # writable on any disk
    with tempfile.TemporaryDirectory(dir=memory) as folder, contextlib.chdir(folder):
        yield


def _gpiod_factory() -> Any:
    # The system's own gpiod may be version 1, which has no gpiod.line.
    from gpiod import Chip, line  # noqa: F401

    from ratscrew.controller.inputs.gpiod_pins import GpiodFactory

    def label(chip: int) -> str:
        with Chip(str(DEV / f"gpiochip{chip}")) as opened:
            return opened.get_info().label

    return GpiodFactory(str(DEV / f"gpiochip{_header_chip(label, OSError)}"))


def _lgpio_factory() -> Any:
    with _scratch_folder():
        import lgpio
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("lgpio is an empty placeholder")
    from gpiozero.pins.lgpio import LGPIOFactory

    def label(chip: int) -> str:
        handle = lgpio.gpiochip_open(chip)
        found = lgpio.gpio_get_chip_info(handle)[3]
        lgpio.gpiochip_close(handle)
        return str(found)

    return LGPIOFactory(chip=_header_chip(label, lgpio.error))


def _header_chip(label: Callable[[int], str], refusal: type[Exception]) -> int:
    refused = False
    for path in sorted(DEV.glob("gpiochip[0-9]*")):
        try:
            if label(chip := int(path.name.removeprefix("gpiochip"))) in HEADER_LABELS:
                return chip
        except refusal:
            refused = True
    if refused:
        raise RatscrewError(
            "can not open gpiochip: this user may not use the pins. "
            "Run: sudo usermod -aG gpio $USER, then log in again."
        )
    raise RatscrewError(
        "no GPIO chip here belongs to a Raspberry Pi's header. Use --input keyboard or hub."
    )
