"""Checks that `play` and `simulate` share."""

from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.rules.cards import MAX_SEATS, Stacks


def check_seats(count: int, deal: Stacks | None, flags: str) -> None:
    if not 2 <= count <= MAX_SEATS:
        raise RatscrewError(f"a game needs 2 to {MAX_SEATS} seats, not {count}. Change {flags}.")
    if deal and len(deal) != count:
        raise RatscrewError(
            f"--deal has {len(deal)} stacks, but there are {count} seats. Change it, or {flags}."
        )
