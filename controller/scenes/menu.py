"""A menu for one button: tap for the next item, hold to choose it."""

from collections.abc import Callable
from typing import NamedTuple

from ratscrew.controller.outputs.view import PileView, Row, Rows, View

VISIBLE = 6


class Item(NamedTuple):
    """`act` returns a page-maker to go deeper, or BACK, CLOSE or TOP; all else stays put."""

    label: str
    act: Callable[[], object]
    value: str = ""
    seat: int | None = None
    note: str = ""
    centre: Rows | None = None


class Page(NamedTuple):
    """Where the page or the chosen item has a `centre`, that is shown in place of the list."""

    title: str
    items: list[Item]
    centre: Rows | PileView | None = None
    note: str = ""
    first: int = 0
    typed: Callable[[str], object] | None = None  # takes keys; False passes one on


BACK, CLOSE, TOP = "back", "close", "top"
GO_BACK = Item("Back", lambda: BACK)


def then(act: Callable[[], object], outcome: object = CLOSE) -> Callable[[], object]:
    def both() -> object:
        act()
        return outcome

    return both


class Menu:
    def __init__(self, owner: int, make_page: Callable[[], Page], now_ns: int) -> None:
        self.owner, self.opened_ns, self.touched_ns = owner, now_ns, now_ns
        self._trail = [(make_page, make_page().first)]

    @property
    def closed(self) -> bool:
        return not self._trail

    @property
    def page(self) -> Page:
        return self._trail[-1][0]()

    @property
    def item(self) -> Item:
        items = self.page.items
        return items[self._trail[-1][1] % len(items)]

    def step(self, by: int) -> None:
        make_page, index = self._trail[-1]
        self._trail[-1] = make_page, (index + by) % len(make_page().items)

    def choose(self) -> None:
        self._follow(self.item.act())

    def key(self, name: str) -> None:
        typed = self.page.typed
        if typed and (outcome := typed(name)) is not False:
            self._follow(outcome)
        elif name in ("down", "right", "up", "left"):
            self.step(1 if name in ("down", "right") else -1)
        elif name == "return":
            self.choose()
        elif name == "escape":
            self._follow(BACK)

    def _follow(self, outcome: object) -> None:
        if callable(outcome):
            self._trail.append((outcome, outcome().first))
        elif outcome == BACK:
            self._trail.pop()
        elif outcome == TOP:
            self._trail[-1] = self._trail[-1][0], 0
        elif outcome == CLOSE:
            self._trail.clear()

    def view(self, owner_name: str) -> View:
        page = self.page
        index = self._trail[-1][1] % len(page.items)
        item = page.items[index]
        top = max(0, min(index - 2, len(page.items) - VISIBLE))
        rows = tuple(
            Row(each.label, each.value, each.seat, chosen=i == index)
            for i, each in enumerate(page.items[top : top + VISIBLE], top)
        )
        centre, note = item.centre or page.centre, item.note or page.note
        tap = "Tap: next   ·   " if len(page.items) > 1 else ""
        value = f" ({item.value})" if item.value else ""
        return View(
            page.title,
            note,
            centre=centre or Rows(rows, VISIBLE),
            status=f"{owner_name} is choosing",
            clock=f"{index + 1}/{len(page.items)}",
            hint=f"{tap}Hold, then let go: {item.label if centre else 'choose'}",
            typing=bool(page.typed),
            facing=self.owner or None,
            spoken=f"{page.title} > {item.label}{value}{note and f': {note}'}",
        )
