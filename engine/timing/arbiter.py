"""Who was first. Game, referee mode, practice, simulation and replay all ask here."""

from collections.abc import Iterable
from itertools import pairwise
from operator import attrgetter
from random import Random
from typing import NamedTuple

from ratscrew.engine.events import Slap
from ratscrew.engine.rules.cards import MAX_SEATS
from ratscrew.engine.units import MS


class Hand(NamedTuple):
    """`ranked_ns` is the press's own time plus the seat's handicap."""

    ranked_ns: int
    t_ns: int
    seat: int


_SEAT = attrgetter("seat")


def toss(seats: Iterable[int], seed: int, number: int) -> list[int]:
    """The order of seats in a dead heat. It owes nothing to the order they are given in."""
    lots = list(range(1, MAX_SEATS + 1))
    Random(f"{seed}/{number}").shuffle(lots)
    return sorted(seats, key=lots.index)


class Race:
    """The hands on one pile, best first. `number` picks this race's toss."""

    def __init__(self, seed: int, number: int, flipped_ns: int | None = None) -> None:
        self.seed, self.number, self.flipped_ns = seed, number, flipped_ns
        self.hands: tuple[Hand, ...] = ()
        self._called = 0

    def __contains__(self, seat: int) -> bool:
        return seat in map(_SEAT, self.hands)

    def enter(self, seat: int, t_ns: int, handicap_ms: int = 0) -> None:
        hand = Hand(t_ns + handicap_ms * MS, t_ns, seat)
        in_order = not self.hands or self.hands[-1].ranked_ns < hand.ranked_ns
        self.hands += (hand,)
        if not in_order:
            hands = sorted(self.hands)
            if any(a.ranked_ns == b.ranked_ns for a, b in pairwise(hands)):
                lots = toss(map(_SEAT, hands), self.seed, self.number)
                hands.sort(key=lambda hand: (hand.ranked_ns, lots.index(hand.seat)))
            self.hands = tuple(hands)

    def slaps(self, until_ns: int, skip: int = 0) -> list[Slap]:
        """The verdicts on hands ranked before this time, which no later press can change."""
        hands, slaps = self.hands, []
        for place in range(skip, len(hands)):
            ranked_ns, t_ns, seat = hands[place]
            if ranked_ns >= until_ns:
                break
            tied = (place > 0 and hands[place - 1].ranked_ns == ranked_ns) or (
                place + 1 < len(hands) and hands[place + 1].ranked_ns == ranked_ns
            )
            verdict, margin_ns = "beaten" if place else "won", ranked_ns - hands[0].ranked_ns
            reaction_ns = None if self.flipped_ns is None else t_ns - self.flipped_ns
            handicap_ms = (ranked_ns - t_ns) // MS
            slaps.append(Slap(t_ns, seat, verdict, reaction_ns, margin_ns, handicap_ms, tied))
        return slaps

    def call(self, until_ns: int) -> list[Slap]:
        """Like `slaps`, but each verdict is given once."""
        slaps = self.slaps(until_ns, self._called)
        self._called += len(slaps)
        return slaps
