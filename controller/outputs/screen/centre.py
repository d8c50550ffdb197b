"""The middle of the screen: the pile, a list, example patterns or a countdown."""

from collections.abc import Sequence

from ratscrew.controller.outputs.screen import shapes
from ratscrew.controller.outputs.screen.canvas import Canvas
from ratscrew.controller.outputs.screen.deck import HEIGHT, PEEK, WIDTH, draw_card
from ratscrew.controller.outputs.screen.shapes import DIM, GOLD, INK, PALE, PANEL, PANEL_EDGE, WHITE
from ratscrew.controller.outputs.view import Big, Examples, PileView, Row, Rows, View
from ratscrew.engine.units import plural

CENTRE_HEIGHT = 600
_HEAT = ("#ff5a52", "#ff5a52", "#ff9a33", "#ffc233", GOLD)  # by flips left


def draw_centre(canvas: Canvas, view: View, colours: Sequence[str], width: float) -> None:
    match view.centre:
        case PileView() as pile if pile.finish:
            left = width * 0.4
            _pile(canvas.at((left - width) / 2, 0), pile, view, left - 50)
            _rows(canvas.at(left / 2, 0), pile.finish, colours, width - left)
        case PileView() as pile:
            _pile(
                canvas.at(-100 if view.seats and pile.size else 0, 0),
                pile,
                view,
                width - 220,
            )
            _beside(canvas.at(width / 2 - 105, 0), pile)
        case Rows() as rows:
            _rows(canvas, rows, colours, width)
        case Examples() as examples:
            _examples(canvas, examples, view, width)
        case Big(text):
            canvas.text(0, 0, text, 420, GOLD, width)


def _pile(canvas: Canvas, pile: PileView, view: View, room: float) -> None:
    if pile.sweep or not pile.cards:
        return
    places = [(i, card, PEEK * i) for i, card in enumerate(pile.cards)]
    if pile.bottom:
        places.insert(0, (-1, pile.bottom, -PEEK - 50))
    # In play the top card never moves or changes size, so that the eye can rest on it.
    span = max(places[-1][2] - places[0][2], 0 if pile.finish else pile.depth * PEEK)
    canvas = canvas.at(0, 0, min(1, room / (WIDTH + span)))
    for i, card, x in places:
        spot = canvas.at(x - places[-1][2] + span / 2, 0)
        draw_card(spot, card, view, i in pile.marked, covered=i < len(pile.cards) - 1 and i >= 0)
        if i < 0:
            spot.at(-WIDTH / 2 + 84, HEIGHT / 2 - 50).box(0, 0, 156, 56, PANEL)
            spot.text(-WIDTH / 2 + 84, HEIGHT / 2 - 50, "bottom", 38, WHITE, 140)


def _beside(canvas: Canvas, pile: PileView) -> None:
    if pile.sweep or not pile.size:
        return
    canvas.text(0, 200, str(pile.size), 80, PALE, 190)
    canvas.text(0, 260, "in the pile", 34, DIM, 190)
    if pile.owed:
        left, demanded = pile.owed
        heat = _HEAT[left]
        canvas.box(0, -100, 190, 360, PANEL, heat, line=5 + 3 * (demanded - left))
        canvas.text(0, -180, str(left), 150, heat, 160)
        canvas.text(0, -70, plural(left, "flip").split()[1] + " left", 36, WHITE, 150)
        for i in range(demanded):
            canvas.box(
                38 * (i - (demanded - 1) / 2),
                10,
                30,
                48,
                heat if i < left else PANEL_EDGE,
                radius=6,
            )


def _rows(canvas: Canvas, rows: Rows, colours: Sequence[str], width: float) -> None:
    pitch = CENTRE_HEIGHT / rows.slots
    for i, row in enumerate(rows.rows):
        y = pitch * (i + 0.5 - len(rows.rows) / 2)
        _row(canvas.at(0, y), row, colours, width, pitch * 0.9)


def _row(canvas: Canvas, row: Row, colours: Sequence[str], width: float, height: float) -> None:
    colour = colours[row.seat - 1] if row.seat else GOLD
    size = min(54, height * 0.66)
    canvas.box(0, 0, width, height, colour if row.chosen else PANEL, radius=14)
    ink, left, right, y = INK if row.chosen else WHITE, 20 - width / 2, width / 2 - 20, 0.0
    if row.bar is not None:
        length, y = max(8, (width - 40) * row.bar), -height * 0.08
        thick = height * 0.11
        canvas.box(
            left + length / 2, height * 0.37, length, thick, INK if row.chosen else colour, radius=3
        )
    if row.seat:
        paints = (INK, colour) if row.chosen else (colour, INK)
        canvas.put(left + size * 0.55, y, shapes.badge, row.seat, canvas.px(size * 1.15), *paints)
        left += size * 1.35
    right -= (
        canvas.text(right, y, row.value, size, INK if row.chosen else GOLD, width * 0.66, 1) + 14
    )
    if row.aside:
        right -= canvas.text(right, y, row.aside, size * 0.62, ink, width * 0.2, 1) + 10
    if row.under:
        canvas.text(left, height * 0.2, row.under, size, colour, right - left, -1)
        canvas.text(left, -height * 0.22, row.label, size * 0.7, ink, right - left, -1)
    elif height > 85:
        canvas.lines(left, y, row.label, size * 0.95, ink, right - left, -1)
    else:
        canvas.text(left, y, row.label, size, ink, right - left, -1)


def _examples(canvas: Canvas, examples: Examples, view: View, width: float) -> None:
    count = len(examples.patterns)
    columns = max(
        1, count if count <= 2 else 2 if count == 4 else 3 if count <= 6 else (count + 2) // 3
    )
    lines = max(1, -(-count // columns))
    cell_w, cell_h = width / columns, CENTRE_HEIGHT / lines
    span = WIDTH + PEEK * (max((len(cards) for _, cards in examples.patterns), default=1) - 1)
    scale = min((cell_w - 40) / span, (cell_h - 64) / HEIGHT, 0.8)
    for i, (name, cards) in enumerate(examples.patterns):
        line, column = divmod(i, columns)
        across = min(columns, count - line * columns)
        cell = canvas.at(cell_w * (column + 0.5 - across / 2), cell_h * (line + 0.5 - lines / 2))
        for j, card in enumerate(cards):
            spot = cell.at(0, -26, scale).at(PEEK * (j - (len(cards) - 1) / 2), 0)
            draw_card(spot, card, view, covered=j < len(cards) - 1)
        size = 56 if lines == 1 else 32
        cell.text(0, HEIGHT * scale / 2 - 24 + size * 0.7, name, size, GOLD, cell_w - 12)
