"""Who is sitting where, and how quick each person has been this evening."""

from collections.abc import Iterable, Sequence

from ratscrew.controller.evening.people import COLOUR_NAMES, People
from ratscrew.controller.files.table import DEFAULT_SEATS, TableFile
from ratscrew.engine.game.balance import FEWEST_SLAPS, quickest


class Roster:
    def __init__(self, table: TableFile, people: People) -> None:
        self._table, self._people = table, people
        self._names: dict[int, str] = {}  # by seat
        self._last: dict[int, str] = {}  # every seat that has been used, and who was last in it
        self._waiting: dict[int, str] = {}  # whose seats these are, until someone presses
        self.drafts: dict[int, str] = {}  # names that a game's start left half spelled
        self._reactions_ms: dict[str, tuple[int, ...]] = {}

    def __contains__(self, seat: int) -> bool:
        return seat in self._names

    @property
    def seats(self) -> list[int]:
        return sorted(self._names)

    def name(self, seat: int) -> str:
        return self._names.get(seat) or self._waiting.get(seat) or self.own_name(seat)

    def own_name(self, seat: int) -> str:
        """The table file's name for the seat, unless that person is sitting elsewhere."""
        names = (
            self._people.known.now_called(self._table.seat(seat).name),
            DEFAULT_SEATS[seat - 1].name,
        )
        taken = {name for other, name in self._names.items() if other != seat}
        return next((name for name in names if name and name not in taken), f"Seat {seat}")

    def free_names(self, seat: int) -> list[str]:
        """Those that this seat may pick, likeliest first. A table file's name can be claimed."""
        taken = {name for other, name in self._names.items() if name != self.own_name(other)}
        names = sorted(self._people.names, key=lambda name: name != self._last.get(seat))
        return [name for name in names if name not in taken and name != self.name(seat)]

    def join(self, seat: int, name: str = "") -> None:
        displaced = [other for other, held in self._names.items() if held == name and other != seat]
        self._names[seat] = name or self.name(seat)
        self._last[seat] = name or self._last.get(seat, "")
        self._waiting = {s: n for s, n in self._waiting.items() if s != seat and n != name}
        for other in displaced:
            self._names[other] = self.own_name(other)

    def leave(self, *seats: int) -> None:
        for seat in seats:
            self._names.pop(seat, None)
            self.drafts.pop(seat, None)

    def stand_up(self, keep_names: bool) -> None:
        """No one is there just now."""
        self._waiting = self._waiting | self._names if keep_names else {}
        self.leave(*self.seats)

    def seat_heat(self, names: Sequence[str], buttons: Sequence[int]) -> None:
        """At buttons that are known to work, as far as there are any."""
        seats = sorted(buttons, key=lambda seat: seat not in self._last)[: len(names)]
        self.stand_up(keep_names=False)
        for seat, name in zip(sorted(seats), names, strict=False):
            self.join(seat, name)

    def rename(self, old: str, new: str) -> None:
        self.saw(new, self._reactions_ms.pop(old, ()))
        for seat in [seat for seat, name in self._names.items() if name == old]:
            self._names[seat] = self.own_name(seat) if new in self._names.values() else new

    def saw(self, name: str, reactions_ms: Iterable[int]) -> None:
        self._reactions_ms[name] = quickest((*self._reactions_ms.get(name, ()), *reactions_ms))

    def reactions_ms(self, name: str) -> tuple[int, ...]:
        """This evening's, or until there are enough, those of the person's last."""
        tonight = self._reactions_ms.get(name, ())
        before = () if name in COLOUR_NAMES else self._people.person(name).reactions_ms
        return tonight if len(tonight) >= FEWEST_SLAPS else before or tonight
