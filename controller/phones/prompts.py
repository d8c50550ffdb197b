"""What the table shows while it asks for a phone's press."""

from functools import partial

from ratscrew.controller.phones.phone import Sight
from ratscrew.controller.phones.phones import Phones
from ratscrew.controller.phones.wishes import ASKED_NS
from ratscrew.controller.scenes.prompt import Prompt
from ratscrew.controller.views.lamp_shows import DARK, blink
from ratscrew.controller.views.view import Big, Countdown, SeatView, View
from ratscrew.controller.words import phones as words
from ratscrew.engine.units import NEVER


def prompt(phones: Phones, sight: Sight) -> Prompt | None:
    state, cast, turn = sight.state, sight.cast, phones.wishes.asked
    if turn is None and state.now_ns >= phones.wishes.thanked_until_ns:
        return None
    seats = tuple(
        SeatView(seat, cast.name(seat), character=cast.character(seat))
        for seat in state.kit.buttons
    )
    view = View(words.thanks(), seats=seats, armed=False if sight.referee else None)
    if turn is None or turn.asked_ns is None:
        return Prompt(-NEVER, view, DARK, lambda state, seat: (), lambda: None)
    tap, name = words.press_means(turn.wish.is_for_a_seat), words.phone(turn.number)
    view = view._replace(
        headline=turn.wish.question,
        detail=words.check_the_number(),
        centre=Big(name),
        seats=tuple(seat._replace(tap=tap) for seat in seats),
        hint=words.leave_to_refuse(),
        countdown=Countdown(turn.asked_ns, turn.asked_ns + ASKED_NS),
        spoken=f"{name}: {turn.wish.question}",
    )
    is_lit = state.settings.calm or blink(state.now_ns)
    return Prompt(
        turn.asked_ns,
        view,
        frozenset(state.kit.buttons) if is_lit else DARK,
        lambda state, seat: phones.pressed(turn, sight._replace(state=state), seat),
        partial(phones.wishes.drop, turn.phone, state.now_ns),
    )
