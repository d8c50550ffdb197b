"""The rule editor. Each change is saved at once, as an ordinary house-rules file."""

from dataclasses import replace
from functools import partial
from typing import Any

from ratscrew.controller.evening.feel import Feel
from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.menus.page import (
    Item,
    Open,
    Page,
    Result,
    Step,
    link,
    one_of,
    switch,
    then,
)
from ratscrew.controller.words.rules import RANK_NAMES, summary
from ratscrew.engine.errors import find
from ratscrew.engine.rules.cards import KING, Card, parse_cards
from ratscrew.engine.rules.custom import custom_pattern
from ratscrew.engine.rules.patterns import Pattern, built_in
from ratscrew.engine.rules.rules import Cost, SlapIn

PACES = {"Slow": 2000, "Easy": 1500, "Normal": 1000, "Quick": 700, "Frantic": 500}
MOST_OWN_PATTERNS = 10
_PENALTIES = {
    "Burn a card": (Cost.BURN, 1),
    "Burn two": (Cost.BURN, 2),
    "Burn three": (Cost.BURN, 3),
    "No cards": (Cost.BURN, 0),
    "Give one": (Cost.GIVE, 1),
    "Pay everyone": (Cost.PAY_ALL, 1),
    "Sit one out": (Cost.SIT_OUT, 1),
    "Lock out": (Cost.LOCK_OUT, 1),
    "Miss a turn": (Cost.SKIP_TURN, 1),
}
_SLAP_IN = {
    "Always": SlapIn.ALWAYS,
    "For a few piles": SlapIn.LIMITED,
    "Never": SlapIn.NEVER,
    "On any card": SlapIn.ANY_CARD,
}
_NOTHING_WINS = Page("Keep one", [], "With no challenges, a game needs a pattern to slap")


def pace_item(stage: Stage, beat_ms: int) -> Item:
    return one_of("Pace", PACES.items(), beat_ms, lambda ms: stage.choices.adjust(beat_ms=ms))


class RulePages:
    def __init__(self, stage: Stage, dealt: bool) -> None:
        self._stage, self._choices, self._dealt = stage, stage.choices, dealt
        self._feel = Feel(stage)
        self._unticked: dict[str, str] = {}  # a pattern of one's own can be ticked again

    def _page(self, title: str, items: list[Item], even: bool = False) -> Page:
        rules = self._choices.rules if self._dealt else self._choices.referee_rules
        feel = self._feel.words() if self._dealt else summary(rules)
        return Page(f"{title}: {rules.name}", items, feel, even=even)

    def item(self) -> Item:
        return link("Rules", self.top, self._choices.rules.name)

    def top(self) -> Page:
        rules = self._choices.rules
        items = [
            link("Patterns", self.patterns, str(len(rules.in_force))),
            link("Choose rules", self.book, rules.name),
            *([pace_item(self._stage, rules.beat_ms)] if self._dealt else []),
            link("Other rules", self.others, "penalty, length"),
        ]
        return self._page("Rules", items)

    def book(self) -> Page:
        def item(name: str, words: str) -> Item:
            pick = partial(self._choices.choose, rules=name, beat_ms=None, balance=None)
            now = name == (self._choices.settings.rules or self._choices.rules.name)
            return Item(name, then(pick, Step.BACK), note=words, ticked=now)

        items = [item(name, summary(rules)) for name, rules in self._choices.book.items()]
        return Page("Choose rules", items, even=True)

    def _edit(self, **changes: Any) -> Result:
        edited = replace(self._choices.rules, **changes)
        if not edited.in_force and not edited.challenges:
            return Open(lambda: _NOTHING_WINS)
        if not self._dealt and not self._choices.settings.rules:
            changes = {"minutes": 0} | changes
        self._choices.edit(**changes)
        return Step.STAY

    def patterns(self) -> Page:
        rules = self._choices.rules
        shapes = self._unticked | dict(rules.custom_patterns)
        own = [custom_pattern(name, shapes[name]) for name in sorted(shapes)]
        usual = [p for p in built_in(rules.bends).values() if not find(p.name, shapes)]
        on = {pattern.name for pattern in rules.in_force}

        def item(pattern: Pattern) -> Item:
            ticked, cards = pattern.name in on, parse_cards(pattern.example)
            tick = partial(self._tick, pattern.name, shapes.get(pattern.name), not ticked)
            return Item(pattern.name, tick, ticked=ticked, cards=cards)

        more = [link("make one", self._first_card)] if len(own) < MOST_OWN_PATTERNS else []
        return self._page("Patterns", [*map(item, [*usual, *own]), *more], even=True)

    def _tick(self, name: str, shape: str | None, on: bool) -> Result:
        rules = self._choices.rules
        if shape is None:
            rest = tuple(each for each in rules.patterns if each != name)
            return self._edit(patterns=(*rest, name) if on else rest)
        self._unticked[name] = shape
        others = tuple(pair for pair in rules.custom_patterns if pair[0] != name)
        return self._edit(custom_patterns=(*others, (name, shape)) if on else others)

    def _first_card(self) -> Page:
        def item(rank: int) -> Item:
            after = Open(partial(self._second_card, rank), instead=True)
            return Item(RANK_NAMES[rank], lambda: after)

        return Page("Your pattern's first card", [*map(item, range(1, KING + 1))], even=True)

    def _second_card(self, first: int) -> Page:
        def make(name: str, *ranks: int) -> Result:
            self._tick(name, " ".join(str(Card(rank)).lower() for rank in ranks), True)
            return Step.BACK

        one = RANK_NAMES[first]
        items = [Item(f"any {one}", partial(make, f"any {one}", first))]
        for rank, two in enumerate(RANK_NAMES[1:], 1):
            items.append(Item(f"then {two}", partial(make, f"{one} then {two}", first, rank)))
        return Page(f"Any {one}, or {one} then what?", items, even=True)

    def others(self) -> Page:
        rules, edit = (
            self._choices.rules if self._dealt else self._choices.referee_rules,
            self._edit,
        )
        lengths = [("No clock", 0.0), *((f"{n} minutes", n) for n in (2, 3, 5, 10, 15, 30))]
        jokers = [("None", 0), *((str(n), n) for n in range(1, 5))]
        strikes = [("No limit", 0), *((str(n), n) for n in (1, 2, 3, 5))]

        def use_jokers(count: int) -> None:
            rest = tuple(name for name in rules.patterns if name != "joker")
            edit(jokers=count, patterns=(*rest, "joker") if count else rest or rules.patterns)

        items = [
            one_of(
                "Penalty",
                _PENALTIES.items(),
                (rules.penalty, rules.burn_cards),
                lambda cost: edit(penalty=cost[0], burn_cards=cost[1]),
            ),
            one_of("Length", lengths, rules.minutes, lambda minutes: edit(minutes=minutes)),
            one_of("Slapping in", _SLAP_IN.items(), rules.slap_in, lambda way: edit(slap_in=way)),
            one_of("Jokers", jokers, rules.jokers, use_jokers),
            one_of("Strikes", strikes, rules.strikes, lambda count: edit(strikes=count)),
            switch("Challenges", rules.challenges, lambda on: edit(challenges=on)),
        ]
        return self._page("Rules", items)
