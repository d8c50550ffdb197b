"""Sprites onto a surface. Each image is drawn once, and only what changed is painted."""

from collections import OrderedDict
from collections.abc import Hashable, Sequence

import pygame

from ratscrew.controller.outputs.screen import lettering, shapes
from ratscrew.controller.outputs.screen.canvas import Sprite

FLEETING = (lettering.text, shapes.strip)
_Placed = tuple[pygame.Surface, pygame.Rect]


class _Store:
    def __init__(self, room: int) -> None:
        self.images: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._room = room  # bytes left

    def keep(self, key: Hashable, image: pygame.Surface) -> None:
        self.images[key] = image
        self._room -= 4 * image.width * image.height + 1000
        while self._room < 0:
            _, old = self.images.popitem(last=False)
            self._room += 4 * old.width * old.height + 1000


class Painter:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self._felt = shapes.felt(surface)
        # Apart, so that a stream of new words cannot push out the art.
        pixels = max(1 << 20, surface.width * surface.height)
        self._art, self._words = _Store(19 * pixels), _Store(3 * pixels)
        self._last: dict[Sprite, _Placed] | None = None
        self.art_drawn = 0

    def image(self, sprite: Sprite) -> pygame.Surface:
        key, store = sprite[:3], self._words if sprite.make in FLEETING else self._art
        if (image := store.images.get(key)) is not None:
            store.images.move_to_end(key)
            return image
        image = sprite.make(*sprite.args)
        if sprite.turns:
            image = pygame.transform.rotate(image, -90 * sprite.turns)
        if store is self._art and image.get_masks()[3] and min(image.get_size()) > 90:
            # Run-length coding spares the blending of clear and solid parts. A first blit does it.
            image.set_alpha(255, pygame.RLEACCEL)
            self.surface.blit(image, (-image.width + 1, -image.height + 1), (0, 0, 0, 0))
        store.keep(key, image)
        self.art_drawn += store is self._art
        return image

    def _placed(self, sprite: Sprite) -> _Placed:
        image = self.image(sprite)
        return image, image.get_rect(center=sprite[3:])

    def paint(self, sprites: Sequence[Sprite]) -> list[pygame.Rect]:
        """Returns the parts of the surface that changed."""
        last = self._last or {}
        now = {sprite: last.get(sprite) or self._placed(sprite) for sprite in sprites}
        placed = list(now.values())
        rects = [rect for _, rect in placed]
        changed = [(now.get(sprite) or last[sprite])[1] for sprite in last.keys() ^ now.keys()]
        dirty = [self.surface.get_rect()] if self._last is None else _merged(changed)
        self._last = now
        for area in dirty:
            self.surface.set_clip(area)
            self.surface.blit(self._felt, area, area)
            self.surface.fblits([placed[i] for i in area.collidelistall(rects)])
        self.surface.set_clip(None)
        return dirty


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Two that overlap become one, where that saves work."""
    merged: list[pygame.Rect] = []
    waiting = sorted(rects, key=lambda rect: rect.w * rect.h)
    while waiting:
        rect = waiting.pop()
        for i in rect.collidelistall(merged):
            other, both = merged[i], merged[i].union(rect)
            if both.w * both.h <= other.w * other.h + rect.w * rect.h:
                del merged[i]
                waiting.append(both)
                break
        else:
            merged.append(rect)
    return merged
