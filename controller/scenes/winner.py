"""Who won, the game's awards, and the evening's score."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ratscrew.controller.loop.gestures import HOLD_NS, Hold
from ratscrew.controller.outputs.view import Row, Rows, SeatView, View
from ratscrew.controller.scenes import shows
from ratscrew.controller.scenes.lobby import COUNT_NS, REMATCH_NS
from ratscrew.controller.scenes.scene import Scene, Stage
from ratscrew.controller.words.events import ENDINGS
from ratscrew.engine.events import End, Start
from ratscrew.engine.records.stats import Award
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.units import SECOND, plural

DEAF_NS = 2 * SECOND  # the last wild slaps must not wipe the result away
HURRIED_NS = 3 * SECOND
LEFT_ALONE_NS = 90 * SECOND
CONFETTI_NS = 3 * SECOND


def result_view(start: Start, end: End, awards: Sequence[Award]) -> View:
    rows = tuple(Row(a.title, a.figure, a.seat, under=start.name(a.seat)) for a in awards)
    if end.winner:
        headline, detail = f"{start.name(end.winner)} wins!", ENDINGS.get(end.reason, "")
    elif end.reason == "endless":
        headline, detail = "A draw!", "These cards would go round for ever"
    else:
        headline, detail = "Game stopped", ""
    return View(headline, detail, end.winner, Rows(rows, 4), facing=end.winner)


class Winner(Scene):
    def __init__(self, stage: Stage, start: Start, end: End, awards: Sequence[Award]) -> None:
        super().__init__(stage)
        self._start, self._end, self._result = start, end, result_view(start, end, awards)
        evening = self.evening
        evening.games += 1
        if end.winner:
            evening.wins[end.winner] += 1
        if evening.games_left is not None:
            evening.games_left -= 1
        stage.sound("victory")

    @property
    def _listening(self) -> bool:
        return self.stage.now_ns - self.began_ns >= DEAF_NS and self.evening.games_left != 0

    @property
    def moving(self) -> bool:
        return False

    def update(self, reading: Reading) -> None:
        evening, shown_ns = self.evening, reading.now_ns - self.began_ns
        unattended = evening.hurried and (evening.games_left or not evening.joined)
        if evening.games_left == 0 and shown_ns >= HURRIED_NS:
            self.stage.finish()
        elif unattended and shown_ns >= HURRIED_NS:
            self.stage.go("lobby", COUNT_NS)
        elif reading.now_ns - self.touched_ns >= LEFT_ALONE_NS:
            evening.joined.clear()
            evening.hurried = False
            self.stage.go("lobby")

    def tap(self, seat: int) -> None:
        if self._listening:
            evening = self.evening
            if seat in evening.buttons and not evening.hurried:
                evening.joined.add(seat)
            self.stage.go("lobby", COUNT_NS if evening.hurried else REMATCH_NS)

    def ask_menu(self, seat: int) -> None:
        if self._listening:
            self.stage.go("lobby", None, seat)

    def holds(self, press: Press) -> Sequence[Hold]:
        menu = Hold(HOLD_NS, "menu", partial(self.ask_menu, press.seat))
        return [menu] if self._listening else ()

    def lit(self) -> frozenset[int]:
        return shows.game_won(
            self._end.winner, self._start.seats, self.stage.now_ns - self.began_ns
        )

    def view(self) -> View:
        wins = self.evening.wins
        seats = tuple(
            SeatView(
                s,
                self._start.name(s),
                str(wins[s]),
                "win" if wins[s] == 1 else "wins",
                s == self._end.winner,
            )
            for s in self._start.seats
        )
        hint = "Tap: play again   ·   Hold: menu" * self._listening
        since_ns = self.stage.now_ns - self.began_ns
        return replace(
            self._result,
            seats=seats,
            status=f"This evening: {plural(self.evening.games, 'game')}",
            hint=hint,
            spoken=hint,
            confetti=round(since_ns / CONFETTI_NS, 3)
            if self._end.winner and since_ns < CONFETTI_NS
            else None,
        )
