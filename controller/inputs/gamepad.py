"""USB arcade encoders and quiz buzzers. Each button takes the next seat when first pressed."""

import os
from collections.abc import Sequence

import pygame

from ratscrew.controller.inputs.device import Device
from ratscrew.controller.inputs.keyboard import POLLED, Switches
from ratscrew.controller.loop.inbox import Inbox, Link


class Gamepads(Device):
    description, timing = "USB game buttons", POLLED
    needs_polling = True

    def __init__(self, inbox: Inbox, seats: tuple[int, ...], windowed: bool) -> None:
        self.seats, self._inbox, self._switches = seats, inbox, Switches(inbox)
        self._windowed = windowed
        self._pads: dict[int, tuple[str, pygame.joystick.JoystickType]] = {}
        self._assigned: dict[tuple[int, int], int] = {}  # by pad and button
        self._unplugged: list[tuple[int, str]] = []  # pads whose seats are waiting for them
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        if not windowed:  # pygame hands out events only once a video driver is up
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
        pygame.joystick.init()
        if not pygame.joystick.get_count():
            inbox.warn("No USB game buttons were found yet. Plug them in.")

    def poll(self, events: Sequence[pygame.Event], t_ns: int) -> None:
        for event in events if self._windowed else pygame.event.get():
            if event.type == pygame.JOYDEVICEADDED:
                self._plug(event.device_index)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._unplug(event.instance_id, t_ns)
            elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
                button, down = (event.instance_id, event.button), event.type == pygame.JOYBUTTONDOWN
                if down and button not in self._assigned and len(self._assigned) < len(self.seats):
                    self._assigned[button] = self.seats[len(self._assigned)]
                if button in self._assigned:
                    self._switches.set(self._assigned[button], down, t_ns)

    def _plug(self, index: int) -> None:
        try:
            pad = pygame.joystick.Joystick(index)
        except pygame.error:
            return  # gone again already
        new, model = pad.get_instance_id(), pad.get_guid()
        self._pads[new] = model, pad
        old = next((number for number, was in self._unplugged if was == model), None)
        if old is not None:
            self._unplugged.remove((old, model))
            assigned = self._assigned.items()
            self._assigned = {(new if p == old else p, b): seat for (p, b), seat in assigned}
            if not self._unplugged:
                self._inbox.post(Link(""))

    def _unplug(self, number: int, t_ns: int) -> None:
        seats = [seat for (pad, _), seat in self._assigned.items() if pad == number]
        if (known := self._pads.pop(number, None)) and seats:
            for seat in seats:
                self._switches.set(seat, False, t_ns)
            self._unplugged.append((number, known[0]))
            self._inbox.post(Link("USB buttons were unplugged. Plug them back in."))

    def close(self) -> None:
        self._pads.clear()
        pygame.joystick.quit()
