"""What happens at the table. Lamps, screen, sound and the record only listen to these."""

from dataclasses import dataclass

from ratscrew.engine.rules.cards import Card, Stacks
from ratscrew.engine.rules.rules import Rules


@dataclass(frozen=True, slots=True)
class Carried:
    """What a resumed game brings along besides its stacks. Counts run from seat 1."""

    elapsed_ms: int = 0
    overtime: bool = False
    strikes: tuple[int, ...] = ()
    waited: tuple[int, ...] = ()
    out: tuple[int, ...] = ()
    sitting_out: tuple[int, ...] = ()
    skipping: tuple[int, ...] = ()
    fouls: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Start:
    """`stacks`, `names`, `wins` and `learned_ms` run from seat 1, whoever is in `seats`.

    The last two are the evening so far: games won, and the reactions that handicaps come from.
    """

    t_ns: int
    mode: str
    rules: Rules
    first: int
    stacks: Stacks
    seats: tuple[int, ...] = ()
    seed: int = 0
    names: tuple[str, ...] = ()
    bots: tuple[int, ...] = ()
    wins: tuple[int, ...] = ()
    carried: Carried | None = None
    learned_ms: tuple[tuple[int, ...], ...] = ()

    def name(self, seat: int) -> str:
        return (seat <= len(self.names) and self.names[seat - 1]) or f"Seat {seat}"


@dataclass(frozen=True, slots=True)
class Flip:
    t_ns: int
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Slap:
    """`margin_ns` is behind the first hand, handicaps included; `reaction_ns` after the flip."""

    t_ns: int
    seat: int
    verdict: str
    reaction_ns: int | None = None
    margin_ns: int | None = None
    handicap_ms: int = 0
    dead_heat: bool = False


@dataclass(frozen=True, slots=True)
class Penalty:
    """`kind` is a value of the `penalty` option, or `out`. `to` got the card of a `give`."""

    t_ns: int
    seat: int
    kind: str
    cards: int = 0
    to: int | None = None
    strikes: int = 0


@dataclass(frozen=True, slots=True)
class Out:
    t_ns: int
    seat: int


@dataclass(frozen=True, slots=True)
class Pile:
    t_ns: int
    seat: int
    reason: str
    counts: tuple[int, ...]
    cards: int = 0


@dataclass(frozen=True, slots=True)
class Bell:
    t_ns: int


@dataclass(frozen=True, slots=True)
class Pause:
    t_ns: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Resume:
    t_ns: int


@dataclass(frozen=True, slots=True)
class Call:
    """What the players tell the referee: false-slap, foul, pardon, undo, withdraw or ruling."""

    t_ns: int
    kind: str
    seat: int | None = None
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Fault:
    t_ns: int
    detail: str
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class End:
    """A game that was quit can be resumed, unless the players `abandoned` it."""

    t_ns: int
    winner: int | None
    reason: str
    abandoned: bool = False


Event = Start | Flip | Slap | Penalty | Out | Pile | Bell | Pause | Resume | Call | Fault | End
Command = Pause | Resume | Call | End
