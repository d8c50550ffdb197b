"""Picking a recorded game up where it was cut short."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.events import End, Event, Pile, Slap, Start
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.game import COLLECT
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.records.verify import Rerun, first_difference, moves
from ratscrew.engine.timing.live import feed


def continuation(start: Start, events: Sequence[Event]) -> Start | None:
    """A start that resumes an unfinished game, if the record is sound."""
    ended = any(isinstance(e, End) and (e.reason != "quit" or e.abandoned) for e in events)
    if ended or first_difference(start, events):
        return None
    return _dealt(start, events) if start.mode == "play" else _refereed(start, events)


def is_blank(start: Start, events: Sequence[Event]) -> bool:
    """The referee starts a game by being switched on. That must not hide the one before."""
    used = start.carried or any(start.wins) or any(isinstance(e, Slap) for e in events)
    return start.mode == "referee" and not used


def _dealt(start: Start, events: Sequence[Event]) -> Start | None:
    last = max((i for i, event in enumerate(events) if isinstance(event, Pile)), default=-1)
    t_ns, events = events[last].t_ns if last >= 0 else start.t_ns, events[: last + 1]
    machine = Rerun(start, events)
    feed(machine, *moves(start, events))
    machine.advance(t_ns)
    if machine.play.phase is not COLLECT:
        return None
    learned = Balance.from_rows(start.learned_ms)
    if start.rules.balance:
        good = (e for e in events if isinstance(e, Slap) and e.verdict in ("won", "beaten"))
        learned = learned.learn((slap.seat, slap.reaction_ns or 0) for slap in good)
    return replace(machine.play.continuation(t_ns), learned_ms=learned.rows())


def _refereed(start: Start, events: Sequence[Event]) -> Start | None:
    t_ns = max((event.t_ns for event in events), default=start.t_ns)
    referee = Referee(start)
    feed(referee, *moves(start, events))
    referee.advance(t_ns)
    # Stopping between games ends the evening. Losing power there must not lose its tally.
    under_way = referee.races or referee.entries or start.carried
    return (
        referee.continuation(t_ns) if under_way or (any(start.wins) and not referee.over) else None
    )
