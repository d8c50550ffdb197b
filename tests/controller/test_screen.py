from dataclasses import replace

import pygame
import pytest

from ratscrew.controller.files.table import COLOURS
from ratscrew.controller.outputs.screen import shapes
from ratscrew.controller.outputs.screen.canvas import Painter
from ratscrew.controller.outputs.screen.layout import lay_out
from ratscrew.controller.outputs.view import PileView, SeatView, View
from ratscrew.controller.scenes.lobby import examples
from ratscrew.engine.rules.cards import DECK, JOKER

PALETTE = list(COLOURS.values())


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def pixels(view, painter=None):
    painter = painter or Painter(pygame.Surface((400, 240), depth=32))
    painter.paint(lay_out(view, PALETTE, 400, 240))
    return pygame.image.tobytes(painter.surface, "RGB")


def views_of_a_game(start, seats):
    table = start("play", "--players", 0, "--bots", seats, "--rules", "everything", "--seed", 1)
    views = [replace(table.view, centre=examples(table.evening.rules))]
    for _ in range(30):
        table.wait(ms=530)
        views.append(table.view)
    return views


def test_painting_only_what_changed_gives_the_whole_picture(start):
    painter = Painter(pygame.Surface((400, 240), depth=32))
    for view in views_of_a_game(start, 5):
        assert pixels(view, painter) == pixels(view)


@pytest.mark.parametrize("seats", [2, 5, 12])
@pytest.mark.parametrize(
    ("size", "flat"), [((800, 480), False), ((800, 480), True), ((3840, 2160), False)]
)
def test_nothing_leaves_the_screen_and_no_words_are_cut(start, seats, size, flat):
    painter = Painter(pygame.Surface((8, 8), depth=32))
    views = views_of_a_game(start, seats)[:: 1 if size[0] == 800 else 10]
    for sprite in {s for view in views for s in lay_out(replace(view, flat=flat), PALETTE, *size)}:
        rect = painter.image(sprite).get_rect(center=(sprite.x, sprite.y))
        assert pygame.Rect((0, 0), size).inflate(2, 2).contains(rect), sprite
        assert sprite.make is not shapes.text or "…" not in sprite.args[0]


def test_every_card_looks_different_even_when_covered():
    painter = Painter(pygame.Surface((400, 240), depth=32))
    looks = {
        pixels(View(centre=PileView((card, JOKER, JOKER))), painter) for card in (*DECK, JOKER)
    }
    assert len(looks) == 53


def test_the_four_colour_deck_changes_clubs_and_diamonds_only():
    views = {card.suit: View(centre=PileView((card,))) for card in DECK[::13]}
    assert {s for s, v in views.items() if pixels(v) != pixels(replace(v, four_colour=True))} == {
        "c",
        "d",
    }


@pytest.mark.parametrize("name", ["W" * 300, "\u0301", "李小龍 🐀", "Bartholomew Ødegård-Núñez"])
def test_any_name_stays_in_its_panel(name):
    sprites = lay_out(View(seats=(SeatView(1, name),)), PALETTE, 1600, 900)
    painter = Painter(pygame.Surface((8, 8), depth=32))
    panel, *rest = (painter.image(s).get_rect(center=(s.x, s.y)) for s in sprites)
    assert all(map(panel.contains, rest))
