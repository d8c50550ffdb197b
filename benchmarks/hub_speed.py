"""A full table's burst under MicroPython's Unix port, beside the first release's firmware."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FIRMWARES = {"3977649": ROOT / "tests/released/firmware", "now": ROOT / "firmware"}

if not shutil.which("micropython"):
    sys.exit("This needs micropython on the PATH.")
results = {}
for name, folder in FIRMWARES.items():
    line = ["micropython", str(ROOT / "tests/firmware/board/burst.py"), str(folder)]
    done = subprocess.run(line, capture_output=True, check=True)
    results[name] = [float(word) for word in done.stderr.split()]
    whole_us, heap, spread_us, flood_us = results[name]
    print(
        f"{name}: 12 seats × 21 edges in {whole_us:.0f} µs, with {heap / 1024:.1f} KB of heap; "
        f"arriving over five passes, {spread_us:.0f} µs; 2,000 changes of noise, {flood_us:.0f} µs"
    )
old, new = results.values()
print(f"{old[0] / new[0]:.0f} times less in one pass, and {old[2] / new[2]:.0f} in five")
