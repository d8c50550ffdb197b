"""Scores, reaction times and awards, gathered from events."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ratscrew.engine.events import Call, End, Event, Penalty, Pile, Slap, Start
from ratscrew.engine.units import MS, plural, span


@dataclass
class Player:
    games: int = 0
    wins: int = 0
    slaps_won: int = 0
    good_slaps: int = 0
    false_slaps: int = 0
    reactions_ms: Counter[int] = field(default_factory=Counter)

    @property
    def accuracy(self) -> float | None:
        slaps = self.good_slaps + self.false_slaps
        return round(self.good_slaps / slaps, 3) if slaps else None

    @property
    def best_ms(self) -> int | None:
        return min(self.reactions_ms, default=None)

    @property
    def median_ms(self) -> int | None:
        to_go = self.reactions_ms.total() / 2
        for reaction_ms, count in sorted(self.reactions_ms.items()):
            to_go -= count
            if to_go <= 0:
                return reaction_ms
        return None


class Stats:
    """By player name. A game counts once it has a result; its slaps count in any case."""

    def __init__(self) -> None:
        self.players: dict[str, Player] = {}
        self._seated: dict[int, Player] = {}
        self._refereed = False
        self._standing: list[tuple[int, str]] = []  # the referee's slaps, which calls may change
        self._calls: list[tuple[Call, str]] = []

    def ranking(self) -> list[tuple[str, Player]]:
        played = [(n, p) for n, p in self.players.items() if p.games or p.accuracy is not None]
        return sorted(played, key=lambda row: (-row[1].wins, -row[1].slaps_won, row[0]))

    def add(self, event: Event) -> None:
        if isinstance(event, Slap):
            self._count(event.seat, event.verdict, 1)
            if event.verdict in ("won", "beaten") and event.seat in self._seated:
                if self._refereed:
                    self._standing.append((event.seat, event.verdict))
                elif event.reaction_ns is not None:
                    self._seated[event.seat].reactions_ms[round(event.reaction_ns / MS)] += 1
        elif isinstance(event, Start):
            self._seated = {
                s: self.players.setdefault(event.name(s), Player()) for s in event.seats
            }
            self._refereed, self._standing, self._calls = event.mode == "referee", [], []
        elif isinstance(event, Call):
            self._hear(event)
        elif isinstance(event, End) and event.reason != "quit":
            slapped = {seat for seat, _ in self._standing} | {event.winner}
            for seat, player in self._seated.items():
                # The referee arms every button, whether or not anyone sits there.
                player.games += not self._refereed or seat in slapped
                player.wins += seat == event.winner

    def _count(self, seat: int, verdict: str, step: int) -> None:
        if player := self._seated.get(seat):
            player.slaps_won += step * (verdict == "won")
            player.good_slaps += step * (verdict in ("won", "beaten"))
            player.false_slaps += step * (verdict == "false")

    def _hear(self, call: Call) -> None:
        if call.kind == "withdraw" and self._standing:
            self._count(*self._standing.pop(), -1)
        elif call.kind == "undo" and self._calls:
            self._recount(*self._calls.pop(), -1)
        elif call.kind in ("false-slap", "foul", "pardon"):
            verdict = next((v for s, v in reversed(self._standing) if s == call.seat), "")
            self._calls.append((call, verdict))
            self._recount(call, verdict, 1)

    def _recount(self, call: Call, verdict: str, step: int) -> None:
        if call.kind == "false-slap" and call.seat:
            self._count(call.seat, verdict, -step)
            self._count(call.seat, "false", step)


class Award(NamedTuple):
    title: str
    seat: int
    figure: str


class Awards:
    """The bests of one game."""

    def __init__(self) -> None:
        self._best: dict[str, tuple[int, Award]] = {}
        self._burns: Counter[int] = Counter()
        self._first = 0

    def add(self, event: Event) -> None:
        if isinstance(event, Slap) and event.verdict in ("won", "beaten"):
            self._first = event.seat if event.verdict == "won" else self._first
            if (reaction_ns := event.reaction_ns) is not None:
                self._offer(-reaction_ns, "Quickest hand", event.seat, span(reaction_ns))
            if event.verdict == "beaten" and (margin_ns := event.margin_ns) is not None:
                figure = f"by {span(margin_ns)}" if margin_ns else "dead heat"
                self._offer(-margin_ns, "Closest finish", self._first, figure)
        elif isinstance(event, Pile):
            self._offer(event.cards, "Biggest pile", event.seat, plural(event.cards, "card"))
        elif isinstance(event, Penalty) and event.kind == "burn":
            self._burns[event.seat] += event.cards
            burns = self._burns[event.seat]
            self._offer(burns, "Most burns", event.seat, plural(burns, "card"))

    def _offer(self, score: int, title: str, seat: int, figure: str) -> None:
        if title not in self._best or score > self._best[title][0]:
            self._best[title] = (score, Award(title, seat, figure))

    def given(self) -> list[Award]:
        order = ("Quickest hand", "Closest finish", "Biggest pile", "Most burns")
        return [self._best[title][1] for title in order if title in self._best]
