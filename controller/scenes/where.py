"""Where a scene or a menu sends the table next."""

from typing import NamedTuple

from ratscrew.engine.events import Start
from ratscrew.engine.records.summary import Summary


class Home:
    """The lobby or the referee, whichever was chosen last."""


class ToLobby(NamedTuple):
    """With `wait_ns`, those seated start after that long; otherwise after a press."""

    wait_ns: int | None = None
    menu_for: int | None = None


class ToGame(NamedTuple):
    start: Start


class ToReferee(NamedTuple):
    start: Start | None = None
    winner: int | None = None


class ToResult(NamedTuple):
    summary: Summary


class ToPodium(NamedTuple):
    """For the match's champion, or else to finish the evening."""

    match: bool


class ToLesson:
    pass


class ToDrill:
    pass


class ToDemo:
    pass


class ToTapAlong:
    pass


class ToKeys(NamedTuple):
    flips: bool


class ToLogin:
    pass


class Quit(NamedTuple):
    switch_off: bool = False


Place = (
    Home
    | ToLobby
    | ToGame
    | ToReferee
    | ToResult
    | ToPodium
    | ToLesson
    | ToDrill
    | ToDemo
    | ToTapAlong
    | ToKeys
    | ToLogin
)
Next = Place | Quit
