"""The menu pages that the lobby, a paused game and the referee share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ratscrew.controller.evening.evening import Evening
from ratscrew.controller.files.records import load_stats, record_paths
from ratscrew.controller.files.settings import LEARNED
from ratscrew.controller.outputs.view import Row, Rows
from ratscrew.controller.scenes.chart import chart
from ratscrew.controller.scenes.menu import BACK, GO_BACK, Item, Page, then
from ratscrew.controller.scenes.scene import Stage
from ratscrew.engine.game.bots import STRENGTHS
from ratscrew.engine.rules.cards import MAX_SEATS
from ratscrew.engine.rules.explain import summary
from ratscrew.engine.units import plural

PACES = {"Slow": 2000, "Easy": 1500, "Normal": 1000, "Quick": 700, "Frantic": 500}
HANDICAPS_MS = (LEARNED, 0, 50, 100, 150, 200, 300, 400)


def _pick(evening: Evening, label: str, note: str = "", **changes: Any) -> Item:
    key, value = next(iter(changes.items()))
    now = "now" * (getattr(evening.settings, key) == value)
    return Item(label, then(partial(evening.choose, **changes), BACK), now, note=note)


def _one_of(title: str, items: list[Item]) -> Page:
    return Page(title, items, first=next((i for i, it in enumerate(items) if it.value), 0))


def _switch(evening: Evening, label: str, key: str, inverted: bool = False) -> Item:
    value = getattr(evening.settings, key)
    return Item(
        label, partial(evening.choose, **{key: not value}), "on" if value != inverted else "off"
    )


def rules_item(evening: Evening) -> Item:
    def page() -> Page:
        items = [
            _pick(evening, name, summary(rules), rules=name, beat_ms=None, balance=None)
            for name, rules in evening.book.items()
        ]
        return _one_of("Rules", items)

    return Item("Rules", lambda: page, evening.rules.name, note=summary(evening.rules))


def pace_item(evening: Evening) -> Item:
    def page() -> Page:
        items = [
            _pick(evening, name, f"a card every {plural(ms / 1000, 'second')}", beat_ms=ms)
            for name, ms in PACES.items()
        ]
        return _one_of("Pace", [item._replace(value="now" * (item.label == now)) for item in items])

    beat_ms = evening.rules.beat_ms
    now = next((name for name, ms in PACES.items() if ms == beat_ms), f"{beat_ms} ms")
    return Item("Pace", lambda: page, now)


def bots_item(evening: Evening) -> Item:
    def page() -> Page:
        settings, room = evening.settings, MAX_SEATS - max(1, len(evening.joined))
        strengths = [_pick(evening, name.title(), strength=name) for name in STRENGTHS]
        items = [
            Item("Add a bot", partial(evening.choose, bots=min(room, settings.bots + 1))),
            Item("Take one away", partial(evening.choose, bots=max(0, settings.bots - 1))),
            Item("Strength", lambda: lambda: _one_of("Bots", strengths), settings.strength),
            GO_BACK,
        ]
        return Page("Bots", items, note=plural(settings.bots, "bot"))

    return Item("Bots", lambda: page, str(evening.settings.bots))


def balance_item(evening: Evening) -> Item:
    def cycle(seat: int) -> None:
        handicaps = list(evening.settings.handicaps_ms)
        handicaps[seat - 1] = next((ms for ms in HANDICAPS_MS if ms > handicaps[seat - 1]), LEARNED)
        evening.choose(handicaps_ms=tuple(handicaps))

    def page() -> Page:
        on, by_hand = evening.rules.balance, evening.handicaps_by_hand()
        items = [Item("Handicaps", partial(evening.choose, balance=not on), "on" if on else "off")]
        for seat in sorted(evening.joined) if on else ():
            value = f"{by_hand[seat]} ms" if seat in by_hand else "learned"
            items.append(Item(evening.table.seat(seat).name, partial(cycle, seat), value, seat))
        return Page("Handicaps", [*items, GO_BACK], note="Quick hands wait, so slow ones can win")

    return Item("Handicaps", lambda: page, "on" if evening.rules.balance else "off")


def sound_item(evening: Evening) -> Item:
    return _switch(evening, "Sound", "muted", inverted=True)


def screen_item(evening: Evening) -> Item:
    def page() -> Page:
        four = _switch(evening, "Four-colour deck", "four_colour")
        return Page("Screen", [four, _switch(evening, "Screen lies flat", "flat"), GO_BACK])

    return Item("Screen", lambda: page)


def scores_item(stage: Stage) -> Item:
    def open_page() -> Callable[[], Page]:
        found = [Rows((Row("Counting…"),))]
        stage.errand(lambda: found.append(chart(load_stats(record_paths())[0])))
        return lambda: Page("All-time scores", [GO_BACK], found[-1])

    return Item("All-time scores", open_page)


def switch_off_item(stage: Stage) -> Item:
    label, how = ("Switch off", "switch-off") if stage.evening.can_switch_off else ("Quit", "quit")
    items = [
        Item("No, stay on", lambda: BACK),
        Item(f"Yes, {label.lower()}", then(partial(stage.finish, how))),
    ]
    return Item(label, lambda: lambda: Page(f"{label}?", items))


def mode_item(stage: Stage, label: str, mode: str) -> Item:
    def switch() -> None:
        stage.evening.choose(mode=mode)
        stage.go("referee" if mode == "referee" else "lobby")

    return Item(label, then(switch))
