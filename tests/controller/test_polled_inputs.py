"""Keyboards and game pads, through SDL's own event queue."""

import ctypes
import re
from pathlib import Path

import pygame
import pytest

from ratscrew.controller.inputs.gamepad import Gamepads
from ratscrew.controller.inputs.keyboard import Keys
from ratscrew.controller.loop.inbox import Inbox, Key, Link
from ratscrew.engine.events import Slap


@pytest.fixture(autouse=True)
def video():
    pygame.display.init()
    yield
    pygame.display.quit()


def strokes(letters):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    return [pygame.Event(kind, key=ord(c), unicode=c) for c in letters for kind in kinds]


def test_keys_from_one_poll_are_a_dead_heat_even_if_already_let_go(start):
    table = start("referee", "--input", "keyboard")
    Keys(table.inbox, table.device).from_window(strokes("qp"), table.now_ns)
    table.wait(ms=200)
    assert sorted((slap.seat, slap.dead_heat) for slap in table.all(Slap)) == [(1, True), (2, True)]


def test_while_cards_are_typed_a_seats_key_is_a_letter(start):
    table = start("referee", "--input", "keyboard")
    keys = Keys(table.inbox, table.device)
    keys.typing = True
    keys.from_window(strokes("q "), table.now_ns)
    assert (table.inbox.take(), list(table.inbox.messages)) == ([], [Key("q"), Key(" ")])


@pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="finds SDL through /proc")
def test_pads_are_assigned_by_pressing_and_keep_their_seats_when_plugged_back():
    sdl = ctypes.CDLL(re.search(r"/\S*libSDL2-2\S*", Path("/proc/self/maps").read_text())[0])
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    inbox = Inbox(lambda: 1)
    pads = Gamepads(inbox, (1, 2, 3), windowed=False)

    def plug():
        index = sdl.SDL_JoystickAttachVirtual(0, 0, 12, 0)
        pads.poll([], 0)
        return index, ctypes.c_void_p(sdl.SDL_JoystickOpen(index))

    def press(pad, t_ns, *buttons):
        for button in buttons:
            sdl.SDL_JoystickSetVirtualButton(pad, button, 1)
        pads.poll([], t_ns)
        return [(seat, t_ns) for seat, t_ns, down, _ in inbox.take() if down]

    index, pad = plug()
    assert press(pad, 10, 7) == [(1, 10)]
    assert press(pad, 20, 2, 4) == [(2, 20), (3, 20)]
    sdl.SDL_JoystickDetachVirtual(index)
    pads.poll([], 30)
    assert "unplugged" in inbox.messages[-1].trouble
    index, pad = plug()
    assert inbox.messages[-1] == Link("")
    assert press(pad, 40, 4) == [(3, 40)]
    pads.close()
