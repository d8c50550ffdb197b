"""Egyptian Rat Screw for big buttons.

The names in `__all__` are the public interface. Everything else may change.
"""

from collections.abc import Callable, Iterable, Sequence
from os import PathLike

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

_Word = str | float | PathLike[str]
_Listener = Callable[[Event], object]


def play(*flags: _Word | Sequence[_Word], listeners: _Listener | Iterable[_Listener] = ()) -> None:
    """Run `ratscrew play` with these flags, until the players quit.

    Each listener, plain or `async`, gets every settled event, in order, on a thread of its own.
    One that is slow or raises cannot disturb the game. Bad flags or files raise `RatscrewError`.
    """
    from ratscrew.controller.commands.calling import call

    call("play", flags, listeners)


def referee(
    *flags: _Word | Sequence[_Word], listeners: _Listener | Iterable[_Listener] = ()
) -> None:
    """Like `play`, for `ratscrew referee`."""
    from ratscrew.controller.commands.calling import call

    call("referee", flags, listeners)
