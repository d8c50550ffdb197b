"""All that moves, placed by the clock. A slow machine sees fewer steps of it, and nothing else."""

import math
from collections.abc import Sequence

from ratscrew.controller.outputs.screen import art
from ratscrew.controller.outputs.screen.canvas import Canvas, Sprite
from ratscrew.controller.outputs.screen.layout import Layout
from ratscrew.controller.outputs.screen.pile import top_card
from ratscrew.controller.outputs.screen.shapes import GOLD, INK, PANEL, WHITE
from ratscrew.controller.outputs.view import (
    HandView,
    Metronome,
    PileView,
    Podium,
    SlowMotion,
    Travel,
)
from ratscrew.engine.units import MS, NEVER, SECOND

LANDING_NS, CONFETTI_NS = 110 * MS, 5 * SECOND
HAND = 320
BACKS = (96, 130, 164, 200)  # a card grows on its way to the pile
MOST_IN_THE_AIR, MOST_LABELS = 6, 3
_SPOTS = ((0, 0), (150, 20), (-160, 16), (-300, 24), (290, 30), (-80, 84), (76, 90), (-236, 92))


class Motion:
    """One frame. `again_ns` is when there will next be something new to draw."""

    def __init__(self, layout: Layout, colours: Sequence[str], now_ns: int) -> None:
        self._layout, self._colours, self._now_ns = layout, colours, now_ns
        self._calm, self.again_ns = layout.view.calm, NEVER
        self._under: list[Sprite] = []
        self._over: list[Sprite] = []
        self._centre = layout.centre.canvas._replace(sprites=self._over)
        match layout.view.centre:
            case PileView() as pile:
                self._pile(pile)
            case Podium(_, _, t_ns) if not self._calm:
                self._confetti(self._along(t_ns, t_ns + CONFETTI_NS))
            case Metronome() as metronome:
                self._ball(metronome)
        self._bars()
        self.sprites = [*self._under, *layout.sprites, *self._over]

    def _along(self, from_ns: int, until_ns: int) -> float:
        """Under 0 before, and 1 after."""
        if self._now_ns >= until_ns:
            return 1
        self.again_ns = min(self.again_ns, max(from_ns, self._now_ns))
        return (self._now_ns - from_ns) / max(1, until_ns - from_ns)

    def _pile(self, pile: PileView) -> None:
        slow = (
            pile.slow
            and not self._calm
            and 0 <= self._along(pile.slow.from_ns, pile.slow.until_ns) < 1
        )
        if pile.slow and slow:
            self._slow_motion(pile.slow)
            return
        for travel in () if self._calm else pile.travels:
            self._travel(travel, pile)
        spots = [self._hand(place, hand) for place, hand in enumerate(pile.hands)]
        # On top of them all, since the first hand is at the bottom.
        for spot, hand in reversed(list(zip(spots[:MOST_LABELS], pile.hands, strict=False))):
            if hand.label:
                spot.box(0, 122, 112, 46, self._colours[hand.seat - 1], INK, 23, 3)
                spot.text(0, 122, hand.label, 34, INK, 104)

    def _travel(self, travel: Travel, pile: PileView) -> None:
        along, layout = self._along(travel.from_ns, travel.until_ns), self._layout
        if not 0 <= along < 1:
            return
        top, count = top_card(layout.centre, pile), min(MOST_IN_THE_AIR, travel.cards)
        (x0, y0), (x1, y1) = (
            layout.places[seat].stack if seat else (top.x, top.y)
            for seat in (travel.source, travel.target)
        )
        # A flip stops short, so that the card below can be read until the new face appears.
        reach = 0.72 if travel.source and not travel.target and not travel.under else 1
        for i in range(count):
            if 0 <= (own := along * (1 + 0.12 * (count - 1)) - 0.12 * i) < 1:
                gone = reach * art.ease(own)
                near = 0 if travel.source and travel.target else gone if travel.source else 1 - gone
                width = layout.screen.canvas.px(BACKS[min(len(BACKS) - 1, int(near * 5))])
                x, y = round(x0 + (x1 - x0) * gone), round(y0 + (y1 - y0) * gone)
                (self._under if travel.under else self._over).append(
                    Sprite(art.back, (width,), 0, x, y)
                )

    def _put_hand(self, canvas: Canvas, seat: int, turned: bool = True) -> None:
        place, flat = self._layout.places[seat], self._layout.view.flat
        size, tilt = canvas.px(HAND * (0.8 if flat else 1)), 0 if flat else 24 * place.inward
        canvas.put(
            0,
            0,
            art.hand,
            seat,
            size,
            self._colours[seat - 1],
            tilt,
            turns=place.canvas.turns if turned else 0,
        )

    def _hand(self, place: int, hand: HandView) -> Canvas:
        still = self._calm or place >= MOST_LABELS  # a crowd in motion would repaint the whole pile
        along = 1 if still else self._along(hand.t_ns, hand.t_ns + LANDING_NS)
        (x, y), home = _SPOTS[place % len(_SPOTS)], self._layout.places[hand.seat].stack
        spot = self._centre.at(
            x + 40 + 12 * (place // len(_SPOTS)), y + self._layout.centre.height * 0.1
        )
        away = 0.3 * (1 - max(0, along)) ** 2
        spot = spot._replace(
            x=spot.x + (home[0] - spot.x) * away, y=spot.y + (home[1] - spot.y) * away
        )
        self._put_hand(spot, hand.seat)
        if hand.false:
            spot.put(0, -70, art.cross, spot.px(180))
        return spot

    def _slow_motion(self, slow: SlowMotion) -> None:
        canvas, (_, width, height) = self._centre, self._layout.centre
        along, line = self._along(slow.from_ns, slow.until_ns), 84 - height / 2
        canvas.box(0, -4, width, height + 8, PANEL, GOLD, 26, 5)
        canvas.text(0, 42 - height / 2, slow.title, 48, GOLD, 700)
        canvas.bar(-340, line, 680, 10, WHITE)
        for place, seat in enumerate(slow.seats):
            left = max(0, 0.5 + (0.22 * place if not slow.level else 0) - along)
            self._put_hand(
                canvas.at(400 * place - 200, line + 128 + left * (height - 360) * 1.35), seat, False
            )
        if along >= 0.5:
            canvas.text(0, height / 2 - 62, slow.margin, 88, WHITE, 700)

    def _confetti(self, along: float) -> None:
        canvas, width, height = self._layout.screen
        canvas = canvas._replace(sprites=self._over)
        for i in range(30 if 0 <= along < 1 else 0):
            x = (i * 0.618 % 1 - 0.5) * (width - 100) + 30 * math.sin(9 * along + i)
            y = (along * (2 + i * 0.37 % 1) - 0.55 - i * 0.29 % 0.9) * height
            if abs(y) < height / 2 - 14:
                canvas.bar(x, y, 16, 26, self._colours[i % len(self._colours)])

    def _ball(self, metronome: Metronome) -> None:
        self.again_ns, floor = self._now_ns, self._layout.centre.height / 2 - 60
        along = (self._now_ns - metronome.first_ns) / metronome.every_ns % 1
        self._centre.bar(-260, floor, 520, 14, WHITE)
        self._centre.box(
            0, floor - 62 - 4 * along * (1 - along) * floor * 1.4, 110, 110, GOLD, radius=55
        )

    def _bars(self) -> None:
        layout = self._layout
        if hold := layout.view.hold:
            canvas, room, height = layout.footer
            along = max(0, self._along(hold.from_ns, hold.until_ns))
            canvas._replace(sprites=self._over).bar(
                12 - room / 2, height / 2 - 9, (room - 24) * along, 10, GOLD
            )
        for seat in layout.view.seats:
            if seat.turn and (along := self._along(*seat.turn)) > 0:
                canvas = layout.places[seat.seat].canvas._replace(sprites=self._over)
                canvas.bar(-160, -58, 320 * along, 12, GOLD if along < 1 else WHITE)
