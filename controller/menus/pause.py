"""The menu of a dealt game that is paused."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.menus.page import Item, Page, Result, Step, confirm, link, one_of, then
from ratscrew.controller.menus.people import seats_page
from ratscrew.controller.menus.rules import PACES
from ratscrew.controller.menus.table import table_item
from ratscrew.engine.events import Change
from ratscrew.engine.game.game import Game


class Break(Protocol):
    debtors: set[int]

    @property
    def game(self) -> Game: ...
    @property
    def beat_ms(self) -> int: ...
    def carry_on(self) -> None: ...
    def charge(self, seat: int) -> None: ...
    def reseat(self, seat: int, change: Change) -> None: ...
    def set_pace(self, beat_ms: int) -> None: ...
    def abandon(self, again: bool) -> Result: ...


def pause_page(stage: Stage, paused: Break) -> Page:
    def seats(title: str, change: Change) -> Callable[[], Page]:
        def act(seat: int) -> Result:
            paused.reseat(seat, change)
            return Step.CLOSE

        def page() -> Page:
            game = paused.game
            allowed = [seat for seat in game.start.seats if game.allows(seat, change)]
            people = [seat for seat in allowed if seat not in game.start.bots]
            return seats_page(
                title, people if change == Change.AWAY else allowed, game.start.name, act
            )

        return page

    def charge(seat: int) -> Item:
        act = then(partial(paused.charge, seat), Step.CLOSE)
        return Item("False slap by", act, paused.game.start.name(seat))

    def ending(label: str, again: bool) -> Item:
        return link(label, confirm(f"{label}?", "Yes", partial(paused.abandon, again)))

    items = [
        Item("Carry on", then(paused.carry_on, Step.CLOSE)),
        link("Step away", seats("Who is stepping away?", Change.AWAY), note="Their cards are kept"),
        one_of("Pace", PACES.items(), paused.beat_ms, paused.set_pace),
        link("Remove a player", seats("Who is out of this game?", Change.REMOVED)),
        *map(charge, sorted(paused.debtors)),
        ending("End this game", again=False),
        ending("Start again", again=True),
        table_item(stage, in_game=True),
    ]
    return Page("Paused", items)
