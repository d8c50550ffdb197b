"""`ratscrew hub flash`."""

import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from ratscrew.controller.inputs.hub import open_port, ports_to_try
from ratscrew.engine.errors import RatscrewError

# main.py goes last, so that a copy that is cut short does not start half a hub.
FILES = ("wiring.py", "program.py", "sampler.py", "noise.py", "hub.py", "main.py")


def firmware_files() -> list[Path]:
    from ratscrew.firmware import wiring

    return [Path(wiring.__file__).with_name(name) for name in FILES]


def command(args: Namespace) -> int:
    port, *others = ports_to_try(args.port)
    if others:
        raise RatscrewError(f"found Picos on {', '.join([port, *others])}. Choose one with --port.")
    open_port(port).close()  # for our own messages about a port that is missing or busy
    if _mpremote(port, "exec", "import rp2; rp2.DMA"):
        raise RatscrewError(
            f"{port} is not a Pico with MicroPython 1.22 or later. Hold BOOTSEL while plugging it "
            "in, copy the .uf2 from micropython.org/download onto it, then try again."
        )
    copies = [word for path in firmware_files() for word in ("cp", str(path), f":{path.name}", "+")]
    if failure := _mpremote(port, *copies, "reset"):
        raise RatscrewError(f"copying to {port} failed ({failure}). Plug it in again, and retry.")
    print(f"Installed the hub's firmware on {port}. Next: ratscrew check --input hub")
    return 0


def _mpremote(port: str, *words: str) -> str:
    """What went wrong, if anything."""
    line = [sys.executable, "-m", "mpremote", "connect", f"port:{port}", *words]
    try:
        done = subprocess.run(line, capture_output=True, text=True, errors="replace", timeout=30)
    except subprocess.TimeoutExpired:
        return "no answer"
    last = (done.stdout + done.stderr).strip().splitlines()[-1:]
    return (last or ["no reason given"])[0] if done.returncode else ""
