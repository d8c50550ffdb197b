"""What may be slapped. A pattern is one row: its name, test, description and example."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ratscrew.engine.rules.cards import ACE, JACK, KING, QUEEN, Card

Cards = Sequence[Card]
Test = Callable[[Cards], bool]
LONGEST = 8


class Between(StrEnum):
    NONE = "none"
    LETTER = "letter"
    ANY = "any"


class Bends(NamedTuple):
    """The options that change what a built-in pattern matches."""

    tens_ace: bool = True
    tens_between: Between = Between.NONE
    run_cards: int = 3
    run_wraps: bool = False
    run_any_order: bool = False
    flush_cards: int = 3


@dataclass(frozen=True, slots=True)
class Pattern:
    """`test` gets the face-up cards, oldest first, and at least `size` of them."""

    name: str
    size: int
    description: str
    example: str
    test: Test = field(compare=False, repr=False)
    reads_bottom: bool = False
    reads_suits: bool = False
    longest: int = 0  # where it may take more cards than `size`

    def matches(self, cards: Cards) -> bool:
        return len(cards) >= self.size and self.test(cards)

    def places(self, cards: Cards) -> tuple[int, ...]:
        """Where in `cards` the ones that make the pattern lie."""
        if self.reads_bottom:
            return (0, len(cards) - 1)
        size = next((n for n in range(self.size, self.longest) if self.test(cards[-n:])), 0)
        return tuple(range(len(cards) - (size or self.longest or self.size), len(cards)))


def _run(name: str, step: int, bends: Bends) -> Pattern:
    size, any_order = bends.run_cards, bends.run_any_order and step > 0
    lowest = range(KING if bends.run_wraps else KING + 2 - size)
    runs = [[(low + i) % KING + 1 for i in range(size)][::step] for low in lowest]
    known = {tuple(sorted(run) if any_order else run) for run in runs}

    def test(cards: Cards) -> bool:
        ranks = [card.rank for card in cards[-size:]]
        return tuple(sorted(ranks) if any_order else ranks) in known

    way = (
        "next to each other, in any order" if any_order else f"going {'up' if step > 0 else 'down'}"
    )
    words = f"{_COUNTS[size]} ranks {way}{', wrapping past the Ace' if bends.run_wraps else ''}"
    example = ["5c", "6d", "7h", "8s", "9c"][:size][::step]
    return Pattern(name, size, words, " ".join(example), test)


def _tens(bends: Bends) -> Pattern:
    low = ACE if bends.tens_ace else 2
    between, words = {
        Between.NONE: ((), ""),
        Between.LETTER: ((ACE, JACK, QUEEN, KING), ", even with an A, K, Q or J between"),
        Between.ANY: (tuple(range(KING + 1)), ", even with a card between"),
    }[bends.tens_between]

    def test(cards: Cards) -> bool:
        wanted = 10 - cards[-1].rank
        return low <= wanted <= 10 - low and (
            cards[-2].rank == wanted
            or (len(cards) > 2 and cards[-3].rank == wanted and cards[-2].rank in between)
        )

    words = f"two cards that add up to ten ({'Ace is 1' if bends.tens_ace else 'no Aces'}){words}"
    return Pattern("tens", 2, words, "3c 7d", test, longest=3 if between else 0)


def _flush(size: int) -> Pattern:
    def test(cards: Cards) -> bool:
        return all(card.suit == cards[-1].suit != "" for card in cards[-size:])

    example = " ".join(["5h", "2h", "9h", "Kh"][-size:])
    return Pattern("flush", size, f"{_COUNTS[size]} of a suit in a row", example, test, False, True)


_COUNTS = {3: "three", 4: "four", 5: "five"}


@cache
def built_in(bends: Bends) -> dict[str, Pattern]:
    # fmt: off
    return {row.name: row for row in (
        Pattern("double", 2, "two of a rank in a row", "7d 7s",
                lambda c: c[-1].rank == c[-2].rank != 0),
        Pattern("sandwich", 3, "two of a rank with one card between", "7d Kc 7s",
                lambda c: c[-1].rank == c[-3].rank != 0),
        Pattern("top-bottom", 3, "the same rank as the bottom card", "6c 2d 9h 6s",
                lambda c: c[-1].rank == c[0].rank != 0, reads_bottom=True),
        _run("run", 1, bends),
        _run("run-down", -1, bends),
        Pattern("marriage", 2, "King then Queen", "Kc Qd",
                lambda c: c[-1].rank == QUEEN and c[-2].rank == KING),
        Pattern("reverse-marriage", 2, "Queen then King", "Qd Kc",
                lambda c: c[-1].rank == KING and c[-2].rank == QUEEN),
        _tens(bends),
        Pattern("same-suit", 2, "two of a suit in a row", "8h 9h",
                lambda c: c[-1].suit == c[-2].suit != "", reads_suits=True),
        Pattern("joker", 1, "a joker", "joker",
                lambda c: c[-1].rank == 0),
        Pattern("divorce", 3, "a King and a Queen with one card between", "Kc 4d Qh",
                lambda c: {c[-1].rank, c[-3].rank} == {KING, QUEEN}),
        Pattern("hoagie", 4, "two of a rank with two cards between", "7d 2c Kh 7s",
                lambda c: c[-1].rank == c[-4].rank != 0),
        _flush(bends.flush_cards),
        Pattern("jack", 1, "any Jack", "Jd",
                lambda c: c[-1].rank == JACK),
    )}
    # fmt: on


PATTERNS = built_in(Bends())
