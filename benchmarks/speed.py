"""Simulated flips a second through the real engine, and reading long records."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path


def timed(*words: str) -> tuple[str, float, float]:
    """A whole command's output, seconds and peak megabytes."""
    began_s, line = time.perf_counter(), [sys.executable, "-m", "ratscrew", *words]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        assert child.stdout
        out = child.stdout.read().decode()
        usage = os.wait4(child.pid, 0)[2]
    return out, time.perf_counter() - began_s, usage.ru_maxrss / 1024


for rules, players, games in (
    ("beggar-my-neighbour", 2, 3000),
    ("classic", 2, 500),
    ("classic", 2, 5000),
    ("classic", 4, 500),
    ("classic", 8, 150),
):
    flags = f"simulate --rules {rules} --players {players} --games {games} --seed 1 --json"
    out, seconds, peak_mb = timed(*flags.split())
    report = json.loads(out)
    print(
        f"{rules}, {players} players, {games} games: {report['flips'] / seconds:,.0f} flips/s, "
        f"peak {peak_mb:.1f} MB; a game's median {report['median_minutes']} minutes, "
        f"90th percentile {report['p90_minutes']}"
    )
record = Path(os.environ["XDG_DATA_HOME"], "games.jsonl")
timed("simulate", "--games", "1000", "--seed", "1", "--record", str(record))
size_mb = record.stat().st_size / 2**20
print(f"stats over 1000 games ({size_mb:.0f} MB): {timed('stats', str(record))[1]:.1f} s")
for label, more in (
    ("a new", "--record " + str(record.with_name("new.jsonl"))),
    ("that", f"--record {record}"),
):
    began_s, line = time.perf_counter(), [sys.executable, "-m", "ratscrew", "play", *more.split()]
    with subprocess.Popen(line, stderr=subprocess.PIPE) as table:
        assert table.stderr and table.stderr.readline().startswith(b"Buttons")
        print(f"starting with {label} --record file: {time.perf_counter() - began_s:.2f} s")
        table.terminate()
(kept := record.with_name("ratscrew") / "records").mkdir(parents=True)
for number in range(10):
    shutil.copy(record, kept / f"{number:06}-games.jsonl")
first_s, second_s = timed("stats")[1], timed("stats")[1]
timed("simulate", "--games", "1", "--record", str(kept / "000009-games.jsonl"))
print(
    f"stats over 10,000 games: {first_s:.1f} s, then {second_s:.2f} s; "
    f"after one more game, {timed('stats')[1]:.2f} s"
)
