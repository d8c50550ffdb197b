"""Two ways to get a painted surface onto the screen."""

import os
from collections.abc import Callable
from functools import partial

import pygame
from pygame._sdl2.video import Renderer, Texture

TITLE = "ratscrew"
LARGEST = (1920, 1080)


class Copied:
    """The changed parts are copied to the window. A desktop's compositor does the rest."""

    paced = False

    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        # Otherwise SDL loads OpenGL just to copy frames, at tens of megabytes.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_mode(size, pygame.FULLSCREEN if fullscreen else pygame.RESIZABLE)

    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface
        return surface

    def present(self, dirty: list[pygame.Rect]) -> None:
        pygame.display.update(dirty)

    def on_surface(self, point: tuple[int, int]) -> tuple[float, float]:
        return point

    def close(self) -> None:
        pass


def _presenter(window: pygame.Window, renderer: Renderer) -> Callable[[], object]:
    """pygame stops every thread while it waits for vsync, lamps included. Through ctypes, SDL's
    own call does not."""
    import ctypes

    try:
        sdl = ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = sdl.SDL_GetRenderer.restype = ctypes.c_void_p
        address = sdl.SDL_GetRenderer(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)))
    except (OSError, AttributeError):
        address = None
    return partial(sdl.SDL_RenderPresent, ctypes.c_void_p(address)) if address else renderer.present


class Synced:
    """The changed parts go to a texture, which the GPU scales and shows on the next vsync."""

    paced = True

    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        self._window = pygame.Window(
            TITLE, size, fullscreen_desktop=fullscreen, resizable=True, allow_high_dpi=True
        )
        self._renderer = Renderer(self._window, vsync=True)
        self._swap = _presenter(self._window, self._renderer)

    def surface(self) -> pygame.Surface:
        width, height = self._renderer.get_viewport().size
        shrink = max(1, min(width / LARGEST[0], height / LARGEST[1]))
        self._surface = pygame.Surface((round(width / shrink), round(height / shrink)), depth=32)
        self._texture = Texture(
            self._renderer, self._surface.get_size(), streaming=True, scale_quality=1
        )
        self._texture.blend_mode = pygame.BLENDMODE_NONE
        self._swaps = 2  # KMSDRM drops the first frame, as it makes its buffers afresh
        return self._surface

    def present(self, dirty: list[pygame.Rect]) -> None:
        for area in filter(None, map(self._surface.get_rect().clip, dirty)):
            # Given a Rect and not a tuple, pygame-ce 2.5.8 puts the pixels at the top left.
            self._texture.update(self._surface.subsurface(area), tuple(area))
        for _ in range(self._swaps):
            self._texture.draw()
            self._swap()
        self._swaps = 1

    def on_surface(self, point: tuple[int, int]) -> tuple[float, float]:
        scale = self._surface.width / self._window.size[0]
        return point[0] * scale, point[1] * scale

    def close(self) -> None:
        vars(self).pop("_texture", None)  # these must go before their window
        del self._renderer, self._swap
        self._window.destroy()
