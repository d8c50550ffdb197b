"""A player's plate: face, name, lamp, and what a tap does."""

from ratscrew.controller.outputs.screen import art, props, stacks
from ratscrew.controller.outputs.screen.canvas import Align, Area, Canvas
from ratscrew.controller.outputs.screen.cast import draw_token
from ratscrew.controller.outputs.screen.palette import DIM, INK, PALE, PANEL, PANEL_EDGE, WHITE
from ratscrew.controller.outputs.screen.seating import PITCH, Berth, Room
from ratscrew.controller.views.view import SeatView

LOW_PLATE = 116
TALL_PLATE = LOW_PLATE + PITCH
GRAND_PLATE = TALL_PLATE + PITCH
SMALL_FACE = 76
LARGE_FACE = 128
GRAND_FACE = 184
TAP_HEIGHT = 38


def draw_seat(berth: Berth, seat: SeatView, colour: str, lit: bool) -> None:
    """Most seats are the same from one view to the next, and the rest differ in their stacks."""
    berth.canvas.draw_kept(_seat, berth.inward, berth.room, berth.width, seat, colour, lit)


def _seat(
    canvas: Canvas, inward: int, room: Room, width: float, seat: SeatView, colour: str, lit: bool
) -> None:
    berth = Berth(canvas, inward, room, width)
    canvas.draw_kept(_nameplate, inward, room, width, _uncounted(seat, room), colour, lit)
    if seat.cards is not None:
        stacks.draw_stack(berth, seat, seat.cards)
    elif seat.points is not None and room is Room.SINGLE:
        star = stacks.stack_spot(berth)
        stacks.draw_stars(star.at(0, 8), seat.points, 86)
        if seat.leads:
            star.put(0, -38, art.crown, star.px(50))


def _uncounted(seat: SeatView, room: Room) -> SeatView:
    """Without the numbers that its nameplate does not show, so that the plate can be kept."""
    stars_are_beside = seat.points is not None and room is Room.SINGLE
    return seat._replace(
        cards=None if seat.cards is None else 0,
        points=0 if stars_are_beside else seat.points,
        low=False,
        turn=None,
        gain=None,
    )


def _nameplate(
    canvas: Canvas, inward: int, room: Room, width: float, seat: SeatView, colour: str, lit: bool
) -> None:
    berth = Berth(canvas, inward, room, width)
    plate = _plate(berth, seat)
    edge = WHITE if seat.active else colour if lit or not seat.dim else PANEL_EDGE
    fill = colour if lit else PANEL
    plate.canvas.box(0, 0, plate.width, plate.height, fill, edge, 24, 7 if seat.active else 3)
    inside = plate.inset(8, 4)
    if seat.tap:
        strip, inside = inside.split_bottom(TAP_HEIGHT)
        _tap(strip, seat.tap, colour, lit)
    if plate.height > LOW_PLATE:
        _face_above(inside, seat, colour, lit)
    else:
        _face_beside(inside, seat, colour, lit)


def _plate(berth: Berth, seat: SeatView) -> Area:
    """It leaves room for the stack."""
    if berth.room is Room.SINGLE:
        has_score = seat.cards is not None or seat.points is not None
        beside = stacks.HEAP_WIDTH if has_score else 0
        return Area(berth.canvas.at(-berth.inward * beside / 2, 0), berth.width - beside, LOW_PLATE)
    if berth.room is Room.DOUBLE and seat.cards is not None:
        return Area(berth.canvas, berth.width, LOW_PLATE)
    if berth.room is Room.FOURFOLD and seat.cards is None:
        return Area(berth.canvas.at(0, PITCH), berth.width, GRAND_PLATE)
    return Area(berth.canvas.at(0, PITCH / 2), berth.width, TALL_PLATE)


def _inks(seat: SeatView, colour: str, lit: bool) -> tuple[str, str]:
    """For the name, and for the tag."""
    if lit:
        return INK, INK
    return (DIM, DIM) if seat.dim else (colour, PALE)


def _sign(seat: SeatView) -> str | None:
    if seat.ready:
        return props.TICK
    return props.TEAMS[seat.team] if seat.team else None


def _face_beside(area: Area, seat: SeatView, colour: str, lit: bool) -> None:
    name_ink, tag_ink = _inks(seat, colour, lit)
    words, picture = area.split_right(area.width - SMALL_FACE - 4)
    face = picture.canvas
    if seat.tag and not seat.tap and area.canvas.width_of(seat.tag, 30, 999) > words.width * 1.2:
        below, _ = area.split_bottom(36)  # a long tag goes under the face as well
        below.write(seat.tag, 30, tag_ink)
        face = face.at(0, -16)
        _, words = words.split_bottom(36)
    elif seat.tag:
        below, words = words.split_bottom(words.height * 0.46)
        below.canvas.text(-below.width / 2, -3, seat.tag, 30, tag_ink, below.width, Align.LEFT)
    draw_token(face.at(-2, 0), SMALL_FACE, seat.character, seat.seat, colour)
    if sign := _sign(seat):
        corner, words = words.split_right(38)
        corner.canvas.sticker(0, 0, sign, 44)
    size = min(44, words.height * 0.9)
    left = -words.width / 2
    words.canvas.text(left, 2, seat.name, size, name_ink, words.width, Align.LEFT, words.height)
    if seat.leads and seat.cards is None and seat.points is None:
        face.put(0, -38, art.crown, face.px(50))


def _face_above(area: Area, seat: SeatView, colour: str, lit: bool) -> None:
    name_ink, tag_ink = _inks(seat, colour, lit)
    is_grand = area.height > TALL_PLATE
    is_crowded = seat.tag and seat.tap and not is_grand
    if seat.tag:
        below, area = area.split_bottom(66 if is_grand else 32 if is_crowded else 40)
        below.canvas.text(0, -3, seat.tag, 30, tag_ink, below.width, height=below.height)
    name, picture = area.split_bottom(66 if is_grand else 40 if is_crowded else 54)
    name.write(seat.name, name.height * 0.9, name_ink)
    canvas = picture.canvas
    draw_token(canvas, GRAND_FACE if is_grand else LARGE_FACE, seat.character, seat.seat, colour)
    aside = area.width / 2 - 44
    beside = picture.canvas.at(0, 48 - picture.height / 2) if is_grand else canvas
    if sign := _sign(seat):
        beside.sticker(-aside, 0, sign, 72)
    if seat.points is not None:
        stacks.draw_stars(beside.at(aside, 8), seat.points, 96)
    if seat.leads and seat.cards is None:
        beside.put(aside, -42 if seat.points is not None else 0, art.crown, canvas.px(56))


def _tap(area: Area, words: str, colour: str, lit: bool) -> None:
    """A little button, and what it does."""
    canvas = area.canvas
    canvas.box(0, -2, area.width, area.height - 2, WHITE if lit else colour, radius=17)
    room = area.width - 58
    left = -(canvas.width_of(words, 30, room) + 44) / 2
    canvas.sticker(left + 18, -8, props.BUTTON, 40)
    canvas.text(left + 44, -2, words, 30, INK, room, Align.LEFT)
