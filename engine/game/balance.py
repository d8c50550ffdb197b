"""Handicaps that even out quick and slow hands."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from ratscrew.engine.game.bots import QUICKEST_MS
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.units import MS

MOST_MS = 800
FEWEST_SLAPS = 3
# Less than the whole gap is made up, so that being slow always costs something.
SHARE = 0.88


def quickest(reactions_ms: Iterable[int]) -> tuple[int, ...]:
    """All that a rating needs. Anything quicker than a person can be was a guess."""
    return tuple(sorted(ms for ms in reactions_ms if ms >= QUICKEST_MS)[:FEWEST_SLAPS])


@dataclass(frozen=True)
class Balance:
    """A seat is rated by its second-quickest slap, which no slow slap can worsen."""

    by_hand_ms: Mapping[int, int] = field(default_factory=dict)
    reactions_ms: Mapping[int, tuple[int, ...]] = field(default_factory=dict)

    def after(self, race: Race) -> Self:
        reactions = dict(self.reactions_ms)
        for _, t_ns, seat in race.hands:
            reaction_ms = (t_ns - (race.flipped_ns or 0)) // MS
            reactions[seat] = quickest((*reactions.get(seat, ()), reaction_ms))
        return replace(self, reactions_ms=reactions)

    def handicaps_ms(self, seats: Iterable[int]) -> dict[int, int]:
        known = {seat: sorted(self.reactions_ms.get(seat, ())) for seat in seats}
        ratings = {seat: ms[1] for seat, ms in known.items() if len(ms) >= FEWEST_SLAPS}
        slowest = max(ratings.values(), default=0)
        learned = {s: min(MOST_MS, round(SHARE * (slowest - r))) for s, r in ratings.items()}
        return {seat: self.by_hand_ms.get(seat, learned.get(seat, 0)) for seat in known}
