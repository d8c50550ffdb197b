"""`ratscrew stats`."""

import csv
import json
import sys
from argparse import Namespace
from typing import Any

from ratscrew.controller.files.records import load_stats, record_paths
from ratscrew.controller.outputs.terminal import say
from ratscrew.engine.errors import RatscrewError

COLUMNS = {
    "games": "Games",
    "wins": "Wins",
    "slaps_won": "Slaps won",
    "false_slaps": "False",
    "accuracy": "Accuracy",
    "median_ms": "Median ms",
    "best_ms": "Best ms",
}


def command(args: Namespace) -> int:
    if args.json + args.csv + args.chart > 1:
        raise RatscrewError("--json, --csv and --chart do not mix. Choose one.")
    stats, problems = load_stats(args.files or record_paths())
    if problems and args.files:
        raise RatscrewError(problems[0])
    for problem in problems:
        say(f"ratscrew: {problem} The rest of that file is left out.", error=True)
    rows = [
        {"player": name} | {key: getattr(player, key) for key in COLUMNS}
        for name, player in stats.ranking()
    ]
    if args.chart:
        from ratscrew.controller.commands.viewer import show
        from ratscrew.controller.scenes.chart import ChartScene

        show(lambda stage: ChartScene(stage, stats), "auto")
    elif args.json:
        print(json.dumps({"players": rows}))
    elif args.csv:
        writer = csv.DictWriter(sys.stdout, ["player", *COLUMNS], lineterminator="\n")
        writer.writeheader()
        writer.writerows(row | {"player": _as_text(row["player"])} for row in rows)
    else:
        print(_table(rows) if rows else "No games yet. Play one: ratscrew play")
    return 0


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{name}" if name.startswith(tuple("=+-@＝＋－＠")) else name


def _table(rows: list[dict[str, Any]]) -> str:
    width = max(6, *(len(row["player"]) for row in rows))
    lines = ["  ".join(["Player".ljust(width), *COLUMNS.values()])]
    for row in rows:
        cells = [row["player"].ljust(width)]
        for key, title in COLUMNS.items():
            value = "-" if row[key] is None else format(row[key], ".0%" * (key == "accuracy"))
            cells.append(value.rjust(len(title)))
        lines.append("  ".join(cells))
    return "\n".join(lines)
