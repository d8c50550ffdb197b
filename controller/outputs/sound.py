"""The speaker, and which of Linux's sound cards leads to the TV."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ratscrew.controller.files.settings import Settings
from ratscrew.controller.outputs.terminal import hushed
from ratscrew.controller.outputs.tunes import RATE, SOUNDS, Sound, samples
from ratscrew.controller.words import notices

ALSA, DRM = Path("/proc/asound"), Path("/sys/class/drm")


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text(errors="replace")
    return ""


def sound_cards() -> list[str]:
    return re.findall(r"(?m)^ *\d+ \[(\S+) *\]", _read(ALSA / "cards"))


def connected_ports() -> list[str]:
    """Like "HDMI-A-1"."""
    ports = (p.parent.name for p in sorted(DRM.glob("card*-*/status")) if _read(p)[:4] == "conn")
    return [name.partition("-")[2] for name in ports]


def best_card(chosen: str) -> str:
    """A Pi has a card for each HDMI port: vc4hdmi0 and 1, or just vc4hdmi. "" is the default."""
    ports = (re.fullmatch(r"HDMI-A-(\d+)", name) for name in connected_ports())
    tvs = [name for port in ports if port for name in (f"vc4hdmi{int(port[1]) - 1}", "vc4hdmi")]
    return next((name for name in (chosen, *tvs) if name in sound_cards()), "")


class Speaker:
    """Open it before the buttons: pygame stops every Python thread while it finds a device."""

    def __init__(self, settings: Callable[[], Settings], warn: Callable[[str], None]) -> None:
        import pygame

        self._settings, self._warn, self._warned = settings, warn, False
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._own_choice = "AUDIODEV" in os.environ
        self._chosen = ""
        self.find_card()

    def find_card(self) -> None:
        import pygame

        self.close()
        self._chosen = self._settings().sound_card
        card = "" if self._own_choice else best_card(self._chosen)
        # SDL reads this only where it talks to ALSA itself, with no desktop's sound server.
        for name in dict.fromkeys([card and f"sysdefault:CARD={card}", ""]):
            if name:
                os.environ["AUDIODEV"] = name
            with suppress(pygame.error, NotImplementedError), hushed():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)  # no harm, if it is open
            if name:
                del os.environ["AUDIODEV"]

    def _make(self, sound: Sound) -> None:
        import pygame

        if sound not in self._sounds:
            self._sounds[sound] = pygame.mixer.Sound(buffer=samples(sound).tobytes())

    def play(self, sound: Sound) -> None:
        """Call it from a thread that may be slow. The first call makes all the sounds."""
        import pygame

        settings = self._settings()
        if settings.sound_card != self._chosen:
            self.find_card()
        try:
            self._make(sound)
            self._sounds[sound].set_volume((settings.volume / 100) ** 2)
            self._sounds[sound].play()
            for other in SOUNDS:
                self._make(other)
        except (pygame.error, NotImplementedError):
            if not self._warned:
                self._warned = True
                self._warn(notices.NO_SOUND)

    def close(self) -> None:
        import pygame

        self._sounds = {}
        with suppress(NotImplementedError):
            pygame.mixer.quit()
