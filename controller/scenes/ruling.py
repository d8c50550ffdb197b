"""The "Was that slappable?" pages: enter the top cards by button or keyboard, get the ruling."""

from collections.abc import Callable
from functools import partial

from ratscrew.controller.outputs.view import PileView
from ratscrew.controller.scenes.menu import BACK, CLOSE, GO_BACK, TOP, Item, Page
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.rules.cards import JOKER, SUITS, Card, parse_cards, spell
from ratscrew.engine.rules.explain import judge
from ratscrew.engine.rules.patterns import LONGEST
from ratscrew.engine.rules.rules import Rules

RANK_NAMES = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


class RulingPages:
    def __init__(self, rules: Rules, announce: Callable[[str], None]) -> None:
        self._rules, self._announce = rules, announce
        self._text = ""
        self._suits = any(pattern.name == "same-suit" for pattern in rules.in_force)

    def _cards(self) -> tuple[Card, ...]:
        """What has been entered, less a card that is only half typed."""
        for text in (self._text, self._text.rpartition(" ")[0]):
            try:
                return parse_cards(text)
            except RatscrewError:
                continue
        return ()

    def entry(self) -> Page:
        ranks = [
            Item(f"Add {name}", partial(self._add, Card(rank)))
            for rank, name in enumerate(RANK_NAMES, 1)
        ]
        jokers = [Item("Add joker", partial(self._add, JOKER))] * bool(self._rules.jokers)
        items = [Item("Give the ruling", self._rule), *ranks, *jokers]
        items += [Item("Take a card off", self._take_off), Item("Cancel", lambda: CLOSE)]
        bottom = any(pattern.reads_bottom for pattern in self._rules.in_force)
        order = "The bottom card, then the top ones" if bottom else "Enter or type the top cards"
        note = f"Oldest first: {self._text}" if self._text else f"{order}, oldest first"
        return Page("Was that slappable?", items, note=note, typed=self._typed)

    def _add(self, card: Card) -> object:
        if card.rank and self._suits and not card.suit:
            items = [
                Item(f"of {name}", partial(self._add, Card(card.rank, suit)))
                for suit, name in zip(SUITS, SUIT_NAMES, strict=True)
            ]
            return lambda: Page(RANK_NAMES[card.rank - 1], items)
        self._text = spell((*self._cards(), card)).replace("T", "10")
        return BACK if card.suit else TOP

    def _take_off(self) -> object:
        self._text = spell(self._cards()[:-1])
        return TOP

    def _typed(self, key: str) -> object:
        if key == "backspace":
            self._text = self._text[:-1]
        elif len(key) == 1:
            self._text = (self._text + key)[:60]
        else:
            return False
        return TOP

    def _rule(self) -> object:
        try:
            cards = parse_cards(self._text)
        except RatscrewError as error:
            page = Page("Try that again", [GO_BACK], note=str(error))
            return lambda: page
        if not cards:
            return None
        ruling = judge(cards, self._rules)
        self._announce(f"{ruling.answer}: {ruling.reason} ({spell(cards)})")
        hidden = max(0, len(cards) - LONGEST)
        marked = tuple(i - hidden for p in ruling.patterns for i in p.places(cards))
        centre = PileView(cards[hidden:], depth=0, marked=marked)
        done = Page(ruling.answer, [Item("Back to the game", lambda: CLOSE)], centre, ruling.reason)
        return lambda: done
