"""What one dealt game came to: the standings, an award for everyone, and each seat's practice."""

from collections import Counter, defaultdict
from enum import Enum, auto
from typing import NamedTuple

from ratscrew.engine.events import (
    GOOD,
    Claim,
    End,
    Event,
    Flip,
    Penalty,
    Pile,
    Slap,
    Start,
    Verdict,
)
from ratscrew.engine.game.game import Game
from ratscrew.engine.records.stats import median
from ratscrew.engine.records.verify import Rerun, moves
from ratscrew.engine.timing.live import feed
from ratscrew.engine.units import MS


class Feat(Enum):
    """In order of honour. Those before `STEADY` go only to whoever did best at them."""

    QUICKEST = auto()
    COMEBACK = auto()
    CLOSEST = auto()
    BIGGEST_PILE = auto()
    CHALLENGES = auto()
    SPOTTED = auto()
    STEADY = auto()
    OWN_QUICKEST = auto()
    OWN_PILE = auto()
    FEARLESS = auto()
    FLIPS = auto()
    JOINED_IN = auto()


class Award(NamedTuple):
    feat: Feat
    figure: int


class Practice:
    """How one seat did on the patterns that came up."""

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()
        self.missed: Counter[str] = Counter()
        self.reactions_ms: dict[str, list[int]] = defaultdict(list)
        self.all_ms: Counter[int] = Counter()

    def add(self, patterns: list[str], reaction_ns: int | None) -> None:
        self.seen.update(patterns)
        if reaction_ns is None:
            self.missed.update(patterns)
            return
        self.all_ms[ms := round(reaction_ns / MS)] += 1
        for name in patterns:
            self.reactions_ms[name].append(ms)

    @property
    def median_ms(self) -> int | None:
        return median(self.all_ms)

    @property
    def weakest(self) -> str | None:
        """The one missed most often, or failing that the slowest."""

        def weakness(name: str) -> tuple[float, int]:
            return self.missed[name] / self.seen[name], median(
                Counter(self.reactions_ms[name])
            ) or 0

        return max(self.seen, key=weakness, default=None)


class Summary(NamedTuple):
    """`places` are the seats with their final stacks, best first."""

    start: Start
    end: End
    places: list[tuple[int, int]]
    awards: dict[int, Award]
    practice: dict[int, Practice]


class _Watched(Rerun):
    """Notes the patterns that each flip made."""

    def __init__(self, start: Start, events: list[Event]) -> None:
        super().__init__(start, events)
        self.made: dict[int, list[str]] = {}
        self.comebacks: Counter[int] = Counter()

    def advance(self, until_ns: int) -> None:
        while self.waits and (t_ns := self.waits[0]) <= until_ns:
            super().advance(t_ns)
            self.made[t_ns] = [pattern.name for pattern in self.game.position.patterns]
            if (taken := self.game.taken) and taken.pile.t_ns == t_ns:
                self.comebacks[taken.pile.seat] += taken.comeback
        super().advance(until_ns)


def summarise(start: Start, events: list[Event], end: End) -> Summary:
    watched = _Watched(start, events)
    feed(watched, moves(start, events))
    watched.advance(end.t_ns)
    game, counts = watched.game, watched.game.position.counts()
    seats = sorted(game.start.seats, key=lambda seat: (seat != end.winner, -counts[seat - 1]))
    places = [(seat, counts[seat - 1]) for seat in seats]
    awards = _awards(seats, _feats(events, watched.comebacks))
    return Summary(game.start, end, places, awards, _practice(game, events, watched.made))


def _practice(game: Game, events: list[Event], made: dict[int, list[str]]) -> dict[int, Practice]:
    turns: list[tuple[list[str], dict[int, int | None]]] = []
    for event in events:
        if isinstance(event, Flip):
            turns.append((made.get(event.t_ns, []), {}))
        elif isinstance(event, Slap) and event.verdict in GOOD and turns:
            turns[-1][1][event.seat] = event.reaction_ns
    practice = {seat: Practice() for seat in game.start.seats}
    for patterns, reactions_ns in turns:
        for seat in practice if patterns else ():
            practice[seat].add(patterns, reactions_ns.get(seat))
    return practice


def _feats(events: list[Event], comebacks: Counter[int]) -> dict[Feat, dict[int, int]]:
    """Each seat's figure for each feat that it has any claim to."""
    feats: dict[Feat, dict[int, int]] = {feat: {} for feat in Feat}
    first = 0

    def note(feat: Feat, seat: int, figure: int = 0) -> None:
        before = feats[feat].get(seat)
        best = min if feat in _LESS_IS_BETTER else max
        feats[feat][seat] = (before or 0) + 1 if not figure else best(before or figure, figure)

    for event in events:
        if isinstance(event, Slap) and event.verdict in GOOD:
            first = event.seat if event.verdict == Verdict.WON else first
            note(Feat.SPOTTED, event.seat)
            if event.reaction_ns:
                note(Feat.QUICKEST, event.seat, event.reaction_ns)
            if event.margin_ns:
                note(Feat.CLOSEST, first, event.margin_ns)
        elif isinstance(event, Pile) and event.cards:
            note(Feat.BIGGEST_PILE, event.seat, event.cards)
            if event.reason == Claim.CHALLENGE:
                note(Feat.CHALLENGES, event.seat)
        elif isinstance(event, Penalty):
            note(Feat.FEARLESS, event.seat)
        elif isinstance(event, Flip):
            note(Feat.FLIPS, event.seat)
    return feats | {
        Feat.COMEBACK: dict(+comebacks),
        Feat.STEADY: {
            s: n for s, n in feats[Feat.SPOTTED].items() if s not in feats[Feat.FEARLESS]
        },
        Feat.OWN_QUICKEST: feats[Feat.QUICKEST],
        Feat.OWN_PILE: feats[Feat.BIGGEST_PILE],
    }


_LESS_IS_BETTER = (Feat.QUICKEST, Feat.CLOSEST)


def _awards(seats: list[int], feats: dict[Feat, dict[int, int]]) -> dict[int, Award]:
    awards: dict[int, Award] = {}
    for feat, figures in feats.items():
        best = (min if feat in _LESS_IS_BETTER else max)(figures.values(), default=0)
        for seat, figure in figures.items():
            if figure == best or feat.value >= Feat.STEADY.value:
                awards.setdefault(seat, Award(feat, figure))
    return {seat: awards.get(seat, Award(Feat.JOINED_IN, 0)) for seat in seats}
