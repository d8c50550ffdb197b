"""Handicaps that even out quick and slow hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from ratscrew.engine.game.bots import QUICKEST_MS
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.units import MS

MOST_MS = 800
MEMORY = 60
# Less than the whole gap is made up, so that being slow always costs something.
SHARE = 0.88


@dataclass(frozen=True)
class Balance:
    """A seat is rated by its second-quickest recent slap, which slow slaps cannot worsen."""

    by_hand_ms: Mapping[int, int] = field(default_factory=dict)
    reactions_ms: Mapping[int, tuple[int, ...]] = field(default_factory=dict)

    def after(self, race: Race) -> Self:
        return self.learn((hand.seat, hand.t_ns - (race.flipped_ns or 0)) for hand in race.hands)

    def learn(self, reactions_ns: Iterable[tuple[int, int]]) -> Self:
        reactions = dict(self.reactions_ms)
        for seat, reaction_ns in reactions_ns:
            if reaction_ns >= QUICKEST_MS * MS:  # anything quicker was a guess
                reactions[seat] = (*reactions.get(seat, ()), reaction_ns // MS)[-MEMORY:]
        return replace(self, reactions_ms=reactions)

    @classmethod
    def from_rows(cls, rows: Iterable[tuple[int, ...]]) -> Self:
        return cls(reactions_ms={seat: row for seat, row in enumerate(rows, 1) if row})

    def rows(self) -> tuple[tuple[int, ...], ...]:
        """What has been learned, from seat 1, as a record keeps it."""
        last = max(self.reactions_ms, default=0)
        return tuple(self.reactions_ms.get(seat, ()) for seat in range(1, last + 1))

    def handicaps_ms(self, seats: Iterable[int]) -> dict[int, int]:
        seats = list(seats)
        ratings = {s: sorted(r)[:2][-1] for s in seats if (r := self.reactions_ms.get(s))}
        slowest = max(ratings.values(), default=0)
        learned = {s: min(MOST_MS, round(SHARE * (slowest - r))) for s, r in ratings.items()}
        return {seat: self.by_hand_ms.get(seat, learned.get(seat, 0)) for seat in seats}
