"""Which press takes each item of a page."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.controller.menus.groups import Group, grouped
from ratscrew.controller.menus.page import Item, does
from ratscrew.controller.words import menu as words


class Slot(NamedTuple):
    """An item or a group, and the press that takes it, if one does."""

    item: Item
    part: slice | None = None
    seat: int | None = None
    held: bool = False
    goes_back: bool = False
    is_small: bool = False  # the small button that opened the menu takes it

    @property
    def has_a_press(self) -> bool:
        return self.seat is not None or self.is_small


def _back() -> Slot:
    return Slot(Item(words.back_item(), does()), goes_back=True)


def in_a_list(items: list[Item]) -> list[Slot]:
    return [*(Slot(item) for item in items), _back()]


def by_seat(items: list[Item]) -> list[Slot]:
    """A seat's first item is a tap, and its second a hold."""
    seats = [item.seat for item in items]
    own = [Slot(item, None, item.seat, item.seat in seats[:i]) for i, item in enumerate(items)]
    return [*own, _back()]


def by_colour(
    items: list[Item],
    in_order_from: int | None,
    seats: Sequence[int],
    most_shown: int,
    has_a_small_button: bool,
) -> list[Slot]:
    """Every button's tap, and then every button's hold.

    Two big buttons alone are slow, so a small one helps them. It is a third button where there
    are ranges to go through. Elsewhere it steps, and so can reach one item more than they can.
    """
    buttons: list[int | None] = list(seats)
    if has_a_small_button and len(seats) == 2:
        if in_order_from is not None:
            buttons.append(None)
        elif len(items) == 5:
            return _four_and_one_more(items, seats)
    count = len(buttons)
    room = min(2 * count, most_shown)
    slots = [
        Slot(*each) if isinstance(each, Group) else Slot(each)
        for each in grouped(items, room, in_order_from)
    ]
    slots.sort(key=lambda slot: slot.item.is_seldom)
    # Back gets a press of its own only where one is spare. Holding on always goes back.
    if len(slots) not in (count, room):
        slots.append(_back())
    for i, slot in enumerate(slots):
        seat = buttons[i % count]
        slots[i] = slot._replace(seat=seat, held=i >= count, is_small=seat is None)
    return slots


def _four_and_one_more(items: list[Item], seats: Sequence[int]) -> list[Slot]:
    """The first two are soon stepped to, so the taps go to the next two."""
    *four, last = items
    pressed = (Slot(item, seat=seats[i % 2], held=i < 2) for i, item in enumerate(four))
    return [*pressed, Slot(last)]
