"""A frame as a list of sprites, so that only what changed is painted again.

Things are placed by their centres, in design units: a wide screen is 1600 by 900 of them.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

import pygame

from ratscrew.controller.outputs.screen import fitting, lettering, shapes, svg

Maker = Callable[..., pygame.Surface]
WIDE = 200  # such a box is two ends and a plain band, which needs no blending
LEAST_TEXT = 30


class Sprite(NamedTuple):
    make: Maker
    args: tuple[Hashable, ...]
    turns: int
    x: int
    y: int


class Written(NamedTuple):
    words: str
    is_cut: bool


class Align(IntEnum):
    """Which part of a text is at its x."""

    LEFT = -1
    MIDDLE = 0
    RIGHT = 1


@dataclass(slots=True, eq=False)
class Canvas:
    """An origin, which may be scaled and turned, and the collections that drawing on it adds to."""

    sprites: list[Sprite]
    written: set[Written]
    scale: float
    least_px: int  # no text is smaller
    x: float = 0
    y: float = 0
    turns: int = 0  # quarter turns clockwise

    def pixels(self, x: float, y: float) -> tuple[float, float]:
        if self.turns:
            for _ in range(self.turns):
                x, y = -y, x
        return self.x + x * self.scale, self.y + y * self.scale

    def way_to(self, other: "Canvas") -> pygame.Vector2:
        """Where another origin is, as seen from this one."""
        return (
            pygame.Vector2(other.x - self.x, other.y - self.y).rotate(-90 * self.turns) / self.scale
        )

    def at(self, x: float, y: float, scale: float = 1, turns: int = 0) -> "Canvas":
        x, y = self.pixels(x, y)
        turns = (self.turns + turns) % 4
        return Canvas(self.sprites, self.written, self.scale * scale, self.least_px, x, y, turns)

    def onto(self, sprites: list[Sprite]) -> "Canvas":
        """The same origin, on another layer."""
        return Canvas(sprites, self.written, self.scale, self.least_px, self.x, self.y, self.turns)

    def draw_kept(self, draw: Callable[..., None], *args: Hashable) -> None:
        """Calls `draw(canvas, *args)`, or repeats what that drew here before, which is quicker."""
        drawn = _drawn(draw, self.scale, self.least_px, self.x, self.y, self.turns, args)
        self.sprites.extend(drawn.sprites)
        self.written.update(drawn.written)

    def px(self, units: float) -> int:
        return round(units * self.scale) if units * self.scale > 1 else 1

    def rect(self, width: float, height: float) -> pygame.Rect:
        """The pixels that a box at the origin would cover."""
        if self.turns % 2:
            width, height = height, width
        return pygame.Rect(0, 0, self.px(width), self.px(height)).move_to(center=(self.x, self.y))

    def put(self, x: float, y: float, make: Maker, *args: Hashable, turns: int = 0) -> None:
        x, y = self.pixels(x, y)
        self.sprites.append(Sprite(make, args, (self.turns + turns) % 4, round(x), round(y)))

    def sticker(self, x: float, y: float, drawing: str, size: float) -> None:
        self.put(x, y, svg.sticker, drawing, self.px(size))

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        edge: str = "",
        radius: float = 18,
        line: float = 5,
    ) -> None:
        px = self.px
        style = fill, edge or fill, px(line)
        end = 2 * radius + 4
        if width < WIDE or max(width, height) < 2 * end:
            self.put(x, y, shapes.box, px(width), px(height), px(radius), *style)
            return
        # Whole rows are copied faster than columns, so a tall box has its ends above and below.
        is_tall = height > WIDE
        middle = self.at(x, y, turns=1 if is_tall else 0)
        along, across = (height, width) if is_tall else (width, height)
        for side in (-1, 1):
            middle.put(
                side * (along - end) / 2, 0, shapes.box, px(end), px(across), px(radius), *style
            )
        middle.put(0, 0, shapes.band, px(along - end), px(across), *style)

    def halo(
        self, x: float, y: float, width: float, height: float, fill: str, radius: float, line: float
    ) -> None:
        """The rim of a box whose middle will be covered, and so need not be painted again."""
        for side in (-1, 1):
            for corner in (-1, 1):
                spot = x + side * (width / 2 - radius), y + corner * (height / 2 - radius)
                self.box(*spot, 2 * radius, 2 * radius, fill, radius=radius)
            self.bar(x + side * (width - line) / 2 - line / 2, y, line, height - 2 * radius, fill)
            rim_y = y + side * (height - line) / 2
            self.bar(x - width / 2 + radius, rim_y, width - 2 * radius, line, fill)

    def bar(self, left: float, y: float, width: float, height: float, fill: str) -> None:
        """A plain strip, cheap enough to change on every frame."""
        self.put(left + width / 2, y, shapes.strip, self.px(width), self.px(height), fill)

    def fit(self, words: str, size: float, room: float, height: float = 0) -> fitting.Fitted:
        largest = max(self.least_px, self.px(size))
        return fitting.fit(words, largest, self.least_px, self.px(room), self.px(height))

    def width_of(self, words: str, size: float, room: float, height: float = 0) -> float:
        """What `text` would take."""
        lines = self.fit(words, size, room, height).lines
        return max((line.width for line in lines), default=0) / self.scale

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        colour: str,
        room: float,
        align: Align = Align.MIDDLE,
        height: float = 0,
    ) -> float:
        """It may wrap to fill `height`. Returns the width that it took."""
        if not words:
            return 0
        size_px, lines, is_cut = self.fit(words, size, room, height)
        self.written.add(Written(words, is_cut))
        pitch = size_px * fitting.LINE_HEIGHT / self.scale
        for i, line in enumerate(lines):
            spot = x - align * line.width / self.scale / 2, y + (i + 0.5 - len(lines) / 2) * pitch
            self.put(*spot, lettering.text, line.words, size_px, colour, max(1, line.width))
        return max((line.width for line in lines), default=0) / self.scale

    def leave_out(self, words: str) -> None:
        """Own up to words for which there is no room at all."""
        if words:
            self.written.add(Written(words, is_cut=True))


@lru_cache(maxsize=512)
def _drawn(
    draw: Callable[..., None],
    scale: float,
    least_px: int,
    x: float,
    y: float,
    turns: int,
    args: tuple[Hashable, ...],
) -> Canvas:
    canvas = Canvas([], set(), scale, least_px, x, y, turns)
    draw(canvas, *args)
    return canvas


class Area(NamedTuple):
    """A rectangle about its canvas's origin. Each split returns that piece, and then the rest."""

    canvas: Canvas
    width: float
    height: float

    def split_top(self, height: float) -> tuple["Area", "Area"]:
        rest = self.height - height
        return (
            Area(self.canvas.at(0, -rest / 2), self.width, height),
            Area(self.canvas.at(0, height / 2), self.width, rest),
        )

    def split_bottom(self, height: float) -> tuple["Area", "Area"]:
        rest, bottom = self.split_top(self.height - height)
        return bottom, rest

    def split_right(self, width: float) -> tuple["Area", "Area"]:
        rest = self.width - width
        return (
            Area(self.canvas.at(rest / 2, 0), width, self.height),
            Area(self.canvas.at(-width / 2, 0), rest, self.height),
        )

    def inset(self, across: float, down: float = 0) -> "Area":
        return Area(self.canvas, self.width - 2 * across, self.height - 2 * down)

    def grid(self, count: int, columns: int) -> list["Area"]:
        """Cells in reading order. A short last line is centred."""
        lines = math.ceil(count / columns)
        width, height = self.width / columns, self.height / max(1, lines)
        cells = []
        for i in range(count):
            line, column = divmod(i, columns)
            across = min(columns, count - line * columns)
            spot = self.canvas.at(
                width * (column + 0.5 - across / 2), height * (line + 0.5 - lines / 2)
            )
            cells.append(Area(spot, width, height))
        return cells

    def best_columns(self, count: int, shape: float = 1) -> int:
        """The grid with the largest cells of this `shape`, which is width over height."""

        def cell_height(columns: int) -> float:
            return min(self.width / columns / shape, self.height / math.ceil(count / columns))

        return max(range(1, count + 1), key=cell_height, default=1)

    def draw_kept(self, draw: Callable[..., None], *args: Hashable) -> None:
        """Calls `draw(area, *args)`, or repeats what that drew here before."""
        self.canvas.draw_kept(_draw_in_area, draw, self.width, self.height, args)

    def write(self, words: str, size: float, colour: str) -> None:
        self.canvas.text(0, 0, words, size, colour, self.width, height=self.height)


def _draw_in_area(
    canvas: Canvas, draw: Callable[..., None], width: float, height: float, args: tuple[Hashable]
) -> None:
    draw(Area(canvas, width, height), *args)
