"""Sounds, made here from notes. None depends on whether the pile is slappable."""

import math
from array import array
from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ratscrew.engine.timing.lines import SEATS

RATE = 22050
Note = tuple[float | None, float]  # semitones above middle C (None is a hiss), and seconds


class Tune(Enum):
    TICK = auto()
    FLIP = auto()
    CHALLENGE = auto()  # its number is the flips left
    FALSE = auto()
    SWEEP = auto()
    COMEBACK = auto()
    SECOND = auto()
    BELL = auto()
    VICTORY = auto()
    CHAMPION = auto()
    VOICE = auto()  # its number is the seat


class Sound(NamedTuple):
    tune: Tune
    number: int = 0


_NOTES: dict[Tune, Sequence[Note]] = {
    Tune.TICK: [(19, 0.05)],
    Tune.FLIP: [(None, 0.06)],
    Tune.FALSE: [(-11, 0.16), (-17, 0.32)],
    Tune.SWEEP: [(None, 0.04), (None, 0.04), (None, 0.04), (None, 0.12)],
    Tune.COMEBACK: [(0, 0.08), (4, 0.08), (7, 0.08), (12, 0.08), (16, 0.08), (19, 0.3)],
    Tune.SECOND: [(24, 0.09)],
    Tune.BELL: [(24, 0.35), (24, 0.35), (24, 0.9)],
    Tune.VICTORY: [(7, 0.13), (12, 0.13), (16, 0.13), (19, 0.3), (16, 0.13), (19, 0.7)],
    Tune.CHAMPION: [
        *((note + step, 0.11) for step in (0, 5, 7) for note in (0, 4, 7, 12)),
        *((24, 0.25), (19, 0.12), (24, 0.9)),
    ],
}
# Each seat has a pitch, one of three calls, and one of four sets of overtones.
_PITCHES = (0, 7, 12, 4, 16, 9, 19, 2, 14, -3, 21, -5)
_CALLS = (
    ((0, 0.08), (12, 0.25)),
    ((0, 0.06), (4, 0.06), (7, 0.22)),
    ((7, 0.1), (0, 0.08), (7, 0.2)),
)
_OVERTONES = ((0, 0.35), (0.5, 0.25), (0, 0), (0.7, 0))
MOST_TICKS = 4
SOUNDS = (
    *map(Sound, _NOTES),
    *(Sound(Tune.CHALLENGE, left) for left in range(MOST_TICKS + 1)),
    *(Sound(Tune.VOICE, seat) for seat in SEATS),
)


def _notes(sound: Sound) -> Sequence[Note]:
    if sound.tune is Tune.VOICE:
        pitch = _PITCHES[sound.number - 1]
        return [(pitch + step, seconds) for step, seconds in _CALLS[sound.number % 3]]
    if sound.tune is Tune.CHALLENGE:
        return [(None, 0.05), (14 - 3 * sound.number, 0.12)]
    return _NOTES[sound.tune]


def samples(sound: Sound) -> "array[int]":
    """Signed 16-bit mono."""
    wave, hiss = array("h"), Random(0)
    second, third = _OVERTONES[sound.number % 4 if sound.tune is Tune.VOICE else 0]
    for semitones, seconds in _notes(sound):
        count = int(seconds * RATE)
        step = 2 * math.pi * 261.63 * 2 ** ((semitones or 0) / 12) / RATE
        for i in range(count):
            level, x = min(1, i / 60) * (1 - i / count) ** 2, step * i
            if semitones is None:
                value = hiss.uniform(-0.7, 0.7)
            else:
                value = math.sin(x) + second * math.sin(2 * x) + third * math.sin(3 * x)
            wave.append(int(14000 * level * value))
    return wave
