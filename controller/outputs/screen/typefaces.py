"""Which font draws which part of a line. Ours has Latin, Cyrillic, Hebrew and Arabic.

Every language of the table runs left to right, and only a name may not. So a run of Hebrew or
Arabic words is turned as one piece, and keeps its place in the sentence.
"""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

OURS = str(Path(__file__).parent / "fonts" / "Rubik-Bold.ttf")
MOST_FONTS_TRIED = 200
MOST_FONTS_OPEN = 40  # each size counts as one, and holds about 0.3 MB
# Patterns for the names of the system's fonts, in the order to try them.
_LIKELY_FONTS = (
    "notosans",
    "dejavusans",
    "notosanscjk.*",
    "wenquanyi.*",
    "symbola",
    "arialunicode.*",
    "pingfang.*",
    ".*yahei.*",
    "segoe.*",
    "notosans.*",
)
# Scripts whose letters join or change places: the first word of a letter's name in Unicode, and
# the tag that has SDL shape them.
_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
_INSIDE_A_NAME = re.compile(r"[ '’\"-]+")


class Script(NamedTuple):
    name: str = ""  # a key of _SHAPED, or nothing for letters that stand alone
    right_to_left: bool = False
    is_ours: bool = True


class Run(NamedTuple):
    letters: str
    path: str
    script: Script


@lru_cache(maxsize=MOST_FONTS_OPEN)
def font(path: str, size: int, script: Script) -> pygame.font.Font:
    opened = pygame.font.Font(path, size)
    if "Bold" not in opened.style_name:
        opened.bold = True  # SDL thickens it, to match ours
    if script.name:
        opened.set_script(_SHAPED[script.name])
    if script.right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=4096)
def _has(path: str, letter: str) -> bool:
    """A letter that a font lacks is drawn just as one that no font has."""
    with suppress(pygame.error, OSError, ValueError):
        small = font(path, 16, Script())
        drawn, missing = (small.render(each, False, "white") for each in (letter, "\uffff"))
        return pygame.image.tobytes(drawn, "RGB") != pygame.image.tobytes(missing, "RGB")
    return path == OURS  # it has no width


@lru_cache(maxsize=64)
def _font_with(letters: frozenset[str], script_name: str) -> str:
    patterns = (f"notosans{script_name.lower()}", *_LIKELY_FONTS, ".*")

    def likeliest_first(name: str) -> int:
        return next(i for i, pattern in enumerate(patterns) if re.fullmatch(pattern, name))

    for name in sorted(pygame.font.get_fonts(), key=likeliest_first)[:MOST_FONTS_TRIED]:
        path = pygame.font.match_font(name, bold=True)
        # A colour emoji font has one size only.
        if path and "emoji" not in name and all(_has(path, letter) for letter in letters):
            return path
    return OURS


@lru_cache(maxsize=1024)
def _script_of(letter: str) -> Script:
    name = unicodedata.name(letter, "").partition(" ")[0]
    right_to_left = unicodedata.bidirectional(letter) in ("R", "AL")
    if name in _SHAPED:  # a word in a joined script is not split between fonts
        return Script(name, right_to_left)
    return Script("", right_to_left, letter.isascii() or _has(OURS, letter))


def _scripts(line: str) -> list[Script]:
    """One for each letter."""
    scripts: list[Script] = []
    for letter in line:
        follows_its_letter = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")
        scripts.append(scripts[-1] if scripts and follows_its_letter else _script_of(letter))
    for gap in _INSIDE_A_NAME.finditer(line):
        start, end = gap.span()
        is_between_letters = start > 0 and end < len(line)
        if is_between_letters and scripts[start - 1] == scripts[end] and scripts[end].right_to_left:
            scripts[start:end] = [scripts[end]] * (end - start)
    return scripts


@lru_cache(maxsize=1024)
def runs(line: str) -> tuple[Run, ...]:
    """From left to right."""
    if line.isascii():
        return (Run(line, OURS, Script()),)
    found = []
    for script, pairs in groupby(zip(line, _scripts(line), strict=True), key=lambda pair: pair[1]):
        letters = "".join(letter for letter, _ in pairs)
        lacking = frozenset(each for each in letters if each.isalpha() and not _has(OURS, each))
        if not script.is_ours and not lacking:
            lacking = frozenset(letters[0])  # a sign or an emoji
        found.append(Run(letters, _font_with(lacking, script.name) if lacking else OURS, script))
    return tuple(found)
