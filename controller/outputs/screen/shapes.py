"""Boxes and seat badges. Sizes are in pixels."""

import math
from collections.abc import Sequence
from itertools import product
from random import Random

import pygame

from ratscrew.controller.outputs.screen.lettering import text

WHITE, PALE, DIM, INK = "#ffffff", "#cfe8d8", "#8fb5a0", "#10151a"
PANEL, PANEL_EDGE, GOLD, ALARM = "#07261a", "#1d5a40", "#ffd34d", "#a31515"
Points = Sequence[tuple[float, float]]


def strip(width: int, height: int, colour: str) -> pygame.Surface:
    surface = pygame.Surface((width, height))
    surface.fill(colour)
    return surface


def band(width: int, height: int, fill: str, edge: str, line: int) -> pygame.Surface:
    surface = strip(width, height, edge)
    if fill != edge:
        surface.fill(fill, surface.get_rect().inflate(0, -2 * line))
    return surface


def clear(width: int, height: int, colour: str) -> pygame.Surface:
    """Transparent, but of this colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill((*pygame.Color(colour)[:3], 0))
    return surface


def box(width: int, height: int, radius: int, fill: str, edge: str, line: int) -> pygame.Surface:
    """Only the corners are drawn large and scaled down, which keeps big boxes quick."""
    radius = max(1, min(radius, width // 2, height // 2))
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill(edge)
    if fill != edge:
        surface.fill(fill, surface.get_rect().inflate(-2 * line, -2 * line))
    large = clear(6 * radius, 6 * radius, edge)
    pygame.draw.circle(large, edge, large.get_rect().center, 3 * radius)
    pygame.draw.circle(large, fill, large.get_rect().center, 3 * (radius - line))
    disc = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
    pygame.draw.circle(disc, fill, (radius, radius), radius - line - 1)  # scaling dulls it a shade
    for right in (0, 1):
        for low in (0, 1):
            corner = pygame.Rect(right * (width - radius), low * (height - radius), radius, radius)
            surface.fill((0, 0, 0, 0), corner)
            surface.blit(disc, corner, (right * radius, low * radius, radius, radius))
    return surface


def polygons(size: int, colour: str, outlines: Sequence[Points]) -> pygame.Surface:
    """Smooth filled shapes, given in a square from -1 to 1."""
    half = size * (3 if size < 150 else 2) / 2
    large = clear(int(2 * half), int(2 * half), colour)
    for points in outlines:
        pygame.draw.polygon(large, colour, [(half + x * half, half + y * half) for x, y in points])
    return pygame.transform.smoothscale(large, (size, size))


def ring(corners: int, turn: float = 0, radii: Sequence[float] = (1,)) -> Points:
    angles = (2 * math.pi * (i + turn) / corners for i in range(corners))
    return [
        (radii[i % len(radii)] * math.sin(angle), -radii[i % len(radii)] * math.cos(angle))
        for i, angle in enumerate(angles)
    ]


_BADGES: tuple[Points, ...] = (
    ring(40, 0, (0.92,)),
    ring(4, 0.5, (1.15,)),
    ring(4),
    [(0, -1), (1, 0.72), (-1, 0.72)],
    ring(6),
    ring(10, 0, (1, 0.62)),
    [(-0.85, -0.85), (0.85, -0.85), (0.85, 0.3), (0, 1), (-0.85, 0.3)],
    ring(5),
    [(-1, -0.72), (1, -0.72), (0, 1)],
    ring(16, 0, (1, 0.76)),
    [(-0.6, -0.75), (1, -0.75), (0.6, 0.75), (-1, 0.75)],
    [(0, -1), (0.9, -0.25), (0.9, 0.85), (-0.9, 0.85), (-0.9, -0.25)],
)


def badge(seat: int, size: int, colour: str, ink: str) -> pygame.Surface:
    """Each seat has a shape and a number as well as a colour."""
    surface = polygons(size, colour, [_BADGES[seat - 1]])
    number = text(str(seat), max(1, int(size * (0.7 if seat < 10 else 0.56))), ink)
    surface.blit(number, number.get_rect(center=(size / 2, size / 2)))
    return surface


def felt(like: pygame.Surface) -> pygame.Surface:
    """Of the same size and pixel format."""
    small, (width, height) = pygame.Surface((25, 15), 0, 32), like.get_size()
    middle, rim = pygame.Color("#12603f"), pygame.Color("#082f20")
    for x, y in product(range(25), range(15)):
        edge = min(1, math.hypot(x / 24 - 0.5, y / 14 - 0.5) ** 2 * 2.4)
        small.set_at((x, y), middle.lerp(rim, edge))
    surface = pygame.transform.smoothscale(small, (width, height))
    if surface.get_masks() != like.get_masks():
        surface = surface.convert(like)
    weave = pygame.image.frombytes(Random(0).randbytes(96 * 96), (96, 96), "P")
    weave.set_palette([(shade % 7,) * 3 for shade in range(256)])
    weave = weave.convert(surface)
    spots = ((x, y) for x in range(0, width, 96) for y in range(0, height, 96))
    surface.fblits(((weave, spot) for spot in spots), pygame.BLEND_RGB_ADD)
    # A line stitched round the middle of the table.
    ring = pygame.Rect(0, 0, width * 0.9, height * 0.72).move_to(center=(width / 2, height * 0.54))
    for grown, shade in ((0, "#17684a"), (height // 45, "#145c41")):
        line = ring.inflate(grown, grown)
        pygame.draw.rect(surface, shade, line, max(1, height // 300), line.height // 2)
    return surface


def readable(colour: str) -> str:
    """A seat's colour, lightened if it would be lost on the felt."""
    rgb = pygame.Color(colour)
    light = 0.3 * rgb.r + 0.59 * rgb.g + 0.11 * rgb.b
    rgb = rgb.lerp(WHITE, (130 - light) / (255 - light)) if light < 130 else rgb
    return f"#{rgb.r:02x}{rgb.g:02x}{rgb.b:02x}"
