"""`make bench` runs them all; `make bench ARGS="fairness speed"` runs some."""

import os
import platform
import subprocess
import sys
import tempfile
from pathlib import Path

NAMES = sorted(path.stem for path in Path(__file__).parent.glob("*.py") if path.stem != "run")

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark {name}. Choose from: {', '.join(NAMES)}.")
    print(f"\n== {name}", flush=True)
    with tempfile.TemporaryDirectory() as home:
        env = {"SDL_VIDEODRIVER": "dummy", **os.environ, "SDL_AUDIODRIVER": "dummy"}
        env |= {"XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        subprocess.run(
            [sys.executable, Path(__file__).with_name(f"{name}.py")], env=env, check=True
        )
