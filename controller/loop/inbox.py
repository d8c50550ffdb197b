"""Where other threads leave things for the party. Nothing here blocks or grows without bound."""

import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ratscrew.engine.game.dealer import Cue
from ratscrew.engine.rules.cards import MAX_SEATS
from ratscrew.engine.timing.buttons import HOST, Buttons


class Key(NamedTuple):
    """A key that is no seat's: a character, or a name such as "return"."""

    name: str


class Shown(NamedTuple):
    cue: Cue
    t_ns: int


class Link(NamedTuple):
    """Why the buttons are cut off, or "" now that they are back."""

    trouble: str


class Noisy(NamedTuple):
    """Lines that chatter so much that the device is keeping their edges back."""

    seats: tuple[int, ...]


class Notice(NamedTuple):
    text: str


class Trouble(NamedTuple):
    """Like a notice, but it may have cost a press, so it is recorded too."""

    text: str


Message = Key | Shown | Link | Noisy | Notice | Trouble


class Inbox:
    def __init__(self, clock: Callable[[], int]) -> None:
        self.clock = clock
        self.wake = threading.Event()
        self.messages: deque[Message] = deque(maxlen=256)
        # One queue a line, so that a flood on one cannot push out another's edges.
        self._edges: dict[int, deque[tuple[int, bool, int | None]]] = {
            seat: deque(maxlen=2048) for seat in range(HOST, MAX_SEATS + 1)
        }
        self._quiet: frozenset[int] = frozenset()

    def edge(self, seat: int, t_ns: int, down: bool) -> None:
        self._edges[seat].append((t_ns, down, self.clock()))
        if seat not in self._quiet:
            self.wake.set()

    def level(self, seat: int, t_ns: int, down: bool) -> None:
        """Where a line stands, with no edge to go by. It never makes a press."""
        self._edges[seat].append((t_ns, down, None))

    def post(self, message: Message) -> None:
        self.messages.append(message)
        self.wake.set()

    def warn(self, text: str) -> None:
        self.post(Notice(text))

    def take(self) -> list[tuple[int, int, bool, int | None]]:
        """Each waiting edge: its seat, time and level, and when it was heard, if it was."""
        return [
            (seat, *edges.popleft())
            for seat, edges in self._edges.items()
            for _ in range(len(edges))
        ]

    def deliver(self, buttons: Buttons) -> None:
        for seat, t_ns, down, heard_ns in self.take():
            if heard_ns is None:
                buttons.level(seat, t_ns, down)
            else:
                buttons.edge(seat, t_ns, down, heard_ns)
        self._quiet = frozenset(buttons.set_aside)
