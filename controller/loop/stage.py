"""What a scene can see. Each part has one owner, and is changed only through its own methods."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ratscrew.controller.evening.choices import Choices
from ratscrew.controller.evening.people import People
from ratscrew.controller.evening.roster import Roster
from ratscrew.controller.evening.score import Score
from ratscrew.controller.evening.setup import Setup
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.hands import Hands
from ratscrew.controller.outputs.tunes import Sound, Tune
from ratscrew.engine.events import Event
from ratscrew.engine.timing.buttons import Doubt

Errand = Callable[[Callable[[], None]], None]


@dataclass
class Moment:
    """Only the loop writes this."""

    device: Device
    now_ns: int = 0
    has_screen: bool = False
    trouble: str = ""
    doubts: Sequence[Doubt] = ()
    key_labels: dict[int, str] = field(default_factory=dict)
    flip_seats: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Stage:
    """An `errand` runs slow work away from the judging."""

    setup: Setup
    choices: Choices
    people: People
    roster: Roster
    score: Score
    moment: Moment
    errand: Errand = lambda job: job()
    listeners: Sequence[Callable[[Event], None]] = ()
    hands: Hands = field(default_factory=Hands)
    sounds: deque[Sound] = field(default_factory=lambda: deque(maxlen=8))

    @property
    def now_ns(self) -> int:
        return self.moment.now_ns

    @property
    def device(self) -> Device:
        return self.moment.device

    @property
    def buttons(self) -> tuple[int, ...]:
        return self.moment.device.seats

    def emit(self, events: Sequence[Event]) -> None:
        for event in events:
            for listener in self.listeners:
                listener(event)

    def sound(self, tune: Tune, number: int = 0) -> None:
        if not self.choices.settings.muted:
            self.sounds.append(Sound(tune, number))
