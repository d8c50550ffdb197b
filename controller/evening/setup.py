"""What the command line and the table file fix for the whole run."""

from dataclasses import dataclass, field

from ratscrew.controller.files.table import TableFile
from ratscrew.engine.rules.cards import Stacks


@dataclass(frozen=True)
class Setup:
    """With `players`, the seats are given and no one need press to start."""

    table: TableFile = field(default_factory=TableFile)
    seed: int = 0
    players: int | None = None
    deal: Stacks | None = None
    games: int | None = None
    can_switch_off: bool = False
    booted: bool = False  # started by the system, which would only start it again
