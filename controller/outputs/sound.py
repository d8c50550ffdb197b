"""Sounds, made here from notes. None depends on whether the pile is slappable."""

import math
from array import array
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from ratscrew.controller.outputs.terminal import hushed

RATE = 22050
Note = tuple[float | None, float]  # semitones above middle C (None is a hiss), and seconds
_SEAT_NOTES = (0, 7, 12, 4, 16, 9, 19, 2, 14, -3, 21, -5)

TUNES: dict[str, Sequence[Note]] = {
    "tick": [(19, 0.05)],
    "flip": [(None, 0.06)],
    "challenge": [(None, 0.06), (2, 0.07), (9, 0.14)],
    "false": [(-11, 0.16), (-17, 0.32)],
    "sweep": [(None, 0.04), (None, 0.04), (None, 0.04), (None, 0.12)],
    "comeback": [(0, 0.08), (4, 0.08), (7, 0.08), (12, 0.08), (16, 0.08), (19, 0.3)],
    "bell": [(24, 0.35), (24, 0.35), (24, 0.9)],
    "victory": [(7, 0.13), (12, 0.13), (16, 0.13), (19, 0.3), (16, 0.13), (19, 0.7)],
    **{f"seat-{n}": [(note, 0.08), (note + 12, 0.25)] for n, note in enumerate(_SEAT_NOTES, 1)},
}


def samples(name: str) -> "array[int]":
    """Signed 16-bit mono."""
    wave, hiss = array("h"), Random(0)
    for semitones, seconds in TUNES[name]:
        count = int(seconds * RATE)
        step = 2 * math.pi * 261.63 * 2 ** ((semitones or 0) / 12) / RATE
        for i in range(count):
            level = min(1, i / 60) * (1 - i / count) ** 2
            if semitones is None:
                value = hiss.uniform(-0.7, 0.7)
            else:
                value = math.sin(step * i) + 0.35 * math.sin(3 * step * i)
            wave.append(int(14000 * level * value))
    return wave


class Speaker:
    """Open it before the buttons: pygame stops every Python thread while it finds a device."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        import pygame

        self._warn, self._warned = warn, False
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        with suppress(pygame.error, NotImplementedError), hushed():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)

    def play(self, name: str) -> None:
        """Call it from a thread that may be slow."""
        import pygame

        if self._warned:
            return
        try:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=samples(name).tobytes())
            self._sounds[name].play()
        except (pygame.error, NotImplementedError):
            self._warned = True
            self._warn("No sound device was found. Play goes on in silence.")

    def close(self) -> None:
        import pygame

        with suppress(NotImplementedError):
            pygame.mixer.quit()
