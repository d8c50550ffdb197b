"""Quick shallow copies. A game is copied between each press and its lamp."""

from random import Random
from typing import TypeVar

T = TypeVar("T")


def twin_of(original: T) -> T:
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin


def same_dice(original: Random) -> Random:
    twin = Random.__new__(Random)  # which skips the slow seeding
    twin.setstate(original.getstate())
    return twin
