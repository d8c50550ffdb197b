"""What may be slapped. A pattern is one row: its name, test, description and example."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import count

from ratscrew.engine.errors import RatscrewError, quote
from ratscrew.engine.rules.cards import ACE, KING, QUEEN, SUITS, Card, parse_cards

Cards = Sequence[Card]
LONGEST = 8


@dataclass(frozen=True, slots=True)
class Pattern:
    """`test` gets the face-up cards, oldest first, and at least `size` of them."""

    name: str
    size: int
    description: str
    example: str
    test: Callable[[Cards], bool] = field(compare=False, repr=False)
    reads_bottom: bool = False

    def matches(self, cards: Cards) -> bool:
        return len(cards) >= self.size and self.test(cards)

    def places(self, cards: Cards) -> tuple[int, ...]:
        """Where in `cards` the ones that make the pattern lie."""
        if self.reads_bottom:
            return (0, len(cards) - 1)
        return tuple(range(len(cards) - self.size, len(cards)))


def _rising(low: Card, middle: Card, high: Card) -> bool:
    top = KING + 1 if high.rank == ACE else high.rank
    return low.rank > 0 and middle.rank == low.rank + 1 and top == low.rank + 2


# fmt: off
PATTERNS = {row.name: row for row in (
    Pattern("double", 2, "two of a rank in a row", "7d 7s",
            lambda c: c[-1].rank == c[-2].rank != 0),
    Pattern("sandwich", 3, "two of a rank with one card between", "7d Kc 7s",
            lambda c: c[-1].rank == c[-3].rank != 0),
    Pattern("top-bottom", 3, "the same rank as the bottom card", "6c 2d 9h 6s",
            lambda c: c[-1].rank == c[0].rank != 0, reads_bottom=True),
    Pattern("run", 3, "three ranks going up", "5c 6d 7h",
            lambda c: _rising(c[-3], c[-2], c[-1])),
    Pattern("run-down", 3, "three ranks going down", "7h 6d 5c",
            lambda c: _rising(c[-1], c[-2], c[-3])),
    Pattern("marriage", 2, "a King, then a Queen", "Kc Qd",
            lambda c: c[-1].rank == QUEEN and c[-2].rank == KING),
    Pattern("reverse-marriage", 2, "a Queen, then a King", "Qd Kc",
            lambda c: c[-1].rank == KING and c[-2].rank == QUEEN),
    Pattern("tens", 2, "two cards that add up to ten (Ace is 1)", "3c 7d",
            lambda c: 0 < c[-1].rank < 10 and c[-1].rank + c[-2].rank == 10),
    Pattern("same-suit", 2, "two of a suit in a row", "8h 9h",
            lambda c: c[-1].suit == c[-2].suit != ""),
    Pattern("joker", 1, "a joker", "joker",
            lambda c: c[-1].rank == 0),
)}
# fmt: on

_RANK_WORDS = ["an Ace", *(f"{'an' if n == 8 else 'a'} {n}" for n in range(2, 11))]
_RANK_WORDS += ["a Jack", "a Queen", "a King"]


def custom_pattern(name: str, shape: str) -> Pattern:
    """A table's own pattern: ranks, `.` for any card, and x, y, z for a rank that repeats."""
    slots = _slots(shape)
    size = len(slots)

    def test(cards: Cards) -> bool:
        bound: dict[str, int] = {}
        for slot, card in zip(slots, cards[-size:], strict=True):
            if slot == ".":
                continue
            wanted = slot if isinstance(slot, int) else bound.setdefault(slot, card.rank)
            if card.rank != wanted or not card.rank:
                return False
        return True

    spare = (rank for n in count() if (rank := (4 + 5 * n) % 13 + 1) not in slots)
    ranks: dict[int | str, int] = {}
    words, example = [], []
    for i, slot in enumerate(slots):
        if isinstance(slot, int):
            rank, word = slot, _RANK_WORDS[slot - 1]
        elif slot == "." or slot not in ranks:
            rank, word = ranks.setdefault(i if slot == "." else slot, next(spare)), "any card"
        else:
            rank, word = ranks[slot], f"the rank of card {slots.index(slot) + 1}"
        words.append(word)
        example.append(str(Card(rank, SUITS[i % 4])))
    return Pattern(name, size, ", ".join(words), " ".join(example), test)


def _slots(shape: str) -> list[int | str]:
    slots: list[int | str] = []
    for token in re.findall(r"[.xyz]|[^\s,.xyz]+", shape.lower().replace("…", "...")):
        if token in ".xyz":
            slots.append(token)
            continue
        try:
            cards = parse_cards(token)
        except RatscrewError:
            cards = ()
        if len(cards) != 1 or cards[0].suit or not cards[0].rank:
            raise RatscrewError(
                f"{quote(token)} cannot be in a pattern. Use ranks, "
                '"." for any card, and x, y or z for a rank that repeats.'
            )
        slots.append(cards[0].rank)
    if len(slots) > LONGEST:
        raise RatscrewError(f"the pattern is too long. Use at most {LONGEST} cards.")
    if not any(isinstance(s, int) or (s != "." and slots.count(s) > 1) for s in slots):
        raise RatscrewError('any cards would match. Name a rank or repeat a letter, like "x . x".')
    return slots
