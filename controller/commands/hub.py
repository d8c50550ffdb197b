"""`ratscrew hub flash`."""

import json
import subprocess
import sys
import tempfile
from argparse import Namespace
from itertools import count
from pathlib import Path

from ratscrew.controller.files.folders import data_folder, why
from ratscrew.controller.inputs.hub_ports import open_port, ports_to_try, remember
from ratscrew.engine.errors import RatscrewError, quote

# main.py goes last, so that a copy that is cut short does not start half a hub.
FILES = ("wiring.py", "program.py", "sampler.py", "noise.py", "hub.py", "main.py")
_OURS = b"from hub import Hub", b"ratscrew %d"
_LOOK = (
    "import json, os, rp2, sys; rp2.DMA; "
    "print(json.dumps([getattr(sys.implementation, '_machine', 'A Pico'), os.listdir()]))"
)


def firmware_files() -> list[Path]:
    from ratscrew.firmware import wiring

    return [Path(wiring.__file__).with_name(name) for name in FILES]


def command(args: Namespace) -> int:
    port, *others = ports_to_try(args.port)
    if others:
        raise RatscrewError(f"found Picos on {', '.join([port, *others])}. Choose one with --port.")
    open_port(port).close()  # for our own messages about a port that is missing or busy
    try:
        board, names = json.loads(_mpremote(port, "exec", _LOOK).splitlines()[-1])
    except (ValueError, IndexError):
        raise RatscrewError(
            f"{port} is not a Pico with MicroPython 1.22 or later. Hold BOOTSEL while plugging it "
            "in, copy the .uf2 from micropython.org/download onto it, then try again."
        ) from None
    print(f"On {port}: {quote(board)}")
    if there := _fetch(port, [name for name in FILES if name in names]):
        print(f"Kept {', '.join(there)} in {_back_up(there)}")
        is_a_hub = _OURS[0] in there.get("main.py", b"") and _OURS[1] in there.get("hub.py", b"")
        if not (is_a_hub or args.yes or _agreed()):
            _mpremote(port, "reset")
            raise RatscrewError(
                "the board holds another program, and is left as it was. To replace it, add --yes."
            )
    copies = [word for path in firmware_files() for word in ("cp", str(path), f":{path.name}", "+")]
    _mpremote(port, *copies, "reset")
    remember(port, quiet_hub=False)
    print(f"Installed the hub's firmware on {port}. Next: ratscrew check --input hub")
    return 0


def _fetch(port: str, names: list[str]) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        copies = [
            word for name in names for word in ("cp", f":{name}", str(Path(folder, name)), "+")
        ]
        if copies:
            _mpremote(port, *copies[:-1])
        return {name: Path(folder, name).read_bytes() for name in names}


def _back_up(files: dict[str, bytes]) -> Path:
    folder = next(p for n in count(1) if not (p := data_folder() / "boards" / str(n)).exists())
    try:
        folder.mkdir(parents=True)
        for name, data in files.items():
            (folder / name).write_bytes(data)
    except OSError as error:
        raise RatscrewError(
            f"cannot back the board up to {folder} ({why(error)}). Make room, and try again."
        ) from None
    return folder


def _agreed() -> bool:
    try:
        question = "That is another program. Replace it with the hub's firmware? [y/N] "
        return sys.stdin.isatty() and input(question).strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _mpremote(port: str, *words: str) -> str:
    line = [sys.executable, "-m", "mpremote", "connect", f"port:{port}", *words]
    try:
        done = subprocess.run(line, capture_output=True, text=True, errors="replace", timeout=30)
        if not done.returncode:
            return done.stdout
        cause = ["no reason given", *(done.stdout + done.stderr).strip().splitlines()][-1]
    except subprocess.TimeoutExpired:
        cause = "no answer"
    raise RatscrewError(f"talking to {port} failed ({cause}). Plug it in again, and retry.")
