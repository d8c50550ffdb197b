"""Which Pi this is, and the best way to reach its pins."""

import contextlib
import os
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ratscrew.engine.errors import RatscrewError

MODEL = Path("/proc/device-tree/model")
DEV = Path("/dev")
# The header's chip number has moved between kernels on the Pi 5; its label has not.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
INSTALL_LGPIO = "Run: sudo apt install python3-lgpio, and start ratscrew with make play"


class Pins(NamedTuple):
    factory: Any
    name: str
    timing: str
    exact: bool  # its ticks say when the edge happened, on the monotonic clock
    owned: bool  # made here, and so to be closed here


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
        try:
            return _described(_lgpio_factory(), owned=True)
        except ImportError:
            pass
        try:
            from gpiozero.pins.rpigpio import RPiGPIOFactory

            return _described(RPiGPIOFactory(), owned=True)
        except Exception:
            if pi_model():
                raise RatscrewError(
                    f"cannot open the pins: lgpio is missing. {INSTALL_LGPIO}."
                ) from None
            raise RatscrewError(
                "this is not a Raspberry Pi, so it has no pins. Use --input keyboard, or set "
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
    return _described(gpiozero.Device.pin_factory, owned=False)


@contextlib.contextmanager
def _scratch_folder() -> Iterator[None]:
    """Importing lgpio makes a pipe in the working directory, and opens it there and then."""
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # writable on any disk
    with tempfile.TemporaryDirectory(dir=memory) as folder, contextlib.chdir(folder):
        yield


def _lgpio_factory() -> Any:
    with _scratch_folder():
        import lgpio
    if not hasattr(lgpio, "gpiochip_open"):
        raise ImportError("lgpio is an empty placeholder")
    from gpiozero.pins.lgpio import LGPIOFactory

    refused = False
    for path in sorted(DEV.glob("gpiochip[0-9]*")):
        chip = int(path.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(chip)
        except lgpio.error:
            refused = True
            continue
        label = lgpio.gpio_get_chip_info(handle)[3]
        lgpio.gpiochip_close(handle)
        if label in HEADER_LABELS:
            return LGPIOFactory(chip=chip)
    if refused:
        raise RatscrewError(
            "can not open gpiochip: this user may not use the pins. "
            "Run: sudo usermod -aG gpio $USER, then log in again."
        )
    raise RatscrewError(
        "no GPIO chip here belongs to a Raspberry Pi's header. Use --input keyboard or hub."
    )


def _described(factory: Any, owned: bool) -> Pins:
    kinds = {kind.__name__ for kind in type(factory).__mro__}
    if "LGPIOFactory" in kinds:
        return Pins(
            factory, f"lgpio, chip {factory.chip}", "kernel interrupt timestamps", True, owned
        )
    if "MockFactory" in kinds:
        return Pins(factory, "mock pins", "stamped as each mock pin changes", True, owned)
    timing = f"coarse timing: presses are stamped only when Python hears of them. {INSTALL_LGPIO}"
    name = "RPi.GPIO" if "RPiGPIOFactory" in kinds else type(factory).__name__
    return Pins(factory, name, timing, False, owned)
