"""Text: measuring, fitting and drawing it. Sizes are in pixels."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from string import ascii_letters, digits

import pygame

FONT = str(Path(__file__).parent / "fonts" / "Rubik-Bold.ttf")
_WIDE_FONTS = (
    "notosanscjk",
    "notosans",
    "dejavusans",
    "arialunicode",
    "pingfang",
    "yahei",
    "segoe",
)
MOST_FONTS_TRIED = 200


@lru_cache(maxsize=128)
def _font(path: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(path, size)


@lru_cache(maxsize=4096)
def _has(path: str, letter: str) -> bool:
    """A letter that a font lacks is drawn just as one that no font has."""
    with suppress(pygame.error, OSError, ValueError):
        one, none = (_font(path, 16).render(c, False, "white") for c in (letter, "\uffff"))
        return pygame.image.tobytes(one, "RGB") != pygame.image.tobytes(none, "RGB")
    return path == FONT  # it has no width


@lru_cache(maxsize=64)
def _font_with(letters: frozenset[str]) -> str:
    def likely(name: str) -> int:
        return next((i for i, wide in enumerate(_WIDE_FONTS) if wide in name), len(_WIDE_FONTS))

    names = sorted(pygame.font.get_fonts(), key=likely)[:MOST_FONTS_TRIED]
    paths = filter(None, (pygame.font.match_font(name, bold=True) for name in names))
    return next((path for path in paths if all(_has(path, c) for c in {*letters, "a"})), FONT)


def font_for(words: str, size: int) -> pygame.font.Font:
    """Ours, or for a name that it cannot spell, one of the system's."""
    lacking = () if words.isascii() else [c for c in words if c > "~" and not _has(FONT, c)]
    return _font(_font_with(frozenset(lacking)) if lacking else FONT, size)


@lru_cache(maxsize=1024)
def width_of(words: str, size: int) -> int:
    return font_for(words, size).size(words)[0]


def _cut(words: str, size: int, room: int) -> str:
    while width_of(words, size) > room and len(words) > 2:
        words = words[:-2].rstrip() + "…"
    return words


def _wrapped(words: str, size: int, room: int) -> list[str]:
    lines = [""]
    for word in words.split(" "):
        if lines[-1].strip() and width_of(f"{lines[-1]} {word}", size) > room:
            lines.append(word)
        else:
            lines[-1] += f" {word}"
    return [bare for line in lines if (bare := line.strip(" ·"))]


def _sizes(size: int, least: int) -> list[int]:
    """Largest first. Few are used, since each loads its letters afresh."""
    shares = (1, 0.85, 0.72, 0.6, 0.5, 0)
    return sorted({max(least, round(size * share)) for share in shares}, reverse=True)


@lru_cache(maxsize=1024)
def fit(
    words: str, size: int, least: int, room: int, height: int
) -> tuple[int, tuple[tuple[str, int], ...]]:
    """The size, and each line with its width, after shrinking, wrapping and at last cutting."""
    words = words[:400]
    if (width := width_of(words, size)) <= room:
        return size, ((words, width),)
    sizes = _sizes(size, least)
    for size in sizes:
        most = max(1, int(height / size / 1.05))
        lines = _wrapped(words, size, room) if most > 1 else [words]
        if len(lines) <= most and all(width_of(line, size) <= room for line in lines):
            break
    lines = [
        _cut(line, size, room) for line in (*lines[: most - 1], " ".join(lines[most - 1 :])) if line
    ]
    return size, tuple((line, width_of(line, size)) for line in lines)


@lru_cache(maxsize=32)
def load_letters(size: int, least: int) -> None:
    for each in _sizes(size, least):
        _font(FONT, each).render(ascii_letters + digits, True, "white")


def text(words: str, size: int, colour: str) -> pygame.Surface:
    if not width_of(words, size):  # SDL refuses text that has no width
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font_for(words, size).render(words, True, colour)
