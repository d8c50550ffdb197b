"""Recorded games shown again, at the pace at which they were played."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from ratscrew.controller.files.records import RecordedGame
from ratscrew.controller.outputs.view import View
from ratscrew.controller.scenes.play_view import play_lamps, play_view
from ratscrew.controller.scenes.referee_view import referee_lamps, referee_view
from ratscrew.controller.scenes.scene import Scene, Stage
from ratscrew.controller.scenes.winner import result_view
from ratscrew.engine.events import End
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.records.stats import Awards
from ratscrew.engine.records.verify import moves, rerun
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.timing.live import feed
from ratscrew.engine.units import SECOND

LONGEST_GAP_NS = 5 * SECOND
RESULT_NS = 5 * SECOND


class Replay(Scene):
    def __init__(self, stage: Stage, games: Iterator[RecordedGame], speed: float = 1) -> None:
        super().__init__(stage)
        self._games, self._speed, self._paused = games, speed, False
        self._ticked_ns = stage.now_ns
        self._load(next(games))

    def _load(self, game: RecordedGame) -> None:
        self._start, self._t_ns = game.start, game.start.t_ns
        self._seen_ns = self._t_ns
        self._machine = rerun(game.start, game.events)
        self._presses, self._commands = moves(game.start, game.events)
        self._times = deque(sorted(event.t_ns for event in game.events))
        self._last_ns = self._times[-1] if self._times else self._t_ns
        awards = Awards()
        for event in game.events:
            awards.add(event)
        end = next((e for e in game.events if isinstance(e, End)), End(0, None, "quit"))
        self._result = result_view(game.start, end, awards.given())

    def update(self, reading: Reading) -> None:
        step_ns, self._ticked_ns = reading.now_ns - self._ticked_ns, reading.now_ns
        t_ns = self._t_ns + (0 if self._paused else round(step_ns * self._speed))
        while self._times and self._times[0] <= t_ns:
            self._seen_ns = self._times.popleft()
        if self._times and t_ns - self._seen_ns > LONGEST_GAP_NS:
            t_ns = self._times[0]
        feed(
            self._machine,
            [press for press in self._presses if self._t_ns <= press.t_ns < t_ns],
            [command for command in self._commands if self._t_ns <= command.t_ns < t_ns],
        )
        self._machine.advance(t_ns)
        self._machine.events.clear()
        self._t_ns = t_ns
        if t_ns > self._last_ns + RESULT_NS:
            self.typed("right")

    def tap(self, seat: int) -> None:
        self._paused = not self._paused

    def typed(self, name: str) -> None:
        if name != "right":
            return
        if game := next(self._games, None):
            self._load(game)
        else:
            self.stage.finish()

    def lit(self) -> frozenset[int]:
        if isinstance(self._machine, Referee):
            return referee_lamps(self._machine, self._t_ns)
        return play_lamps(self._machine.play, self._t_ns)

    def view(self) -> View:
        if isinstance(self._machine, Referee):
            view = referee_view(self._machine, self._t_ns, dict(enumerate(self._start.wins, 1)))
        else:
            view = play_view(self._machine.play, self._t_ns)
        if self._t_ns > self._last_ns + 2 * SECOND:
            view = replace(self._result, seats=view.seats)
        return replace(
            view, hint="Replay   ·   Space: pause   ·   Right: next game   ·   Esc: quit"
        )
