"""What lasts from one game to the next: who is seated, what they chose, and the score."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from ratscrew.controller.files.settings import LEARNED, Settings
from ratscrew.controller.files.table import TableFile
from ratscrew.engine.events import Start
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.simulate import new_game
from ratscrew.engine.rules.cards import MAX_SEATS, Stacks
from ratscrew.engine.rules.rules import Rules


@dataclass
class Evening:
    table: TableFile
    buttons: tuple[int, ...]  # the seats that have one
    book: dict[str, Rules]
    settings: Settings
    seed: int
    remember: Callable[[dict[str, Any]], None]
    keys: bool = False  # the buttons are keys on a keyboard
    can_switch_off: bool = False
    deal: Stacks | None = None
    games_left: int | None = None
    hurried: bool = False  # the seats came from the command line, so no one need press to go on
    joined: set[int] = field(default_factory=set)
    unfinished: Start | None = None
    wins: Counter[int] = field(default_factory=Counter)
    games: int = 0
    learned: Balance = field(default_factory=Balance)
    _rules: tuple[Settings, Rules] | None = None

    def choose(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.remember(changes)

    @property
    def rules(self) -> Rules:
        settings = self.settings
        if not self._rules or self._rules[0] is not settings:
            rules = self.book[settings.rules]
            balance = rules.balance if settings.balance is None else settings.balance
            rules = replace(rules, beat_ms=settings.beat_ms or rules.beat_ms, balance=balance)
            self._rules = settings, rules
        return self._rules[1]

    def handicaps_by_hand(self) -> dict[int, int]:
        from_file = {n: s.handicap_ms for n, s in enumerate(self.table.seats, 1)}
        from_menu = {n: ms for n, ms in enumerate(self.settings.handicaps_ms, 1) if ms != LEARNED}
        return {seat: ms for seat, ms in (from_file | from_menu).items() if ms is not None}

    def bot_seats(self) -> tuple[int, ...]:
        """Bots take the first free seats. One person alone always gets one."""
        free = [seat for seat in range(1, MAX_SEATS + 1) if seat not in self.joined]
        return tuple(free[: max(self.settings.bots, len(self.joined) == 1)])

    def names(self, bots: tuple[int, ...] = ()) -> tuple[str, ...]:
        names = [seat.name for seat in self.table.seats]
        for count, seat in enumerate(bots, 1):
            names[seat - 1] = f"{self.settings.strength.title()} bot {count}".removesuffix(" 1")
        return tuple(names)

    def next_game(self, t_ns: int) -> Start:
        bots = self.bot_seats()
        seats = sorted({*self.joined, *bots})
        fits = self.deal and seats == list(range(1, len(self.deal) + 1))
        start = new_game(
            t_ns, self.rules, seats, self.games, self.seed, self.deal if fits else None
        )
        return self._so_far(replace(start, bots=bots))

    def next_refereed_game(self, t_ns: int) -> Start:
        seats = (self.hurried and tuple(sorted(self.joined))) or self.buttons
        seed = self.seed + self.games
        return self._so_far(Start(t_ns, "referee", self.rules, seats[0], (), seats, seed))

    def _so_far(self, start: Start) -> Start:
        last = start.seats[-1]
        wins = tuple(self.wins[seat] for seat in range(1, last + 1))
        names = self.names(start.bots)[:last]
        return replace(start, names=names, wins=wins, learned_ms=self.learned.rows())

    def resumed_game(self, start: Start, t_ns: int) -> Start:
        self.unfinished = None
        self.wins = Counter(dict(enumerate(start.wins, 1)))
        self.games = self.wins.total()
        self.learned = Balance.from_rows(start.learned_ms)
        if start.mode == "play":
            self.joined = {s for s in start.seats if s not in start.bots and s in self.buttons}
            self.settings = replace(self.settings, bots=len(start.bots) * (len(start.seats) > 2))
        # A new seed, or the bots' first slaps would repeat those of the first try.
        return replace(start, t_ns=t_ns, seed=start.seed + 1)
