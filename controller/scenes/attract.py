"""Left alone, the table plays by itself. Nothing is recorded or heard."""

from dataclasses import replace

from ratscrew.controller.outputs.view import View
from ratscrew.controller.scenes.lobby import JOIN_NS
from ratscrew.controller.scenes.play_view import play_lamps, play_view
from ratscrew.controller.scenes.scene import Scene, Stage
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.bots import STRENGTHS
from ratscrew.engine.game.dealer import Dealer
from ratscrew.engine.game.game import OVER
from ratscrew.engine.game.simulate import new_game
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.units import SECOND

LENGTH_NS = 90 * SECOND
SEATS = (1, 2, 3, 4)


class Demo(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        evening = self.evening
        evening.joined.clear()
        start = new_game(stage.now_ns, evening.rules, SEATS, 0, evening.seed + stage.now_ns, None)
        bots = dict.fromkeys(SEATS, STRENGTHS["keen"])
        self._dealer = Dealer(replace(start, names=evening.names(), bots=SEATS), bots, Balance())

    def update(self, reading: Reading) -> None:
        self._dealer.advance(reading.now_ns)
        self._dealer.events.clear()
        if reading.settled:
            self.evening.joined.update(
                p.seat for p in reading.settled if p.seat in self.evening.buttons
            )
            self.stage.go("lobby", JOIN_NS if self.evening.joined else None)
        elif self._dealer.play.phase is OVER or reading.now_ns - self.began_ns >= LENGTH_NS:
            self.stage.go("lobby")

    def typed(self, name: str) -> None:
        self.stage.go("lobby")

    def lit(self) -> frozenset[int]:
        return play_lamps(self._dealer.play, self.stage.now_ns)

    def view(self) -> View:
        view = play_view(self._dealer.play, self.stage.now_ns)
        return replace(view, clock="DEMO", hint="Press any button to play!")
