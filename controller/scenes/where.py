"""Where a scene or a menu sends the table next."""

from dataclasses import dataclass

from ratscrew.engine.events import Start
from ratscrew.engine.records.summary import Summary


@dataclass(frozen=True)
class Home:
    """The lobby or the referee, whichever was chosen last."""


@dataclass(frozen=True)
class ToLobby:
    """With `wait_ns`, those seated start after that long; otherwise after a press."""

    wait_ns: int | None = None
    menu_for: int | None = None


@dataclass(frozen=True)
class ToGame:
    start: Start


@dataclass(frozen=True)
class ToReferee:
    start: Start | None = None
    winner: int | None = None


@dataclass(frozen=True)
class ToResult:
    summary: Summary


@dataclass(frozen=True)
class ToPodium:
    """For the match's champion, or else to finish the evening."""

    match: bool


@dataclass(frozen=True)
class ToLesson:
    pass


@dataclass(frozen=True)
class ToDrill:
    pass


@dataclass(frozen=True)
class ToDemo:
    pass


@dataclass(frozen=True)
class ToTapAlong:
    pass


@dataclass(frozen=True)
class ToKeys:
    flips: bool


@dataclass(frozen=True)
class ToLogin:
    pass


@dataclass(frozen=True)
class Quit:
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
