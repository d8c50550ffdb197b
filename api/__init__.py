"""Egyptian Rat Screw for big buttons.

The names in `__all__` are the public interface. Everything else may change.
"""

from collections.abc import Callable, Iterable

from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.events import End, Event, Flip, Penalty, Pile, Slap, Start
from ratscrew.engine.rules.cards import Card

__all__ = [
    "Card",
    "End",
    "Event",
    "Flip",
    "Penalty",
    "Pile",
    "RatscrewError",
    "Slap",
    "Start",
    "play",
    "referee",
]


def play(*flags: str, listeners: Iterable[Callable[[Event], object]] = ()) -> None:
    """Run `ratscrew play` with these flags, until the players quit.

    Each listener gets every settled event, in order, on a thread of its own. One that is slow
    or raises cannot disturb the game. Bad flags or files raise `RatscrewError`.
    """
    _run("play", flags, listeners)


def referee(*flags: str, listeners: Iterable[Callable[[Event], object]] = ()) -> None:
    """Like `play`, for `ratscrew referee`."""
    _run("referee", flags, listeners)


def _run(name: str, flags: Iterable[str], listeners: Iterable[Callable[[Event], object]]) -> None:
    from ratscrew.controller.commands.cli import parse
    from ratscrew.controller.commands.play import command

    command(parse([name, *flags]), list(listeners))
