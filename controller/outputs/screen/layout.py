"""Where things go: on a screen that stands, or one that lies flat among the players."""

import math
from collections.abc import Sequence

from ratscrew.controller.outputs.screen import shapes
from ratscrew.controller.outputs.screen.canvas import Canvas, Sprite
from ratscrew.controller.outputs.screen.centre import draw_centre
from ratscrew.controller.outputs.screen.deck import draw_back
from ratscrew.controller.outputs.screen.shapes import (
    ALARM,
    DIM,
    GOLD,
    INK,
    PALE,
    PANEL,
    PANEL_EDGE,
    WHITE,
)
from ratscrew.controller.outputs.view import PileView, SeatView, View

DESIGN_WIDTH, DESIGN_HEIGHT = 1600, 900
PANEL_WIDTH, PANEL_HEIGHT = 296, 116


def lay_out(view: View, colours: Sequence[str], width_px: int, height_px: int) -> list[Sprite]:
    scale = min(width_px / DESIGN_WIDTH, height_px / DESIGN_HEIGHT)
    canvas = Canvas(scale, width_px / 2, height_px / 2)
    width, height = width_px / scale, height_px / scale
    spots = (_flat if view.flat else _upright)(canvas, view, colours, width, height)
    if isinstance(view.centre, PileView) and view.centre.sweep:
        seat, progress = view.centre.sweep
        _sweep(canvas, spots[seat], progress, min(6, view.centre.size))
    if view.confetti is not None:
        _confetti(canvas, view.confetti, colours, width, height)
    return canvas.sprites


def _upright(
    canvas: Canvas, view: View, colours: Sequence[str], width: float, height: float
) -> dict[int, Canvas]:
    """Seats go clockwise: up the left side, and down the right."""
    spots = {}
    half = (len(view.seats) + 1) // 2
    pitch = min(230, (height - 150) / max(1, half))
    for side, seats in ((-1, view.seats[:half][::-1]), (1, view.seats[half:])):
        for i, seat in enumerate(seats):
            spot = canvas.at(
                side * (width - PANEL_WIDTH - 24) / 2, pitch * (i + 0.5 - len(seats) / 2)
            )
            _seat(spot, seat, colours[seat.seat - 1], seat.seat in view.lit, pitch - 9)
            spots[seat.seat] = spot
    room = min(1300, width - 2 * PANEL_WIDTH - 60 if view.seats else width)
    _status(canvas.at(0, 36 - height / 2), view, width - 40)
    canvas.text(0, -326, view.headline, 78, _tone(view, colours), room)
    canvas.lines(0, -252, view.detail, 40, WHITE, room)
    draw_centre(canvas.at(0, 82, 0.97), view, colours, room / 0.97)
    _footer(canvas.at(0, height / 2 - 37), view, colours, width - 24)
    return spots


def _flat(
    canvas: Canvas, view: View, colours: Sequence[str], width: float, height: float
) -> dict[int, Canvas]:
    """Seats go clockwise from the near side. The words are repeated on all four sides."""
    count = len(view.seats)
    left, right = (0, 0) if count < 3 else (1, 0) if count == 3 else (1, 1) if count < 9 else (2, 2)
    near = (count - left - right + 1) // 2
    seats, spots = iter(view.seats), {}
    for turns, here in enumerate((near, left, count - left - right - near, right)):
        depth, length = (width, height) if turns % 2 else (height, width)
        edge = canvas.at(0, 0, turns=turns).at(0, depth / 2)
        for i in range(here):
            seat = next(seats)
            spot = spots[seat.seat] = edge.at((PANEL_WIDTH + 12) * (here / 2 - i - 0.5), -62, 0.96)
            _seat(spot, seat, colours[seat.seat - 1], seat.seat in view.lit, PANEL_HEIGHT)
        room = length - 260 if turns % 2 else length - 780
        if turns % 2:
            edge.text(0, -350, view.headline, 56, _tone(view, colours), room)
            edge.lines(0, -290, view.detail, 32, WHITE, room)
            _status(edge.at(0, -222, 0.8), view, room / 0.8)
            _footer(edge.at(0, -160, 0.8), view, colours, room / 0.8)
        else:
            edge.text(0, -194, view.headline, 52, _tone(view, colours), room)
            edge.lines(0, -144, view.detail, 32, WHITE, room)
    turns = spots[view.facing].turns if view.facing in spots else 0
    scale = min(1, (height - 456) / 600)
    draw_centre(canvas.at(0, 0, scale, turns), view, colours, 600 if turns % 2 else 780 / scale)
    return spots


def _tone(view: View, colours: Sequence[str]) -> str:
    return colours[view.about - 1] if view.about else WHITE


def _status(canvas: Canvas, view: View, room: float) -> None:
    taken = canvas.text(room / 2, 0, view.clock, 56, GOLD, 280, 1)
    canvas.lines(-room / 2, 0, view.status, 38, PALE, room - taken - 30, -1)


def _footer(canvas: Canvas, view: View, colours: Sequence[str], room: float) -> None:
    if hold := view.hold:
        colour = colours[hold.seat - 1] if hold.seat else GOLD
        length = max(16, room * hold.progress)
        canvas.box(0, 0, room, 64, PANEL)
        canvas.box((length - room) / 2, 26, length, 12, colour, radius=4)
        canvas.lines(0, -8, hold.text, 40, colour, room - 20)
    elif view.notice:
        canvas.box(0, 0, room, 68, ALARM)
        if view.hint and 15 * len(view.notice) < room:
            canvas.text(0, -15, view.notice, 30, WHITE, room - 20)
            canvas.text(0, 18, view.hint, 26, WHITE, room - 20)
        else:
            canvas.lines(0, 0, view.notice, 38, WHITE, room - 20)
    else:
        canvas.lines(0, 0, view.hint, 38, PALE, room)


def _seat(canvas: Canvas, seat: SeatView, colour: str, lit: bool, height: float) -> None:
    """The panel doubles as the seat's lamp."""
    edge = colour if lit or seat.active else PANEL_EDGE
    canvas.box(
        0, 0, PANEL_WIDTH, height, colour if lit else PANEL, edge, line=7 if seat.active else 3
    )
    ink = INK if lit else DIM if seat.dim else WHITE
    accent = INK if lit else colour
    left, right, tall = 16 - PANEL_WIDTH / 2, PANEL_WIDTH / 2 - 16, height > 170
    top = 40 - height / 2 if tall else -height * 0.22
    canvas.put(
        left + 24, top, shapes.badge, seat.seat, canvas.px(50), accent, colour if lit else INK
    )
    canvas.lines(left + 56, top, seat.name, 38, accent, right - left - 56, -1)
    if tall:
        canvas.text(0, 12, seat.figure, height * 0.44, ink, right - left)
        y = height / 2 - 32 if seat.figure else 28
        canvas.lines(0, y, seat.tag, 32 if seat.figure else 44, ink, right - left)
    else:
        taken = canvas.text(left + 2, height * 0.22, seat.figure, 56, ink, 110, -1)
        size, room = 30 if taken else 36, right - left - taken - 12
        canvas.lines(
            right if taken else 0, height * 0.23, seat.tag, size, ink, room, int(taken > 0)
        )


def _sweep(canvas: Canvas, spot: Canvas, progress: float, cards: int) -> None:
    """The pile, turned over, runs home card by card."""
    x, y = (spot.x - canvas.x) / canvas.scale, (spot.y - canvas.y) / canvas.scale
    for i in range(cards):
        along = min(1, max(0, progress * 1.5 - 0.1 * i)) ** 2
        if along < 1:
            draw_back(canvas.at(x * along - 8 * i * (1 - along), 0.92 * y * along, 0.3))


def _confetti(
    canvas: Canvas, progress: float, colours: Sequence[str], width: float, height: float
) -> None:
    for i in range(36):
        x = (i * 0.618 % 1 - 0.5) * width + 30 * math.sin(9 * progress + i)
        y = (progress * (2 + i * 0.37 % 1) - 0.55 - i * 0.29 % 0.9) * height
        canvas.box(x, y, 16, 26, colours[i % len(colours)], radius=4)
