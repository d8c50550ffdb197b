"""Plays scripted evenings through the real program, and photographs its screen.

With no arguments it makes the pictures in docs/images. With a folder, it puts every screen
there, for 2, 6 and 12 seats, on a TV, a small screen, a tall one and one that lies flat.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image
from screens import filmed

from ratscrew.controller.files.table import COLOURS
from ratscrew.controller.outputs.screen.layout import lay_out
from ratscrew.controller.outputs.screen.motion import frame_at
from ratscrew.controller.outputs.screen.painter import Painter
from ratscrew.controller.views.view import (
    Ballot,
    Centre,
    Coach,
    PileView,
    Podium,
    Sides,
    Standings,
    Story,
    Teach,
    View,
)
from ratscrew.engine.translation import _
from ratscrew.engine.units import SECOND
from rig import Rig

IMAGES = Path(__file__).parent / "images"
SHORT_GAME = "short game"  # stands for a rules file
FRAME_MS = 50
SIZES = ((1920, 1080), (800, 480), (720, 1280))
Shot = tuple[View, int]


def camera(size: tuple[int, int]) -> Callable[[View, int], Image.Image]:
    pygame.font.init()
    painter, colours = Painter(pygame.Surface(size, depth=32)), list(COLOURS.values())

    def photograph(view: View, now_ns: int) -> Image.Image:
        painter.paint(frame_at(lay_out(view, colours, *size), now_ns).sprites)
        return Image.frombytes("RGB", size, pygame.image.tobytes(painter.surface, "RGB"))

    return photograph


@contextmanager
def new_table(seats: int, *words: str) -> Iterator[Rig]:
    """One that has never been used, with this many buttons."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
        table = Path(folder, "table.toml")
        pins = (f"[[seat]]\nbutton = {2 + i}\nlamp = {14 + i}\n" for i in range(seats))
        table.write_text("".join(pins))
        rules = Path(folder, "house.toml")
        rules.write_text("minutes = 0.6\nbeat_ms = 1500")
        flags = [str(rules) if word == SHORT_GAME else word for word in words]
        rig = Rig(*flags, "--table", str(table), "--seed", "3")
        try:
            yield rig
        finally:
            rig.close()


def tour(seats: int, language: str = "en") -> dict[str, Shot]:
    cards = ["7d", "Qh", "7s", *[f"{rank}{suit}" for suit in "chdsch" for rank in "2468T359"]]
    deal = "/".join(" ".join(cards[i::seats]) for i in range(seats))
    shots = {}
    for script, words in (
        (_coming_in, ["play"]),
        (_knockout, ["play"]),
        (_show, ["play", "--show", "--players", str(seats)]),
        (_game, ["play", "--deal", deal, "--rules", SHORT_GAME]),
        (_referee, ["referee", "--players", str(seats), "--rules", "classic"]),
    ):
        with new_table(seats, *words, "--language", language) as rig:
            for name in script(rig, list(range(1, seats + 1))):
                shots[name] = rig.view, rig.now_ns
    return shots


def _coming_in(rig: Rig, seats: list[int]) -> Iterator[str]:
    rig.wait(ms=700)
    yield "door"
    rig.join(*seats[: len(seats) // 2 + 1])
    yield "guests"
    rig.join(*seats[len(seats) // 2 + 1 :])
    rig.until(lambda: isinstance(rig.view.centre, Ballot))
    for seat in (*seats[1:], *seats[1::3]):
        rig.guest_tap(seat)
    yield "vote"
    rig.ask(1)
    yield "menu"
    rig.choose(_("Rules"), _("Patterns"))
    yield "patterns"
    while rig.menu:
        rig.type("escape")
    rig.vote(_("Learn"))
    yield "lesson-press"
    rig.wait(s=1)
    rig.slap(*seats)
    rig.until(lambda: rig.view.coach is Coach.WELL_DONE)
    yield "lesson-praise"
    rig.until(lambda: rig.view.coach is Coach.PRESS)
    yield "lesson-slap"


def _knockout(rig: Rig, seats: list[int]) -> Iterator[str]:
    rig.join(*seats)
    rig.vote(_("Knockout"))
    for i in range(len(seats) + 3):
        rig.guest_tap(seats[i % len(seats)])
    yield "entries"
    entries = rig.scene
    rig.until(lambda: rig.scene is not entries)
    rig.guest_tap(1)
    yield "heat"


def _show(rig: Rig, seats: list[int]) -> Iterator[str]:
    """Of each round: its lesson, its pile, its first slap and the standings."""
    seen = set()
    number = 0
    for view, now_ns in filmed(rig, 250):
        name = ""
        match view.centre:
            case Teach(number=number, since_ns=since_ns) if now_ns > since_ns + 2.5 * SECOND:
                name = "teach"
            case Sides():
                name = "sides"
            case PileView(hands=hands, cards=cards) if len(cards) > 2:
                name = "slap" if hands else "pile"
            case Standings(t_ns=t_ns) if now_ns > t_ns + 2 * SECOND:
                name = "standings"
            case Story(t_ns=t_ns) if now_ns > t_ns + 3 * SECOND:
                yield "story"
                return
        if name and (number, name) not in seen:
            seen.add((number, name))
            yield f"round-{number}-{name}"


def _game(rig: Rig, seats: list[int]) -> Iterator[str]:
    rig.until(lambda: rig.view.coming)
    yield "lobby"
    rig.flip(2)
    rig.wait(ms=1300)
    yield "challenge"
    rig.flip()
    rig.wait(ms=390)
    rig.slap(*seats[::-1], apart_ms=12.4)
    rig.wait(ms=200)
    yield "slap"
    rig.wait(ms=1500)
    yield "slow-motion"
    rig.flip()
    rig.wait(ms=300)
    rig.tap(2)
    yield "false-slap"
    rig.ask(1)
    rig.wait(s=2.5)
    yield "paused"
    rig.choose(_("Carry on"))
    rig.until(lambda: rig.view.last_seconds)
    yield "last-seconds"
    rig.play_out(1)
    yield "winner"
    rig.until(lambda: not isinstance(rig.view.centre, Podium))
    rig.guest_tap(1)
    yield "awards"


def _referee(rig: Rig, seats: list[int]) -> Iterator[str]:
    rig.wait(s=4)
    rig.race(*seats[::-1][:3], apart_ms=61)
    rig.button(2, True)
    rig.wait(ms=9.4)
    rig.slap(*(seat for seat in seats if seat != 2), apart_ms=37.2)
    rig.button(2, False)
    yield "photo-finish"
    rig.wait(s=2)
    rig.ask(1, then_hold=True)
    rig.wait(s=2.5)
    yield "referee-menu"


def _highlights(film: list[Shot]) -> list[Shot]:
    """From a show's second round: its lesson, the cards up to a slap, and the standings."""

    def first(wanted: Callable[[Centre], object], start: int = 0) -> int:
        return next(i for i in range(start, len(film)) if wanted(film[i][0].centre))

    teach = first(lambda centre: isinstance(centre, Teach) and centre.number == 2)
    slap = first(lambda centre: isinstance(centre, PileView) and len(centre.hands) > 2, teach)
    standings = first(lambda centre: isinstance(centre, Standings), slap)
    second = 1000 // FRAME_MS
    return [
        *film[teach : teach + 3 * second],
        *film[slap - 3 * second : slap + 2 * second],
        *film[standings : standings + 4 * second],
    ]


def animation(path: Path) -> None:
    with new_table(6, "play", "--show", "--players", "6") as rig:
        film = list(islice(filmed(rig, FRAME_MS, spread_ms=120), 230_000 // FRAME_MS))
    photograph = camera((800, 450))
    frames = [photograph(*shot) for shot in _highlights(film)]
    sheet = Image.new("RGB", (800, 450 * 8))
    for i in range(8):
        sheet.paste(frames[i * (len(frames) - 1) // 7], (0, 450 * i))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
    first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


def manual() -> None:
    shots = tour(6)
    photograph = camera((960, 540))
    view, now_ns = shots["challenge"]
    for name, shot in (
        ("door", shots["guests"]),
        ("screen", shots["slap"]),
        ("photo-finish", shots["photo-finish"]),
        ("flat", (view._replace(flat=True), now_ns)),
    ):
        photograph(*shot).save(IMAGES / f"{name}.png", optimize=True)
    animation(IMAGES / "play.gif")


def every_screen(out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for seats in (2, 6, 12):
        shots = tour(seats)
        for size, flat in (*((size, False) for size in SIZES), (SIZES[0], True)):
            photograph = camera(size)
            shape = "flat" if flat else "{}x{}".format(*size)
            for number, (name, (view, now_ns)) in enumerate(shots.items()):
                picture = photograph(view._replace(flat=flat), now_ns)
                picture.save(out / f"{shape}-{seats}-{number:02}-{name}.png", compress_level=1)


if __name__ == "__main__":
    every_screen(Path(sys.argv[1])) if sys.argv[1:] else manual()
