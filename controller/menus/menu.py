"""Working a menu: by colour with two buttons or more, and otherwise by stepping through a list."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ratscrew.controller.hosting.gestures import Button, Meaning, button_of
from ratscrew.controller.hosting.intents import InMenu, Order
from ratscrew.controller.hosting.requests import Request
from ratscrew.controller.hosting.state import State
from ratscrew.controller.inputs.inbox import Click, Stroke
from ratscrew.controller.menus.page import (
    Item,
    Leave,
    Open,
    OpenMenu,
    Outcome,
    Page,
    PageMaker,
)
from ratscrew.controller.menus.reader import Reader, hands_in
from ratscrew.controller.menus.slots import Slot, by_colour, by_seat, in_a_list
from ratscrew.controller.views import lamp_shows
from ratscrew.controller.views.cast import cast_of
from ratscrew.controller.views.lamp_shows import DARK
from ratscrew.controller.views.sounds import Effect, Say, Sound, Topic, Who
from ratscrew.controller.views.view import Choice, MenuView, View
from ratscrew.controller.words import menu as words
from ratscrew.controller.words.screen import small_button, step_to_it
from ratscrew.engine.timing.lines import HOST, seat_of
from ratscrew.engine.units import SECOND

ANYONE_CLOSES_NS, IDLE_NS = 4 * SECOND, 30 * SECOND
MOST_SHOWN, MOST_UNDER = 12, 6  # choices on the screen; and with something above them
Asked = Iterator[Request | Order]


@dataclass
class _Level:
    page: PageMaker
    parts: list[slice] = field(default_factory=list)  # the groups that have been entered
    cursor: int = 0


class Menu:
    """A listed one shows no colours and makes no groups."""

    def __init__(self, state: State, opening: OpenMenu) -> None:
        self.line, self.owner, self._away = opening.line, seat_of(opening.line), opening.away
        self._listed = opening.listed or (opening.line == HOST and state.kit.has_keys)
        self.opened_ns = self.touched_ns = state.now_ns
        self.typing = opening.typing
        self._trail = [_Level(opening.page)]
        self._reader = Reader()
        self.page = Page("", [])
        self.items: list[Item] = []  # those in the group that is showing
        self.slots: list[Slot] = []
        self.seats: list[int] = []  # those that have a say
        self.stepping = self._by_seat = False

    @property
    def closed(self) -> bool:
        return not self._trail

    @property
    def cursor(self) -> int:
        return self._trail[-1].cursor % len(self.slots)

    def refresh(self, state: State, is_pressed: bool = False) -> Asked:
        """Make the page afresh. Call it before anything else, and after each intent."""
        if self.page.busy or is_pressed:
            self.touched_ns = max(self.touched_ns, state.now_ns - IDLE_NS // 2)
        if state.now_ns - self.touched_ns > IDLE_NS:
            self._trail.clear()
        if self.closed:
            return
        kit, seated = state.kit, state.evening.seats
        self.seats = [seat for seat in seated if seat in kit.buttons and seat not in self._away]
        self.stepping = self._listed or len(self.seats) < 2 or not kit.has_screen
        self.page = self._trail[-1].page(state)
        self.slots = self._lay_out()
        if self.page.errand:
            yield self.page.errand
        if not kit.has_screen:
            yield from self._read(state)

    def _lay_out(self) -> list[Slot]:
        page, parts = self.page, self._trail[-1].parts
        items = page.items
        for part in parts:
            items = items[part]
        self.items = items
        self._by_seat = bool(items) and all(item.seat in self.seats for item in items)
        if self._by_seat:
            return by_seat(items)
        if self.stepping:
            return in_a_list(items)
        in_order_from = 0 if parts and page.in_order_from is not None else page.in_order_from
        return by_colour(items, in_order_from, self.seats, self._most_shown, self._is_small)

    @property
    def _most_shown(self) -> int:
        return MOST_SHOWN if self.page.above is None else MOST_UNDER

    @property
    def _is_small(self) -> bool:
        """Whether it was opened by the host's button, or by a second one."""
        return button_of(self.line) is not Button.BIG

    def _read(self, state: State) -> Asked:
        """With no screen, each item is read out as the cursor comes to it."""
        item = self.slots[self.cursor].item
        cast = cast_of(state.evening, state.setup.table)
        if said := self._reader.news(self.page, item, cast, self._by_seat, state.now_ns):
            yield Say(Topic.MENU, words=said)

    def labels(self, line: int, now_ns: int) -> Mapping[Meaning, str]:
        """What this line's presses can do just now."""
        ways_out = {Meaning.BACK: words.back(), Meaning.CLOSE: words.close()}
        if own := self._own(line):
            return {meaning: slot.item.label for meaning, slot in own.items()} | ways_out
        if self._steps(line):
            chosen = self.slots[self.cursor].item.label
            return {Meaning.PICK: "", Meaning.PICK_HELD: chosen} | ways_out
        if self.stepping and now_ns - self.touched_ns >= ANYONE_CLOSES_NS:
            return {Meaning.PICK: words.close()}
        return ways_out

    def _own(self, line: int) -> dict[Meaning, Slot]:
        own = (s for s in self.slots if s.seat == line or (s.is_small and line == self.line))
        return {Meaning.PICK_HELD if slot.held else Meaning.PICK: slot for slot in own}

    def _steps(self, line: int) -> bool:
        return button_of(line) is not Button.BIG or (line == self.owner and self.stepping)

    def press(self, intent: InMenu, now_ns: int) -> Asked:
        meaning, own = intent.meaning, self._own(intent.line)
        self.touched_ns = now_ns
        yield Sound(Effect.TICK)
        if meaning in own:
            yield from self._take(own[meaning])
        elif meaning is Meaning.BACK:
            self._back()
        elif meaning is Meaning.CLOSE or not self._steps(intent.line):
            self._trail.clear()
        elif meaning is Meaning.PICK:
            self._trail[-1].cursor = self.cursor + 1
        else:
            yield from self._take(self.slots[self.cursor])

    def key(self, stroke: Stroke, now_ns: int) -> Asked:
        name, typed = stroke.name, self.page.typed
        letter = stroke.text if len(stroke.text) == 1 and stroke.text.isprintable() else ""
        self.touched_ns = now_ns
        if name in ("down", "right", "up", "left"):
            self.typing = False
            self._trail[-1].cursor = self.cursor + (1 if name in ("down", "right") else -1)
        elif name == "escape":
            self._back()
        elif typed and letter == "?":
            self.typing = True
        elif typed and (letter or name == "backspace" or (name == "return" and self.typing)):
            self.typing = True
            yield from self._follow(typed(letter or name))
        elif name == "return":
            yield from self._take(self.slots[self.cursor], by_keys=True)
        else:
            return
        yield Sound(Effect.TICK)

    def click(self, click: Click, now_ns: int) -> Asked:
        self.touched_ns = now_ns
        if click.back:
            self._back()
        elif click.choice is not None and click.choice < len(self.slots):
            self._trail[-1].cursor = click.choice
            yield from self._take(self.slots[click.choice], by_keys=True)

    @property
    def is_typing(self) -> bool:
        return self.typing and self.page.typed is not None

    def _take(self, slot: Slot, by_keys: bool = False) -> Asked:
        """Someone who comes by the keyboard to a page that takes letters will want to type."""
        level, was_typed = self._trail[-1], self.page.typed is not None
        self.typing = by_keys and not was_typed
        if slot.goes_back:
            self._back()
        elif slot.part:
            level.parts.append(slot.part)
            level.cursor = 0
        else:
            yield from self._follow(slot.item.act())

    def _back(self) -> None:
        if parts := self._trail[-1].parts:
            parts.pop()
        else:
            self._trail.pop()

    def _follow(self, outcomes: Iterable[Outcome]) -> Asked:
        for outcome in list(outcomes):
            if outcome is Leave.PAGE:
                self._trail.pop()
            elif outcome is Leave.MENU:
                self._trail.clear()
            elif isinstance(outcome, Open):
                if outcome.instead:
                    self._trail.pop()
                self._trail.append(_Level(outcome.page))
            else:
                yield outcome

    def _is_live(self, seat: int, state: State) -> bool:
        return seat == self.owner or state.takes_taps

    def _way_to(self, slot: Slot) -> str:
        """Said where there is no colour to show it."""
        if slot.is_small:
            return small_button()
        return "" if slot.seat or slot.goes_back or self.stepping else step_to_it()

    def _can_be_taken(self, slot: Slot, state: State) -> bool:
        return slot.is_small or (slot.seat is not None and self._is_live(slot.seat, state))

    def lamps(self, state: State, held_for: Meaning | None) -> frozenset[int]:
        """Stepping, the lamps go out while a hold is long enough to choose."""
        if not self.stepping or self._by_seat:
            seats = (slot.seat for slot in self.slots if slot.seat)
            return frozenset(seat for seat in seats if self._is_live(seat, state))
        if held_for is Meaning.PICK_HELD:
            return DARK
        order, since_ns = hands_in(self.page), state.now_ns - self._reader.turned_ns
        if not state.kit.has_screen and since_ns < len(order) * lamp_shows.ORDER_STEP_NS:
            return lamp_shows.order(order, since_ns)
        if seat := self.slots[self.cursor].item.seat or self.owner:
            return frozenset({seat})
        return DARK if state.kit.has_screen else frozenset(state.kit.buttons)

    def view(self, state: State) -> View:
        page, slots, cursor = self.page, self.slots, self.cursor
        room = self._most_shown
        first = cursor // room * room
        pointed = self.stepping or (self._is_small and not self._own(self.line)) or cursor > 0
        choices = tuple(
            Choice(
                number,
                slot.item.label,
                slot.item.value or self._way_to(slot),
                slot.seat or slot.item.seat,
                words.press(slot.held) if self._can_be_taken(slot, state) else "",
                pointed and number == cursor and not self.is_typing,
                slot.item.ticked,
                slot.item.cards,
                slot.is_small,
            )
            for number, slot in enumerate(slots[first : first + room], first)
            if slot.has_a_press or pointed or not slot.goes_back  # the hint has a way back
        )
        item, screens = slots[cursor].item, math.ceil(len(slots) / room)
        note = (item.note if pointed else "") or page.note
        setting = words.ticked(item.ticked) or item.value
        return View(
            page.title,
            note,
            centre=MenuView(choices, page.above),
            status=words.opened_by(_who(state, self.owner).name if self.owner else None),
            clock=f"{cursor // room + 1}/{screens}" if screens > 1 else "",
            hint=words.how(self.is_typing, self._listed, self._by_seat, self.stepping),
            facing=self.owner,
            spoken=words.in_a_line(page.title, item.label, setting, note),
            edge_shown=page.shows_edge,
        )


def _who(state: State, seat: int) -> Who:
    return cast_of(state.evening, state.setup.table).who(seat)
