"""Lamp shows, as functions of the time since they began. None flashes over 2.5 times a second."""

from collections.abc import Sequence

from ratscrew.engine.units import MS

STEP_NS = 200 * MS
ORDER_STEP_NS = 4 * STEP_NS


def blink(since_ns: int) -> bool:
    return since_ns // STEP_NS % 2 == 0


def blink_then_stay(since_ns: int) -> bool:
    return since_ns >= 4 * STEP_NS or blink(since_ns)


def pile_won(seat: int, since_ns: int) -> frozenset[int]:
    """Steady while people look to see who won, then a wink as the pile comes home."""
    return frozenset({seat} if since_ns < 5 * STEP_NS or blink(since_ns) else ())


def game_won(winner: int | None, seats: Sequence[int], since_ns: int) -> frozenset[int]:
    """The winner stays lit, while a light runs round the others for four seconds."""
    others = [seat for seat in seats if seat != winner]
    running = others and since_ns < 20 * STEP_NS and blink(since_ns)
    lit = {others[since_ns // (2 * STEP_NS) % len(others)]} if running else set()
    return frozenset(lit | ({winner} if winner else set()))


def order(seats: Sequence[int], since_ns: int) -> frozenset[int]:
    """Each hand in turn, with a dark moment before each."""
    place, within_ns = divmod(since_ns, ORDER_STEP_NS)
    return frozenset(seats[place : place + 1] if within_ns >= STEP_NS else ())


def bell(seats: Sequence[int], since_ns: int) -> frozenset[int]:
    return frozenset(seats if since_ns < 6 * STEP_NS and blink(since_ns) else ())
