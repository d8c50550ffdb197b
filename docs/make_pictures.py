"""Plays scripted evenings through the real program, and photographs its screen.

With no arguments it makes the pictures in docs/images. With a folder, it puts every screen
there, at two sizes, for 2, 5 and 12 seats, upright and flat.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from PIL import Image

from ratscrew.controller.outputs.view import View
from rig import Rig

IMAGES = Path(__file__).parent / "images"
NAMES = ["Ana", "Bartholomew Ødegård-Núñez", "Zoë", "Grandma", "Łukasz"]


def camera(size: tuple[int, int]) -> Callable[[View], Image.Image]:
    import pygame

    from ratscrew.controller.files.table import COLOURS
    from ratscrew.controller.outputs.screen.canvas import Painter
    from ratscrew.controller.outputs.screen.layout import lay_out

    pygame.font.init()
    painter = Painter(pygame.Surface(size, depth=32))

    def photograph(view: View) -> Image.Image:
        painter.paint(lay_out(view, list(COLOURS.values()), *size))
        return Image.frombytes("RGB", size, pygame.image.tobytes(painter.surface, "RGB"))

    return photograph


def tour(seats: int, folder: Path) -> Iterator[tuple[str, View]]:
    table = folder / "table.toml"
    entries = (f'[[seat]]\nname = "{name}"\n' for name in [*NAMES, *[""] * 12][:seats])
    table.write_text("".join(entries), encoding="utf-8")
    flags = ["--input", "keyboard", "--table", str(table), "--seed", "3"]
    everyone = list(range(1, seats + 1))
    yield from _lobby(Rig("play", *flags, "--rules", "everything"), everyone)
    order = ["7d", "Kc", "7s", "4h", "Qh", "Td", "3s", "8c", "2d", "6h", "9s", "5c"]
    filler = ["2c 9d 4s 6d 3h", "5d 8h 6s Tc 9h"]
    deal = "/".join(
        f"{' '.join(order[i:3:seats]) or order[i]} {filler[i % 2]}" for i in range(seats)
    )
    if seats == 2:
        deal = "7d Qc 4h 2c 9d 5s/Qh 8c 3d 6h"
    rules = folder / "house.toml"
    rules.write_text('base = "family"\nminutes = 0.4\nstrikes = 3\n')
    yield from _game(Rig("play", *flags, "--deal", deal, "--rules", str(rules)), everyone)
    yield from _referee(Rig("referee", *flags), everyone)


def _lobby(rig: Rig, seats: list[int]) -> Iterator[tuple[str, View]]:
    yield "lobby", rig.view
    rig.wait(s=37)
    yield "demo", rig.view
    for seat in seats:
        rig.tap(seat)
    rig.wait(s=1)
    rig.button(1, True)
    rig.wait(s=0.7)
    yield "hold", rig.view
    rig.hold(1)
    rig.tap(1)
    yield "menu", rig.view
    rig.choose(1, "Practice round")
    rig.wait(s=1.6)
    yield "practice", rig.view
    rig.until(lambda: rig.view.headline == "Get ready!")
    yield "countdown", rig.view
    rig.flip(9)
    yield "everything", replace(rig.view, four_colour=True)
    rig.close()


def _game(rig: Rig, seats: list[int]) -> Iterator[tuple[str, View]]:
    rig.flip(2)
    yield "challenge", rig.view
    rig.flip()
    rig.wait(ms=390)
    rig.slap(*seats[::-1], apart_ms=12.4)
    rig.wait(ms=1400)
    yield "slap", rig.view
    rig.wait(ms=2000)
    yield "sweep", rig.view
    rig.flip()
    rig.wait(ms=400)
    rig.tap(2)
    yield "false-slap", rig.view
    rig.tap(0)
    rig.wait(s=21)
    yield "paused", rig.view
    rig.tap(1)
    rig.until(lambda: rig.view.confetti is not None, s=200)
    rig.wait(s=2.2)
    yield "winner", rig.view
    rig.hold(1)
    rig.choose(1, "All-time scores")
    yield "scores", rig.view
    rig.close()


def _referee(rig: Rig, seats: list[int]) -> Iterator[tuple[str, View]]:
    yield "referee-ready", rig.view
    rig.button(2, True)
    rig.wait(ms=0.4)
    rig.slap(*(seat for seat in seats if seat != 2), apart_ms=37.2)
    rig.button(2, False)
    yield "photo-finish", rig.view
    rig.wait(s=2)
    rig.hold(1, s=2)
    rig.inbox.warn("No sound device was found. Play goes on in silence.")
    rig.wait(ms=50)
    yield "referee-false", rig.view
    rig.wait(s=11)
    rig.type("?", *"7d kc 7")
    yield "ruling-entry", rig.view
    rig.type("return")
    yield "ruling", rig.view
    rig.close()


def animation(path: Path) -> None:
    deal = "7d 9c 8s 3h 2s 4d/Kc 4h 5d 6s 9s/4s 8d 4c Ts 6c/Ks Jc 5s Th 3c"
    rig = Rig("play", "--input", "keyboard", "--deal", deal, "--seed", "1")
    photograph = camera((800, 450))
    frames: list[Image.Image] = []

    def film(view: View) -> None:
        if rig.now_ns >= began_ns + len(frames) * 80_000_000:
            frames.append(photograph(view))

    rig.flip()
    began_ns, rig.on_view = rig.now_ns, film
    rig.flip(4)
    rig.wait(ms=412)
    rig.slap(3, 1, 4, apart_ms=8.3)
    rig.flip()
    rig.wait(ms=700)
    rig.close()
    sheet = Image.new("RGB", (800, 450 * 6))
    for i in range(6):
        sheet.paste(frames[i * (len(frames) - 1) // 5], (0, 450 * i))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in frames)
    first.save(path, save_all=True, append_images=rest, duration=80, loop=0)


def main(out: Path | None, scratch: Path) -> None:
    os.environ.update(XDG_CONFIG_HOME=str(scratch), XDG_DATA_HOME=str(scratch))
    if out is None:
        views = dict(tour(5, scratch))
        camera((1280, 720))(views["photo-finish"]).save(IMAGES / "photo-finish.png", optimize=True)
        flat = replace(views["challenge"], flat=True)
        camera((960, 540))(flat).save(IMAGES / "flat.png", optimize=True)
        animation(IMAGES / "play.gif")
        return
    out.mkdir(parents=True, exist_ok=True)
    for seats in (2, 5, 12):
        os.environ["XDG_DATA_HOME"] = str(scratch / str(seats))
        views = dict(tour(seats, scratch))
        for size in ((800, 480), (1920, 1080)):
            photograph = camera(size)
            for number, (name, view) in enumerate(views.items()):
                for way in ("upright", "flat"):
                    picture = photograph(replace(view, flat=way == "flat"))
                    picture.save(
                        out / f"{size[0]}-{seats}-{way}-{number:02}-{name}.png", compress_level=1
                    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]) if sys.argv[1:] else None, Path(folder))
