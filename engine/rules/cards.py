"""Cards, their notation, and the deal."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from ratscrew.engine.errors import RatscrewError, quote

MAX_SEATS = 12
RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Card(NamedTuple):
    """Rank 1 (Ace) to 13 (King), or 0 for a joker. The suit is "" where it is not known."""

    rank: int
    suit: str = ""

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.rank else "joker"


JOKER = Card(0)
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))
Stacks = tuple[tuple[Card, ...], ...]

_RANK_OF = {letter.lower(): rank for rank, letter in enumerate(RANKS, 1)}
_RANK_OF |= {"10": 10, "ten": 10, "ace": ACE, "jack": JACK, "queen": QUEEN, "king": KING}
_SUIT_OF = dict(zip("♣♦♥♠♧♢♡♤❤", "cdhscdhsh", strict=True))
_GAP = r"[\s,;\"'“”‘’]"
_CARD = re.compile(
    r"(?:joker|🃏)(?!\w)|(?P<rank>10|ten|ace|jack|queen|king|[2-9atjqk])"
    r"(?:\s*(?:of\s+)?(?P<word>club|diamond|heart|spade)s?"
    rf"|\s*(?P<sign>[{''.join(_SUIT_OF)}])|(?P<letter>[cdhs])|(?={_GAP}|$))"
)


def _plain(text: str) -> str:
    """Without emoji variation selectors, byte-order marks and full-width forms."""
    return re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards as people type them: `7d Kc`, `10s, 7♦`, `king of hearts`, or ranks alone."""
    cards = []
    for_message = _plain(text).replace("İ", "I")  # the one letter that grows in lower case
    text, at = for_message.lower(), 0
    gap = re.compile(f"{_GAP}*")
    while (skipped := gap.match(text, at)) and (at := skipped.end()) < len(text):
        match = _CARD.match(text, at)
        if not match:
            word = re.split(_GAP, for_message[:at])[-1] + re.split(_GAP, for_message[at:])[0]
            raise RatscrewError(
                f"{quote(word)} is not a card. Write rank then suit, like 7d, Kc, 10s or joker."
            )
        suit = match["letter"] or _SUIT_OF.get(match["sign"]) or (match["word"] or "")[:1]
        cards.append(Card(_RANK_OF[match["rank"]], suit) if match["rank"] else JOKER)
        at = match.end()
    return tuple(cards)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def parse_deal(text: str) -> Stacks:
    """Stacks split by `/`, top card first, as cards or in Beggar-My-Neighbour spelling."""
    parts = _plain(text).split("/")
    if not 2 <= len(parts) <= MAX_SEATS:
        raise RatscrewError(
            f'a deal needs 2 to {MAX_SEATS} stacks split by "/", like "7d Kc/7s 3c".'
        )
    if all(re.fullmatch(r"[-AKQJakqj\s]*", part) for part in parts):
        stacks = _beggar_stacks(parts)
    else:
        stacks = tuple(parse_cards(part) for part in parts)
    for seat, stack in enumerate(stacks, 1):
        if not stack:
            raise RatscrewError(f"stack {seat} is empty. Give every seat at least one card.")
        for card in stack:
            if card.rank and not card.suit:
                raise RatscrewError(f'"{card}" in stack {seat} needs a suit, like {card}d.')
    return stacks


def _beggar_stacks(parts: list[str]) -> Stacks:
    supply = {"-": cycle([card for card in DECK if ACE < card.rank < JACK])}
    for letter in "akqj":
        supply[letter] = cycle([card for card in DECK if card.rank == _RANK_OF[letter]])
    return tuple(tuple(next(supply[c]) for c in "".join(part.lower().split())) for part in parts)


def deal(seats: Sequence[int], first: int, rng: Random, decks: int = 1, jokers: int = 0) -> Stacks:
    """Shuffle and deal clockwise from `first`. Seats that are not playing get empty stacks."""
    cards = [*DECK * decks, *[JOKER] * jokers]
    rng.shuffle(cards)
    order = sorted(seats, key=lambda seat: (seat < first, seat))
    dealt = {seat: tuple(cards[i :: len(order)]) for i, seat in enumerate(order)}
    return tuple(dealt.get(seat, ()) for seat in range(1, max(seats) + 1))
