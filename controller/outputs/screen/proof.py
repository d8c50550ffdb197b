"""Proofreading a screen, for tests and translators: what does it say, and does it all fit?"""

from itertools import combinations
from typing import NamedTuple

import pygame

from ratscrew.controller.files.table import COLOURS
from ratscrew.controller.outputs.screen import lettering
from ratscrew.controller.outputs.screen.canvas import Sprite
from ratscrew.controller.outputs.screen.layout import lay_out
from ratscrew.controller.outputs.screen.motion import frame_at
from ratscrew.controller.views.view import PileView, View
from ratscrew.engine.units import NEVER


class Proof(NamedTuple):
    words: list[str]  # each text whole, as it was given
    cut_short: list[str]  # or left out, for want of room
    off_screen: list[str]
    overlapping: list[tuple[str, str]]

    @property
    def flaws(self) -> list[str]:
        return [
            *(f"cut short: {words}" for words in self.cut_short),
            *(f"off the screen: {line}" for line in self.off_screen),
            *(f"overlapping: {one} / {other}" for one, other in self.overlapping),
        ]


def _ink(sprite: Sprite) -> tuple[str, pygame.Rect]:
    """A line of text, and the box round its capitals."""
    line, size, _, width = sprite.args
    assert isinstance(size, int) and isinstance(width, int)
    across, down = (size * 0.75, width) if sprite.turns % 2 else (width, size * 0.75)
    return str(line), pygame.Rect(0, 0, across, down).move_to(center=(sprite.x, sprite.y))


def proofread(view: View, size_px: tuple[int, int], now_ns: int = NEVER) -> Proof:
    """It needs no window. With no time given, all motion has come to rest.

    Labels that move over the pile may overlap what is under them.
    """
    pygame.font.init()
    view = view._replace(calm=view.calm or now_ns == NEVER)
    layout = lay_out(view, list(COLOURS.values()), *size_px)
    canvas, width, height = layout.screen
    edge = canvas.rect(width, height).inflate(2, 2)
    drawn = frame_at(layout, now_ns).sprites
    lines = [_ink(sprite) for sprite in drawn if sprite.make is lettering.text]
    settled = lines
    if isinstance(view.centre, PileView):
        settled = [_ink(sprite) for sprite in canvas.sprites if sprite.make is lettering.text]
    return Proof(
        sorted({written.words for written in canvas.written}),
        sorted(written.words for written in canvas.written if written.is_cut),
        [line for line, rect in lines if not edge.contains(rect)],
        [
            (a, b)
            for (a, a_rect), (b, b_rect) in combinations(settled, 2)
            if a_rect.colliderect(b_rect)
        ],
    )
