"""Strict mypy on the source. It cannot follow `package-dir`, so it is given a tree of links."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def mypy(path: Path, *targets: str) -> int:
    line = [sys.executable, "-m", "mypy", *targets]
    return subprocess.call(line, cwd=ROOT, env=os.environ | {"MYPYPATH": str(path)})


with tempfile.TemporaryDirectory() as folder:
    package = Path(folder, "ratscrew")
    (package / "firmware").mkdir(parents=True)
    (package / "firmware" / "wiring.py").symlink_to(ROOT / "firmware" / "wiring.py")
    board = Path(folder, "board")  # on the Pico, the firmware's files are top-level modules
    board.mkdir()
    for source in (ROOT / "firmware").glob("[!_]*.py"):
        (board / source.name).symlink_to(source)
    for source in (*(ROOT / "api").glob("*.py"), ROOT / "engine", ROOT / "controller"):
        (package / source.name).symlink_to(source)
    failed = mypy(Path(folder), "-p", "ratscrew")
    failed |= mypy(
        Path(folder),
        "benchmarks",
        "docs",
        "hardware",
        "tests/rig.py",
        "tests/hands.py",
        ".ci/check_types.py",
    )
    failed |= mypy(board, str(board))
sys.exit(failed)
