"""A menu's pages, as data. A page is made afresh from the state, so it is never out of date."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from ratscrew.controller.hosting.intents import Order
from ratscrew.controller.hosting.requests import Errand, Request
from ratscrew.controller.hosting.state import State
from ratscrew.controller.views.view import Rows
from ratscrew.engine.rules.cards import Card
from ratscrew.engine.translation import _

T = TypeVar("T")
PageMaker = Callable[[State], "Page"]


class Leave(Enum):
    PAGE = auto()
    MENU = auto()


@dataclass(frozen=True)
class Open:
    page: PageMaker
    instead: bool = False  # in place of this one


@dataclass(frozen=True)
class OpenMenu:
    """`line` opened it. A `listed` one is for arrow keys or a mouse."""

    line: int
    page: PageMaker
    listed: bool = False
    typing: bool = False
    away: frozenset[int] = frozenset()  # seats whose buttons it must not count on


Outcome = Request | Order | Open | Leave
Act = Callable[[], Iterable[Outcome]]


class Item(NamedTuple):
    label: str
    act: Act
    value: str = ""
    seat: int | None = None  # on a page of seats, this one's own button chooses it
    note: str = ""
    ticked: bool | None = None
    cards: tuple[Card, ...] = ()
    is_seldom: bool = False  # by colour, it leaves the quick presses to the others


class Page(NamedTuple):
    """With too few buttons, the last items go under "More".

    Or, with `in_order_from`, those from there on go in ranges such as "A to F".
    """

    title: str
    items: list[Item]
    note: str = ""
    above: Rows | tuple[Card, ...] | None = None
    in_order_from: int | None = None
    typed: Callable[[str], Iterable[Outcome]] | None = None  # a letter, "backspace" or "return"
    errand: Errand | None = None
    busy: bool = False  # it is waiting for its errand, so the menu stays open
    shows_edge: bool = False


def does(*outcomes: Outcome) -> Act:
    return lambda: outcomes


def then(act: Act, *more: Outcome) -> Act:
    return lambda: (*act(), *more)


def link(label: str, page: PageMaker, value: str = "", note: str = "") -> Item:
    return Item(label, does(Open(page)), value, note=note)


def switch(label: str, on: bool, turn: Callable[[bool], Iterable[Outcome]]) -> Item:
    return Item(label, partial(turn, not on), ticked=on)


def one_of(
    title: str,
    options: Iterable[tuple[str, T]],
    now: T,
    pick: Callable[[State, T], Iterable[Outcome]],
) -> Item:
    """An item that shows its value, and opens a page of the others."""
    options = list(options)

    def page(state: State) -> Page:
        items = [
            Item(label, then(partial(pick, state, value), Leave.PAGE), ticked=value == now)
            for label, value in options
        ]
        return Page(title, items)

    return link(title, page, next((label for label, value in options if value == now), str(now)))


def confirm(question: str, yes: str, act: Callable[[State], Iterable[Outcome]]) -> PageMaker:
    def page(state: State) -> Page:
        return Page(question, [Item(_("No"), does(Leave.PAGE)), Item(yes, partial(act, state))])

    return page


def seats_page(
    title: str, seats: Iterable[int], name: Callable[[int], str], act: Callable[[int], Act]
) -> Page:
    return Page(title, [Item(name(seat), act(seat), seat=seat) for seat in seats])
