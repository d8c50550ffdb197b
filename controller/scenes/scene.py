"""What all scenes share: gestures, and a menu that opens over the scene."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from ratscrew.controller.evening.evening import Evening
from ratscrew.controller.loop.gestures import HOLD_NS, Hands, Hold, hold_bar, reached
from ratscrew.controller.outputs.view import View
from ratscrew.controller.scenes.menu import Item, Menu, Page, then
from ratscrew.engine.events import Event, Start
from ratscrew.engine.game.dealer import Cue
from ratscrew.engine.timing.buttons import HOST, Reading
from ratscrew.engine.timing.debounce import LATE_NS, RELEASE_NS, Press, Release
from ratscrew.engine.units import NEVER, SECOND

MENU_IDLE_NS = 20 * SECOND
RELEASE_HEARD_NS = LATE_NS + RELEASE_NS
CUT_SHORT = "A game was cut short. Hold your button to resume it"
DARK: frozenset[int] = frozenset()


class Stage(Protocol):
    """What a scene may ask of the party."""

    evening: Evening
    hands: Hands
    now_ns: int
    trouble: str
    errand: Callable[[Callable[[], None]], None]  # runs slow work away from the judging

    def go(self, scene: str, *details: object) -> None: ...
    def emit(self, events: Sequence[Event]) -> None: ...
    def sound(self, name: str) -> None: ...
    def finish(self, how: str = "quit") -> None: ...


class Scene:
    recording = False
    poll_s: float | None = None  # how often to read keys and pads, where they are racing

    def __init__(self, stage: Stage) -> None:
        self.stage, self.evening = stage, stage.evening
        self.began_ns = self.touched_ns = stage.now_ns
        self.menu: Menu | None = None
        self.closed = False

    # A scene overrides some of these.

    @property
    def moving(self) -> bool:
        """Whether it changes by itself, finely enough to need frequent ticks."""
        return True

    def update(self, reading: Reading) -> None:
        pass

    def ask_menu(self, seat: int) -> None:
        pass

    def tap(self, seat: int) -> None:
        if seat == HOST:
            self.ask_menu(HOST)

    def holds(self, press: Press) -> Sequence[Hold]:
        return ()

    def typed(self, name: str) -> None:
        if name == "return":
            self.ask_menu(HOST)

    def shown(self, cue: Cue, t_ns: int) -> None:
        pass

    def link_changed(self) -> None:
        pass

    def menu_closed(self) -> None:
        pass

    def lit(self) -> frozenset[int]:
        return DARK

    def view(self) -> View:
        return View()

    def wake_ns(self) -> int:
        return NEVER

    def close(self) -> None:
        self.closed = True

    # The party calls these.

    def tick(self, reading: Reading) -> None:
        if reading.settled:
            self.touched_ns = reading.now_ns
        self.update(reading)
        for release in reading.releases:
            if release.pressed_ns >= self.began_ns and not self.closed:
                self._gesture(release)
        menu = self.menu
        if menu and reading.now_ns - menu.touched_ns > MENU_IDLE_NS:
            self.close_menu()

    def key(self, name: str) -> None:
        self.touched_ns = self.stage.now_ns
        if menu := self.menu:
            self._use_menu(menu, lambda: menu.key(name))
        else:
            self.typed(name)

    def lamps(self) -> frozenset[int]:
        if self.menu:
            return frozenset({self.menu.item.seat or self.menu.owner} - {HOST})
        return self.lit()

    def show(self) -> View:
        view = self.view()
        if self.menu:
            owner = self.menu.owner
            name = self.evening.table.seat(owner).name if owner else "The host"
            view = replace(self.menu.view(name), seats=view.seats)
        for seat, t_ns in self.stage.hands.down.items():
            holds = self._holds(Press(t_ns, seat)) if t_ns >= self.began_ns else ()
            if bar := hold_bar(seat, holds, self.held_ns(t_ns)):
                return replace(view, hold=bar)
        return view

    def held_ns(self, pressed_ns: int) -> int:
        """Letting go is heard late, so a bar that ran on the clock would promise too much."""
        return self.stage.now_ns - pressed_ns - RELEASE_HEARD_NS

    def resume(self, unfinished: Start) -> None:
        start = self.evening.resumed_game(unfinished, self.stage.now_ns)
        self.stage.go("game" if start.mode == "play" else "referee", start)

    def resume_items(self) -> list[Item]:
        start = self.evening.unfinished
        return [Item("Resume the last game", then(partial(self.resume, start)))] if start else []

    def open_menu(self, owner: int, make_page: Callable[[], Page]) -> None:
        self.menu = Menu(owner, make_page, self.stage.now_ns)

    def close_menu(self) -> None:
        self.menu, self.touched_ns = None, self.stage.now_ns
        if not self.closed:
            self.menu_closed()

    def _holds(self, press: Press) -> Sequence[Hold]:
        if not (menu := self.menu):
            return self.holds(press) if self.stage.hands.undisturbed(press) else ()
        if press.seat not in (menu.owner, HOST):
            return ()
        return [Hold(HOLD_NS, menu.item.label, lambda: self._use_menu(menu, menu.choose))]

    def _gesture(self, release: Release) -> None:
        held_ns, menu = release.t_ns - release.pressed_ns, self.menu
        if hold := reached(self._holds(Press(release.pressed_ns, release.seat)), held_ns):
            hold.act()
        elif held_ns < HOLD_NS and not menu:
            self.tap(release.seat)
        elif held_ns < HOLD_NS and menu and release.seat in (menu.owner, HOST):
            self._use_menu(menu, lambda: menu.step(1))

    def _use_menu(self, menu: Menu, act: Callable[[], None]) -> None:
        menu.touched_ns = self.stage.now_ns
        self.stage.sound("tick")
        act()
        if menu.closed:
            self.close_menu()
