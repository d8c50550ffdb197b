"""What there is to show at one moment. Scenes make views; the screen or terminal shows them."""

from dataclasses import dataclass

from ratscrew.engine.game.dealer import Cue
from ratscrew.engine.rules.cards import Card


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: int
    name: str
    figure: str = ""  # the big number: cards, or wins
    tag: str = ""
    active: bool = False
    dim: bool = False
    bot: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    label: str
    value: str = ""
    seat: int | None = None
    bar: float | None = None
    chosen: bool = False
    aside: str = ""  # never cut short, however long the label
    under: str = ""  # a second line


@dataclass(frozen=True, slots=True)
class Rows:
    """A menu, a photo finish, awards or a chart. `slots` rows would fill the space."""

    rows: tuple[Row, ...]
    slots: int = 5


@dataclass(frozen=True, slots=True)
class PileView:
    cards: tuple[Card, ...]  # the top ones, oldest first
    size: int = 0
    depth: float = 2  # how many covered cards to leave room for
    bottom: Card | None = None
    marked: tuple[int, ...] = ()  # places in `cards`; -1 is `bottom`
    owed: tuple[int, int] | None = None  # flips left in a challenge, and out of how many
    finish: Rows | None = None
    sweep: tuple[int, float] | None = None  # to which seat, and how far


@dataclass(frozen=True, slots=True)
class Examples:
    patterns: tuple[tuple[str, tuple[Card, ...]], ...]


@dataclass(frozen=True, slots=True)
class Big:
    text: str


@dataclass(frozen=True, slots=True)
class HoldBar:
    seat: int
    text: str
    progress: float


@dataclass(frozen=True, slots=True)
class View:
    headline: str = ""
    detail: str = ""
    about: int | None = None  # the seat whose colour the headline takes
    centre: Rows | PileView | Examples | Big | None = None
    seats: tuple[SeatView, ...] = ()
    status: str = ""
    clock: str = ""
    hint: str = ""
    facing: int | None = None  # on a flat screen, the seat that the centre turns to
    confetti: float | None = None  # how far it has fallen
    spoken: str = ""  # for the terminal, where no event says it
    typing: bool = False  # keys are text for now, not seats
    cue: Cue | None = None  # this view shows a flip whose time is wanted
    # The party adds these to every scene's view.
    lit: frozenset[int] = frozenset()
    hold: HoldBar | None = None
    notice: str = ""
    four_colour: bool = False
    flat: bool = False
