"""The "Was that slappable?" pages: enter the top cards by button or keyboard, get the ruling."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ratscrew.controller.menus.page import Item, Open, Page, Result, Step, goes
from ratscrew.controller.words.rules import RANK_NAMES, SUIT_NAMES, capital
from ratscrew.controller.words.rulings import answer, near_miss, reason
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.rules.cards import JOKER, KING, Card, parse_cards, spell
from ratscrew.engine.rules.patterns import LONGEST
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.rules.ruling import judge


class RulingPages:
    def __init__(self, rules: Rules, announce: Callable[[str], None]) -> None:
        self._rules, self._announce = rules, announce
        self._text = self._complaint = ""
        self._suits = any(pattern.reads_suits for pattern in rules.in_force)

    def _cards(self) -> tuple[Card, ...]:
        """What has been entered, less a card that is only half typed."""
        for text in (self._text, self._text.rpartition(" ")[0]):
            with suppress(RatscrewError):
                return parse_cards(text)
        return ()

    def entry(self) -> Page:
        ranks = [*range(1, KING + 1), *([JOKER.rank] if self._rules.jokers else [])]
        items = [Item("Rule on it", self._rule), Item("Undo", self._take_off)]
        items += [Item(RANK_NAMES[rank], partial(self._add, Card(rank))) for rank in ranks]
        bottom = any(pattern.reads_bottom for pattern in self._rules.in_force)
        order = "The bottom card, then the top ones" if bottom else "Enter the top cards"
        note = self._complaint or (f"{self._text}_" if self._text else f"{order}, oldest first")
        above = self._cards()[-LONGEST:]
        return Page("Was that slappable?", items, note, above, even=True, typed=self._typed)

    def _add(self, card: Card) -> Result:
        if card.rank and self._suits and not card.suit:
            suits = SUIT_NAMES.items()
            items = [Item(name, partial(self._add, Card(card.rank, s))) for s, name in suits]
            page = Page(f"{RANK_NAMES[card.rank]} of what?", items, above=self._cards()[-LONGEST:])
            return Open(lambda: page, instead=True)
        self._text = spell((*self._cards(), card)).replace("T", "10")
        return Open(self.entry, instead=True)

    def _take_off(self) -> Result:
        self._text = spell(self._cards()[:-1]).replace("T", "10")
        return Step.TOP

    def _typed(self, key: str) -> Result:
        self._complaint = ""
        if key == "return":
            return self._rule()
        self._text = self._text[:-1] if key == "backspace" else (self._text + key)[:60]
        return Step.TOP

    def _type_afresh(self, key: str) -> Result:
        if key == "return":
            return Step.CLOSE
        self._text = ""
        self._typed(key)
        return Open(self.entry, instead=True)

    def _rule(self) -> Result:
        try:
            cards = parse_cards(self._text)
        except RatscrewError as error:
            self._complaint = str(error)
            return Step.TOP
        if not cards:
            return Step.TOP
        ruling = judge(cards, self._rules)
        why = reason(ruling, cards, self._rules)
        self._announce(f"{answer(ruling)}: {why} ({spell(cards)})")
        note, items = near_miss(ruling) or capital(why), [goes("Back to the game", Step.CLOSE)]
        done = Page(answer(ruling), items, note, cards[-LONGEST:], typed=self._type_afresh)
        return Open(lambda: done, instead=True)
