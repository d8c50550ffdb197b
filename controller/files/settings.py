"""The choices made in the menus, remembered for next time."""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ratscrew.controller.files.folders import replace_file, settings_folder
from ratscrew.controller.files.toml import read_toml, toml_value
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.game.balance import MOST_MS
from ratscrew.engine.game.bots import STRENGTHS
from ratscrew.engine.rules.cards import MAX_SEATS
from ratscrew.engine.rules.options import OPTIONS
from ratscrew.engine.rules.rules import DEFAULT
from ratscrew.engine.values import checked, flag, one_of, place, text, whole, without_format

FORMAT = 1
LEARNED = -1


@dataclass(frozen=True)
class Settings:
    """`beat_ms` and `balance` are None while the rules' own apply."""

    mode: str = "play"
    rules: str = DEFAULT
    beat_ms: int | None = None
    balance: bool | None = None
    handicaps_ms: tuple[int, ...] = (LEARNED,) * MAX_SEATS
    bots: int = 0
    strength: str = "keen"
    muted: bool = False
    four_colour: bool = False
    flat: bool = False


def _handicaps(value: object) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) > MAX_SEATS:
        raise RatscrewError("use a list with one number a seat, like [100, 0].")
    return (*map(whole(LEARNED, MOST_MS), value), *[LEARNED] * (MAX_SEATS - len(value)))


_CHECKS: dict[str, Callable[[object], Any]] = {
    "mode": one_of("play", "referee"),
    "rules": text,
    "beat_ms": OPTIONS["beat_ms"].check,
    "handicaps_ms": _handicaps,
    "bots": whole(0, MAX_SEATS - 1),
    "strength": one_of(*STRENGTHS),
    **dict.fromkeys(("balance", "muted", "four_colour", "flat"), flag),
}


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def load_settings() -> Settings:
    if not os.path.exists(path := settings_path()):
        return Settings()
    with place(str(path)):
        return Settings(**checked(without_format(read_toml(path), FORMAT), _CHECKS))


def save_settings(settings: Settings) -> None:
    table = {"format": FORMAT} | asdict(settings)
    lines = [f"{key} = {toml_value(value)}\n" for key, value in table.items() if value is not None]
    replace_file(settings_path(), "".join(lines))
