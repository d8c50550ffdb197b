"""The window or full screen: shows views, and collects keys."""

import os
from collections.abc import Sequence

import pygame

from ratscrew.controller.outputs.screen import shapes
from ratscrew.controller.outputs.screen.canvas import Painter
from ratscrew.controller.outputs.screen.layout import lay_out
from ratscrew.controller.outputs.terminal import hushed
from ratscrew.controller.outputs.view import View
from ratscrew.engine.errors import RatscrewError

WINDOW_SIZE = (1280, 720)
_SMALLEST = (320, 180)


class NoScreen(RatscrewError):
    pass


class Window:
    def __init__(self, colours: Sequence[str], display: str) -> None:
        asked_for = os.environ.get("SDL_VIDEODRIVER")
        try:
            with hushed():
                pygame.display.init()
            driver = pygame.display.get_driver().lower()
            if driver in ("offscreen", "dummy", "evdev") and not asked_for:
                raise pygame.error("no desktop and no display")
            if driver == "x11":
                # Otherwise SDL loads OpenGL just to copy frames, at tens of megabytes.
                os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
            desktop = pygame.display.get_desktop_sizes()[0]
            small = desktop[0] < WINDOW_SIZE[0] or desktop[1] < WINDOW_SIZE[1]
            pygame.display.set_caption("ratscrew")
            if display == "fullscreen" or driver == "kmsdrm":
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
                pygame.mouse.set_visible(False)
            else:
                pygame.display.set_mode(desktop if small else WINDOW_SIZE, pygame.RESIZABLE)
        except pygame.error as error:
            pygame.display.quit()
            raise NoScreen(
                f"found no screen ({error}). Connect one, or use --display none to play in "
                'the terminal (make play ARGS="--display none").'
            ) from None
        pygame.display.set_allow_screensaver(False)
        pygame.font.init()
        self._colours = [shapes.readable(colour) for colour in colours]
        self._painter: Painter | None = None
        self._shown: View | None = None
        self.closed = False

    def events(self) -> list[pygame.Event]:
        events = pygame.event.get()
        if any(event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED) for event in events):
            self._painter = self._shown = None
        self.closed |= any(event.type == pygame.QUIT for event in events)
        return events

    def show(self, view: View) -> None:
        """Returns once the frame has been presented."""
        surface = pygame.display.get_surface()
        if view is self._shown or not surface:
            return
        self._shown = view
        self._painter = self._painter or Painter(surface)
        width, height = map(max, surface.get_size(), _SMALLEST)
        if dirty := self._painter.paint(lay_out(view, self._colours, width, height)):
            pygame.display.update(dirty)

    def close(self) -> None:
        pygame.display.quit()
