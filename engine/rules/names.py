"""What people call the patterns."""

from collections.abc import Collection

from ratscrew.engine.errors import RatscrewError, choose, find, quote
from ratscrew.engine.rules.custom import HOW_TO_MAKE
from ratscrew.engine.rules.patterns import PATTERNS

_ALSO_CALLED = {
    "double": ("pair", "two of a kind", "snap"),
    "tens": ("sums", "addition", "add to 10", "add to ten", "add up to 10", "sum to 10", "10s"),
    "hoagie": ("big mac", "double sandwich"),
    "top-bottom": ("bottoms", "top and bottom", "bottoms up"),
    "run": ("run up", "ascending run"),
    "run-down": ("descending run",),
}
_MEANS = {word: name for name, words in _ALSO_CALLED.items() for word in words}
_RUNS = 'Write "run" for ranks going up and "run-down" for down; run_cards sets how many.'
_UNCLEAR = {
    "straight": _RUNS,
    "sequence": _RUNS,
    "four in a row": 'Write "run" with run_cards = 4, or "flush" with flush_cards = 4, '
    'or make four of a rank: "x x x x".',
    "book": 'Write "double" for two of a rank, or make three or four: "x x x", "x x x x".',
    "wildcard": 'Write "joker" with jokers = 2, or make a rank that is always slapped: "7".',
}


def pattern_named(typed: str, custom: Collection[str]) -> str:
    """A table's own pattern comes before a built-in one, and before other words for that."""
    if name := find(typed, custom) or find(typed, PATTERNS):
        return name
    if word := find(typed, _MEANS):
        return _MEANS[word]
    if word := find(typed, _UNCLEAR):
        raise RatscrewError(
            f"{quote(typed)} could mean several things. {_UNCLEAR[word]} {HOW_TO_MAKE}"
        )
    try:
        return choose(typed, [*custom, *PATTERNS], "pattern")
    except RatscrewError as error:
        raise RatscrewError(f"{error} {HOW_TO_MAKE}") from None
