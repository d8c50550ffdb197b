"""The command line."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from ratscrew.controller.outputs.terminal import say
from ratscrew.engine.errors import RatscrewError, choose, quote
from ratscrew.engine.rules.cards import MAX_SEATS, parse_deal
from ratscrew.engine.values import number, one_of, whole

COMMANDS = {
    "play": "play a game dealt by the table (the default)",
    "referee": "settle slaps at a table with real cards",
    "judge": "say whether a pile is slappable",
    "simulate": "have bots play, and report on the games",
    "replay": "show or verify a record",
    "rules": "list, explain or write out rules",
    "stats": "wins, reaction times and accuracy by player",
    "check": "test the buttons and lamps",
    "hub": "install the Pico hub's firmware",
}
INPUTS = ("auto", "gpio", "hub", "keyboard", "gamepad")
DISPLAYS = ("auto", "window", "fullscreen", "none")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = message.removeprefix("argument ").rstrip(".")
        hint = "" if message.endswith("?") or ". " in message else f". See: {self.prog} --help"
        raise RatscrewError(message + (hint or "." * (not message.endswith("?"))))


def _typed(check: Callable[[str], Any]) -> Callable[[str], Any]:
    def convert(text: str) -> Any:
        try:
            return check(text)
        except RatscrewError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def _list_of(check: Callable[[object], Any]) -> Callable[[str], Any]:
    return lambda text: [check(item) for item in text.replace(",", " ").split() or [text]]


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))


# Each flag: how to check it, its placeholder, and its help. No check makes it a switch.
_FLAGS: dict[str, tuple[Callable[[str], Any] | None, str, str]] = {
    "rules": (str, "NAME|FILE", "a preset or house rules (see: ratscrew rules)"),
    "table": (_path, "FILE", "pins, names and colours"),
    "players": (whole(0, MAX_SEATS), "N", "seat players 1 to N"),
    "bots": (whole(0, MAX_SEATS), "N", "add N bots, in the seats after the players"),
    "games": (whole(1, 10**9), "N", "stop after N games"),
    "seed": (whole(-(2**64), 2**64), "N", "the same seed and presses give the same game"),
    "deal": (parse_deal, "TEXT", 'set stacks, top card first: "7d Kc/7s 3c"'),
    "record": (_path, "FILE", "append the record to this file"),
    "input": (one_of(*INPUTS), "|".join(INPUTS), "the kind of buttons"),
    "port": (str, "PATH", "the hub's serial port"),
    "display": (one_of(*DISPLAYS), "|".join(DISPLAYS), "none uses the terminal"),
    "reaction-ms": (_list_of(number(1, 10_000)), "400,450,...", "each bot's mean reaction"),
    "false-slap-rate": (number(0, 1), "P", "each bot's chance, per card, of a false slap"),
    "json": (None, "", "print JSON"),
    "csv": (None, "", "print CSV"),
    "chart": (None, "", "show a chart on the screen"),
    "verify": (None, "", "work every verdict out again"),
    "speed": (number(0.1, 100), "X", "on the screen, play X times as fast"),
    "toml": (None, "", "print the rules as a file to edit"),
    "write": (str, "NAME|FILE", "save the rules as a file to edit"),
    "wait": (number(0.1, 600), "SECONDS", "how long to wait for each button"),
    "skew": (_list_of(whole(1, MAX_SEATS)), "A,B", "measure two seats wired to one button"),
    "save": (None, "", "write the table file without asking"),
}
_TABLE = "rules table players seed record input port display"
_FLAGS_OF = {
    "play": f"{_TABLE} bots games deal",
    "referee": _TABLE,
    "judge": "rules json",
    "simulate": "rules players games seed deal reaction-ms false-slap-rate record json",
    "replay": "verify display speed",
    "rules": "toml write",
    "stats": "json csv chart",
    "check": "table players input port display wait skew save",
    "hub": "port",
}
_OPERANDS: dict[str, tuple[str, dict[str, Any]]] = {
    "judge": ("cards", {"nargs": "+", "help": 'the pile, oldest card first: "7d Kc 7s"'}),
    "replay": ("file", {"type": _path, "help": "a record"}),
    "rules": ("name", {"nargs": "?", "help": "a preset, house rules or a file"}),
    "stats": ("files", {"nargs": "*", "type": _path, "help": "records (default: all kept)"}),
    "hub": ("action", {"choices": ["flash"]}),
}


def parse(argv: Sequence[str]) -> argparse.Namespace:
    words = list(argv)
    named = bool(words) and not words[0].startswith("-")
    command = choose(words.pop(0), COMMANDS, "command") if named else "play"
    listing = "\n".join(f"  {name:9} {what}" for name, what in COMMANDS.items())
    parser = _Parser(
        prog=f"ratscrew {command}" if named else "ratscrew",
        description=COMMANDS[command],
        epilog=None if named else f"commands (each has its own --help):\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    flags = _FLAGS_OF[command].split()
    for flag in flags:
        check, placeholder, text = _FLAGS[flag]
        if check:
            parser.add_argument(f"--{flag}", type=_typed(check), metavar=placeholder, help=text)
        else:
            parser.add_argument(f"--{flag}", action="store_true", help=text)
    if command in _OPERANDS:
        parser.add_argument(_OPERANDS[command][0], **_OPERANDS[command][1])
    if "--deal" in words[:-1]:  # a Beggar-My-Neighbour deal looks like a flag
        at = words.index("--deal")
        words[at : at + 2] = [f"--deal={words[at + 1]}"]
    args, extra = parser.parse_known_args(words)
    if extra and extra[0].startswith("-"):
        typed = extra[0].split("=")[0]
        meant = choose(typed, [f"--{flag}" for flag in flags], "flag")
        raise RatscrewError(f'unknown flag {quote(typed)}. Did you mean "{meant}"?')
    if extra:
        parser.error(f"did not expect {quote(extra[0])}. Put quotes round a value with spaces")
    args.command, args.named = command, named
    return args


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError, ValueError):  # a terminal that lacks "µ" or "♦"
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        module = "play" if args.command == "referee" else args.command
        status: int = importlib.import_module(f".{module}", __package__).command(args)
        sys.stdout.flush()
        return status
    except RatscrewError as error:
        say(f"ratscrew: {' '.join(str(error).splitlines())}", error=True)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
