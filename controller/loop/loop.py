"""The table itself: edges go in, and lamps, events and a view come out. It has no thread."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace

from ratscrew.controller.evening.evening import Evening
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.loop.gestures import Hands
from ratscrew.controller.loop.inbox import Inbox, Key, Link, Message, Noisy, Notice, Shown, Trouble
from ratscrew.controller.outputs.view import SeatView, View
from ratscrew.controller.scenes.attract import Demo
from ratscrew.controller.scenes.game import GameScene
from ratscrew.controller.scenes.lobby import Lobby
from ratscrew.controller.scenes.practice import Practice
from ratscrew.controller.scenes.referee import RefereeScene
from ratscrew.controller.scenes.scene import Scene
from ratscrew.controller.scenes.winner import Winner
from ratscrew.engine.events import Event, Fault
from ratscrew.engine.timing.buttons import HOST, Buttons
from ratscrew.engine.units import MS, SECOND

TICK_NS, RESTING_TICK_NS = 20 * MS, 125 * MS
SETTLES_NS = 5 * SECOND  # after a press or a change of scene, any show is over by then
NOTICE_NS = 10 * SECOND
SCENES: dict[str, Callable[..., Scene]] = {
    "lobby": Lobby,
    "game": GameScene,
    "winner": Winner,
    "referee": RefereeScene,
    "practice": Practice,
    "demo": Demo,
}


class Loop:
    def __init__(
        self,
        evening: Evening,
        inbox: Inbox,
        device: Device,
        listeners: Sequence[Callable[[Event], None]],
        errand: Callable[[Callable[[], None]], None],
    ) -> None:
        self.evening, self.errand = evening, errand
        self._inbox, self._device, self._listeners = inbox, device, listeners
        self._buttons = Buttons()
        self.hands = Hands()
        self.now_ns = inbox.clock()
        self.trouble = ""
        self.scene = Scene(self)
        self.view = View()
        self.finished: str | None = None  # "quit" or "switch-off"
        self.sounds: deque[str] = deque(maxlen=8)
        self.warnings: deque[str] = deque(maxlen=32)
        self._notices: deque[str] = deque(maxlen=8)
        self._notice, self._notice_until_ns = "", 0
        self._lit: frozenset[int] = frozenset()

    def go(self, scene: str, *details: object) -> None:
        self.scene.close()
        self.scene = SCENES[scene](self, *details)

    def emit(self, events: Sequence[Event]) -> None:
        for event in events:
            for listener in self._listeners:
                listener(event)

    def sound(self, name: str) -> None:
        if not self.evening.settings.muted:
            self.sounds.append(name)

    def finish(self, how: str = "quit") -> None:
        self.scene.close()
        self.scene, self.finished = Scene(self), self.finished or how
        self._light(frozenset())

    def tick(self) -> int:
        """Catch up with the clock. Returns the time by which to call again."""
        # The clock is read before the edges, so none that it settles can be left waiting.
        self.now_ns = now_ns = self._inbox.clock()
        self._inbox.deliver(self._buttons)
        while self._inbox.messages:
            self._hear(self._inbox.messages.popleft())
        reading = self._buttons.read(now_ns)
        self.hands.update(reading, list(self._buttons.set_aside))
        self.scene.tick(reading)
        self._light(self.scene.lamps())
        while self._buttons.faults:
            fault = self._buttons.faults.pop(0)
            self._warn(f"{self._button_name(fault.seat)}: {fault.detail}.", on_screen=False)
            self._record(replace(fault, seat=fault.seat or None))
        if (view := self._dressed(self.scene.show())) != self.view:
            self.view = view
        stirred_ns = max(self.scene.touched_ns, self._buttons.last_edge_ns)
        moving = self.scene.moving or self.hands.down or now_ns - stirred_ns < SETTLES_NS
        tick_ns = TICK_NS if moving else RESTING_TICK_NS
        return min(now_ns + tick_ns, self._buttons.confirm_ns(now_ns), self.scene.wake_ns())

    def _hear(self, message: Message) -> None:
        match message:
            case Shown():
                self.scene.shown(*message)
            case Key("escape") if not self.scene.menu:
                self.finish()
            case Key():
                self.scene.key(message.name)
            case Link():
                self.trouble = message.trouble
                self._warn(message.trouble or "The buttons are back.", on_screen=False)
                self.scene.link_changed()
            case Noisy():
                for seat in message.seats:
                    self._buttons.chatters(seat, self.now_ns)
            case Notice():
                self._warn(message.text)
            case Trouble():
                self._warn(message.text)
                self._record(Fault(self.now_ns, message.text))

    def _record(self, fault: Fault) -> None:
        if self.scene.recording:
            self.emit([fault])

    def _warn(self, text: str, on_screen: bool = True) -> None:
        self.warnings.append(text)
        if on_screen:
            self._notices.append(text)

    def _button_name(self, seat: int | None) -> str:
        if seat is None or seat == HOST:
            return "Host button"
        return f"Seat {seat} ({self.evening.table.seat(seat).name})"

    def _light(self, lit: frozenset[int]) -> None:
        if lit != self._lit:
            self._lit = lit
            self._device.light(lit)

    def _tagged(self, seat: SeatView) -> SeatView:
        if why := self._buttons.set_aside.get(seat.seat):
            return replace(seat, tag=why)
        if self.evening.keys and seat.tag in ("", "ready") and not seat.bot:
            return replace(seat, tag=f"key {self.evening.table.seat(seat.seat).key.upper()}")
        return seat

    def _dressed(self, view: View) -> View:
        if self.now_ns >= self._notice_until_ns:
            self._notice = self._notices.popleft() if self._notices else ""
            self._notice_until_ns = self.now_ns + NOTICE_NS * bool(self._notice)
        aside = self._buttons.set_aside
        faulty = ", ".join(f"{self._button_name(seat)} is {why}" for seat, why in aside.items())
        settings = self.evening.settings
        return replace(
            view,
            seats=tuple(map(self._tagged, view.seats)),
            lit=self._lit,
            notice=self.trouble or self._notice or (faulty and f"{faulty}: set aside for now"),
            four_colour=settings.four_colour,
            flat=settings.flat,
        )
