"""A frame as a list of sprites, so that only what changed is painted again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

import pygame

from ratscrew.controller.outputs.screen import shapes

Maker = Callable[..., pygame.Surface]


class Sprite(NamedTuple):
    make: Maker
    args: tuple[Hashable, ...]
    turns: int
    x: int
    y: int


@dataclass(frozen=True)
class Canvas:
    """Places sprites by their centres, in design units, around an origin that may be turned."""

    scale: float
    x: float = 0
    y: float = 0
    turns: int = 0  # quarter turns clockwise
    sprites: list[Sprite] = field(default_factory=list)

    def _pixels(self, x: float, y: float) -> tuple[float, float]:
        for _ in range(self.turns):
            x, y = -y, x
        return self.x + x * self.scale, self.y + y * self.scale

    def at(self, x: float, y: float, scale: float = 1, turns: int = 0) -> Self:
        x, y = self._pixels(x, y)
        return replace(self, scale=self.scale * scale, x=x, y=y, turns=(self.turns + turns) % 4)

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def put(self, x: float, y: float, make: Maker, *args: Hashable, turns: int = 0) -> None:
        x, y = self._pixels(x, y)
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
        px = self.px
        self.put(x, y, shapes.box, px(w), px(h), px(radius), fill, edge or fill, px(line))

    def text(
        self, x: float, y: float, words: str, size: float, colour: str, room: float, align: int = 0
    ) -> float:
        """`align` -1 starts the text at x, and 1 ends it there. Returns the width it took."""
        if not words:
            return 0
        least = self.px(min(0.7 * size, 28))
        words, size_px, width_px = shapes.fit(words, self.px(size), least, self.px(room))
        width = width_px / self.scale
        self.put(x - align * width / 2, y, shapes.text, words, size_px, colour)
        return width

    def lines(
        self, x: float, y: float, words: str, size: float, colour: str, room: float, align: int = 0
    ) -> None:
        """Like `text`, but on two lines where one would be too small to read."""
        breaks = [i + 1 for i, letter in enumerate(words[:-1]) if letter in " -"]
        if not breaks or len(words) * size * 0.53 <= room * 1.3:
            self.text(x, y, words, size, colour, room, align)
            return
        cut = min(breaks, key=lambda i: abs(i - len(words) / 2))
        for offset, line in ((-0.38, words[:cut]), (0.38, words[cut:])):
            self.text(x, y + offset * size, line.strip(" ·"), size * 0.72, colour, room, align)


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._felt = shapes.felt(*surface.get_size()).convert(surface)
        self._images: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = max(8 << 20, 8 * surface.width * surface.height)  # bytes left for images
        self._last: dict[Sprite, pygame.Rect] | None = None

    def image(self, sprite: Sprite) -> pygame.Surface:
        key = sprite[:3]
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = sprite.make(*sprite.args)
        if sprite.turns:
            image = pygame.transform.rotate(image, -90 * sprite.turns)
        self._images[key] = image
        self._room -= 4 * image.width * image.height + 1000
        while self._room < 0:
            _, old = self._images.popitem(last=False)
            self._room += 4 * old.width * old.height + 1000
        return image

    def paint(self, sprites: list[Sprite]) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        images = [self.image(sprite) for sprite in sprites]
        rects = [i.get_rect(center=(s.x, s.y)) for i, s in zip(images, sprites, strict=True)]
        now = dict(zip(sprites, rects, strict=True))
        if self._last is None:
            dirty = [self.surface.get_rect()]
        else:
            both = self._last | now
            dirty = _merged([both[sprite] for sprite in self._last.keys() ^ now.keys()])
        self._last = now
        for area in dirty:
            self.surface.set_clip(area)
            self.surface.blit(self._felt, area, area)
            self.surface.fblits([(images[i], rects[i]) for i in area.collidelistall(rects)])
        self.surface.set_clip(None)
        return dirty


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    merged: list[pygame.Rect] = []
    for rect in rects:
        while (i := rect.inflate(40, 40).collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(i))
        merged.append(rect)
    return merged
