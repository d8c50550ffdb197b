"""The table file: each seat's pins, polarity, name, colour and key."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from ratscrew.controller.files.folders import settings_folder
from ratscrew.controller.files.toml import read_toml, toml_value
from ratscrew.engine.errors import RatscrewError, choose, find, quote
from ratscrew.engine.game.balance import MOST_MS
from ratscrew.engine.rules.cards import MAX_SEATS
from ratscrew.engine.values import checked, flag, keyed, place, text, whole, without_format

FORMAT = 1
BUTTON_PINS = (4, 5, 6, 17, 22, 23, 24, 27)
LAMP_PINS = (12, 13, 16, 18, 19, 20, 21, 26)
HOST_PIN = 25
KEYS = "qpzmtvaleixn"  # each new seat's key is as far as can be from those before it
COLOURS = {
    "red": "#ff5a52",
    "blue": "#4d9fff",
    "yellow": "#ffd93b",
    "green": "#45d66b",
    "white": "#f4f4f4",
    "orange": "#ff9a33",
    "purple": "#b884ff",
    "pink": "#ff8fc7",
    "teal": "#35dcd0",
    "lime": "#c2f047",
    "brown": "#c99a6b",
    "silver": "#aab6c4",
}


@dataclass(frozen=True)
class Seat:
    name: str
    colour: str
    key: str
    button: int | None = None
    lamp: int | None = None
    normally_closed: bool = False
    pull: str = "up"
    lamp_active_low: bool = False
    handicap_ms: int | None = None


_BUTTONS, _LAMPS = dict(enumerate(BUTTON_PINS)), dict(enumerate(LAMP_PINS))
DEFAULT_SEATS = tuple(
    Seat(name.title(), colour, KEYS[i], _BUTTONS.get(i), _LAMPS.get(i))
    for i, (name, colour) in enumerate(COLOURS.items())
)


@dataclass(frozen=True)
class TableFile:
    """There are always twelve `seats`, since bots need names too. `listed` came from a file."""

    seats: tuple[Seat, ...] = DEFAULT_SEATS
    listed: int | None = None
    host_button: int | None = HOST_PIN

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]

    @property
    def wired(self) -> tuple[int, ...]:
        listed = enumerate(self.seats[: self.listed], 1)
        return tuple(number for number, seat in listed if seat.button is not None)


def default_table_path() -> Path:
    return settings_folder() / "table.toml"


def load_table(path: Path | None) -> TableFile:
    if path is None:
        path = default_table_path()
        if not os.path.exists(path):
            return TableFile()
    with place(str(path)):
        return _table(read_toml(path))


def _pin(value: object) -> int | None:
    if value is False or (isinstance(value, str) and find(value, ["none", "no", "false", "off"])):
        return None
    typed = re.sub(r"(?i)^\s*(gpio|bcm)\s*", "", value) if isinstance(value, str) else value
    try:
        return whole(0, 27)(typed)
    except RatscrewError:
        raise RatscrewError(
            f'there is no pin {quote(value)}. Use a BCM number from 0 to 27, or "none".'
        ) from None


def _colour(value: object) -> str:
    typed = text(value).lower()
    if digits := re.fullmatch(r"#?([0-9a-f]{6})|#([0-9a-f]{3})", typed):
        return "#" + (digits[1] or "".join(digit * 2 for digit in digits[2]))
    return COLOURS[choose(typed, COLOURS, "colour")]


def _key(value: object) -> str:
    if not re.fullmatch("[a-z0-9]", key := text(value).lower()):
        raise RatscrewError(f"{quote(value)} will not do. Use one letter or digit.")
    return key


_CHECKS: dict[str, Callable[[object], Any]] = {
    "name": text,
    "colour": _colour,
    "key": _key,
    "button": _pin,
    "lamp": _pin,
    "normally_closed": flag,
    "pull": lambda value: choose(text(value), ["up", "down"], "value"),
    "lamp_active_low": flag,
    "handicap_ms": whole(0, MOST_MS),
}


def _table(document: dict[str, Any]) -> TableFile:
    top = keyed(without_format(document, FORMAT), ["host_button", "seat"])
    entries = top.get("seat", [])
    if not isinstance(entries, list):
        raise RatscrewError("start each seat with a line [[seat]], in order from seat 1.")
    if len(entries) > MAX_SEATS:
        raise RatscrewError(f"it lists {len(entries)} seats. The most is {MAX_SEATS}.")
    seats = list(DEFAULT_SEATS)
    for i, entry in enumerate(entries):
        with place(f"seat {i + 1}"):
            seats[i] = _seat(seats[i], entry)
    with place("host_button"):
        host = _pin(top.get("host_button", HOST_PIN))
    if "host_button" not in top and any(host in (s.button, s.lamp) for s in seats):
        host = None
    _check_clashes(TableFile(tuple(seats), len(entries) or None, host))
    return TableFile(_told_apart(seats), len(entries) or None, host)


def _seat(default: Seat, entry: object) -> Seat:
    changes = checked(entry, _CHECKS)
    by_colour = (name.title() for name, rgb in COLOURS.items() if rgb == changes.get("colour"))
    changes["name"] = changes.get("name") or next(by_colour, default.name)
    seat = replace(default, **changes)
    if seat.button in (2, 3) and seat.pull == "down":
        raise RatscrewError(f'pin {seat.button} has a fixed pull-up. Use pull = "up".')
    return seat


def _check_clashes(table: TableFile) -> None:
    users = {} if table.host_button is None else {f"pin {table.host_button}": "the host button"}
    for number, seat in enumerate(table.seats[: table.listed], 1):
        for part, thing in (("button", seat.button), ("lamp", seat.lamp), ("key", seat.key)):
            label = f"key {thing}" if part == "key" else f"pin {thing}"
            user = f"seat {number}'s {part}"
            if thing is not None and users.setdefault(label, user) != user:
                raise RatscrewError(
                    f"{label} is used twice, by {users[label]} and {user}. Change one of them."
                )


def _told_apart(seats: list[Seat]) -> tuple[Seat, ...]:
    """Statistics go by name and presses by key, so no two seats may share either."""
    spare_keys = (key for key in KEYS + "wrsdfghjkycb" if all(s.key != key for s in seats))
    for i, seat in enumerate(seats):
        if any(other.name == seat.name for other in seats[:i]):
            seats[i] = replace(seats[i], name=f"{seat.name} {i + 1}")
        if any(other.key == seat.key for other in seats[:i]):
            seats[i] = replace(seats[i], key=next(spare_keys))
    return tuple(seats)


def table_as_toml(table: TableFile) -> str:
    def line(key: str, value: object) -> str:
        return f"{key} = {toml_value('none' if value is None else value)}"

    lines = ["# A ratscrew table. Pins are BCM numbers.", line("format", FORMAT)]
    lines.append(line("host_button", table.host_button))
    for seat in table.seats[: table.listed]:
        lines += ["", "[[seat]]"]
        for field in fields(seat):
            value = getattr(seat, field.name)
            if value != field.default or field.name in ("button", "lamp"):
                lines.append(line(field.name, value))
    return "\n".join(lines) + "\n"
