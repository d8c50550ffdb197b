"""A table's own patterns. A shape is like "x . . x"; "|" stands between alternatives."""

import re
from collections.abc import Sequence
from itertools import count

from ratscrew.engine.errors import RatscrewError, quote
from ratscrew.engine.rules.cards import CARD, SUITS, Card, card_of, plain, spell
from ratscrew.engine.rules.patterns import LONGEST, Cards, Pattern

Slot = Card | str  # a card, whose suit may be left open; "."; or a letter
OR = " | "
HOW_TO_MAKE = 'To make your own, add a line [custom_patterns], then one like lucky = "7 . 7".'
_SYNTAX = (
    'Use ranks or whole cards, "." for any card, and x, y or z for a rank that repeats, '
    'like lucky = "7 . 7".'
)
_GAP = re.compile(r"[-\s,]*")
_RANK_WORDS = ["a joker", "an Ace", *(f"{'an' if n == 8 else 'a'} {n}" for n in range(2, 11))]
_RANK_WORDS += ["a Jack", "a Queen", "a King"]
_SUIT_WORDS = {"": "", "c": " of clubs", "d": " of diamonds", "h": " of hearts", "s": " of spades"}


def shape_of(written: Sequence[str]) -> str:
    """As a person writes it, commas split alternatives where every part has two cards or more."""
    shapes = []
    for text in written:
        parts = [part.strip() for part in text.lower().split(",") if part.strip()]
        split = len(parts) > 1 and all(len(_slots(part)) > 1 for part in parts if "|" not in part)
        shapes += parts if split else [text.lower()]
    return OR.join(shapes)


def custom_pattern(name: str, shape: str) -> Pattern:
    ways = [_checked(_slots(part)) for part in shape.split("|")]

    def test(cards: Cards) -> bool:
        return any(_fits(slots, cards) for slots in ways)

    sizes = [len(slots) for slots in ways]
    suits = any(isinstance(slot, Card) and slot.suit for slots in ways for slot in slots)
    words = "; or ".join(map(_described, ways))
    return Pattern(name, min(sizes), words, _example(ways[0]), test, False, suits, max(sizes))


def _fits(slots: list[Slot], cards: Cards) -> bool:
    if len(cards) < len(slots):
        return False
    bound: dict[str, int] = {}
    for slot, card in zip(slots, cards[-len(slots) :], strict=True):
        if isinstance(slot, Card):
            if card.rank != slot.rank or slot.suit not in ("", card.suit):
                return False
        elif slot != "." and not 0 < card.rank == bound.setdefault(slot, card.rank):
            return False
    return True


def _described(slots: list[Slot]) -> str:
    words = []
    for i, slot in enumerate(slots):
        if isinstance(slot, Card):
            words.append(_RANK_WORDS[slot.rank] + _SUIT_WORDS[slot.suit])
        elif slot == "." or slots.index(slot) == i:
            words.append("any card")
        else:
            words.append(f"the rank of card {slots.index(slot) + 1}")
    return ", ".join(words)


def _example(slots: list[Slot]) -> str:
    named = {slot.rank for slot in slots if isinstance(slot, Card)}
    spare = (rank for n in count() if (rank := (4 + 5 * n) % 13 + 1) not in named)
    ranks: dict[str, int] = {}
    cards = []
    for i, slot in enumerate(slots):
        if isinstance(slot, str):
            slot = Card(next(spare) if slot == "." else ranks.setdefault(slot, next(spare)))
        cards.append(Card(slot.rank, slot.suit or SUITS[i % 4]))
    return spell(cards)


def _slots(shape: str) -> list[Slot]:
    slots: list[Slot] = []
    text, at = plain(shape).lower(), 0
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        if match := CARD.match(text, at):
            slots.append(card_of(match))
            at = match.end()
        elif text[at] in ".xyz":
            slots.append(text[at])
            at += 1
        else:
            word = re.split(r"[\s,]", text[:at])[-1] + re.split(r"[\s,]", text[at:])[0]
            raise RatscrewError(f"{quote(word)} cannot be in a pattern. {_SYNTAX}")
    return slots


def _checked(slots: list[Slot]) -> list[Slot]:
    if len(slots) > LONGEST:
        raise RatscrewError(f"the pattern is too long: the most is {LONGEST} cards. {_SYNTAX}")
    if not any(isinstance(s, Card) or (s != "." and slots.count(s) > 1) for s in slots):
        raise RatscrewError(f"any cards would match. {_SYNTAX}")
    return slots
