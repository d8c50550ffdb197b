"""A frame as a list of sprites, so that only what changed is painted again."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from ratscrew.controller.outputs.screen import lettering, shapes

Maker = Callable[..., pygame.Surface]
WIDE = 200  # such a box is two ends and a plain band, which needs no blending


class Sprite(NamedTuple):
    make: Maker
    args: tuple[Hashable, ...]
    turns: int
    x: int
    y: int


class Canvas(NamedTuple):
    """Places sprites by their centres, in design units, around an origin that may be turned."""

    sprites: list[Sprite]
    scale: float
    least_px: int  # no text is smaller
    x: float = 0
    y: float = 0
    turns: int = 0  # quarter turns clockwise

    def pixels(self, x: float, y: float) -> tuple[float, float]:
        for _ in range(self.turns):
            x, y = -y, x
        return self.x + x * self.scale, self.y + y * self.scale

    def at(self, x: float, y: float, scale: float = 1, turns: int = 0) -> "Canvas":
        turns = (self.turns + turns) % 4
        return Canvas(self.sprites, self.scale * scale, self.least_px, *self.pixels(x, y), turns)

    def px(self, units: float) -> int:
        return round(units * self.scale) or 1

    def put(self, x: float, y: float, make: Maker, *args: Hashable, turns: int = 0) -> None:
        x, y = self.pixels(x, y)
        self.sprites.append(Sprite(make, args, (self.turns + turns) % 4, round(x), round(y)))

    def box(
        self,
        x: float,
        y: float,
        w: float,
        h: float,
        fill: str,
        edge: str = "",
        radius: float = 18,
        line: float = 5,
    ) -> None:
        px, style = self.px, (fill, edge or fill, self.px(line))
        if w < WIDE:
            self.put(x, y, shapes.box, px(w), px(h), px(radius), *style)
            return
        # Whole rows are copied faster than columns, so a tall box has its ends above and below.
        middle, along, across = (
            (self.at(x, y, turns=1), h, w) if h > WIDE else (self.at(x, y), w, h)
        )
        end = 2 * radius + 4
        for side in (-1, 1):
            middle.put(
                side * (along - end) / 2, 0, shapes.box, px(end), px(across), px(radius), *style
            )
        middle.put(0, 0, shapes.band, px(along - end), px(across), *style)

    def halo(
        self, x: float, y: float, w: float, h: float, fill: str, radius: float, line: float
    ) -> None:
        """The rim of a box whose middle will be covered, and so need not be painted again."""
        for side in (-1, 1):
            for corner in (-1, 1):
                spot = x + side * (w / 2 - radius), y + corner * (h / 2 - radius)
                self.box(*spot, 2 * radius, 2 * radius, fill, radius=radius)
            self.bar(x + side * (w - line) / 2 - line / 2, y, line, h - 2 * radius, fill)
            self.bar(x - w / 2 + radius, y + side * (h - line) / 2, w - 2 * radius, line, fill)

    def bar(self, left: float, y: float, w: float, h: float, fill: str) -> None:
        """A plain strip, cheap enough to change on every frame."""
        self.put(left + w / 2, y, shapes.strip, self.px(max(0, w)), self.px(h), fill)

    def badge(
        self, x: float, y: float, seat: int, size: float, colour: str, ink: str = shapes.INK
    ) -> None:
        self.put(x, y, shapes.badge, seat, self.px(size), colour, ink)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        colour: str,
        room: float,
        align: int = 0,
        height: float = 0,
    ) -> float:
        """`align` -1 starts it at x, and 1 ends it there. It may wrap to fill `height`.

        Returns the width that it took.
        """
        if not words:
            return 0
        least = self.least_px
        size_px, lines = lettering.fit(
            words, max(least, self.px(size)), least, self.px(room), self.px(height)
        )
        for i, (line, width_px) in enumerate(lines):
            down = (i + 0.5 - len(lines) / 2) * size_px * 1.05 / self.scale
            self.put(
                x - align * width_px / self.scale / 2,
                y + down,
                lettering.text,
                line,
                size_px,
                colour,
            )
        return max((width_px for _, width_px in lines), default=0) / self.scale
