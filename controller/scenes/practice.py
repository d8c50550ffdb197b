"""Half a minute of slapping each pattern in force, with nothing at stake."""

from dataclasses import replace

from ratscrew.controller.outputs.view import SeatView, View
from ratscrew.controller.scenes.lobby import JOIN_NS
from ratscrew.controller.scenes.play_view import finish_rows, pile_view
from ratscrew.controller.scenes.scene import DARK, Scene, Stage
from ratscrew.engine.events import Start
from ratscrew.engine.rules.cards import parse_cards
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.units import MS, NEVER, SECOND

LENGTH_NS = 30 * SECOND
FEWEST_LESSONS = 5
SHORTEST_LESSON_NS = 3 * SECOND
EARLY_SHOWN_NS = 700 * MS


class Practice(Scene):
    poll_s = 0.003

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._rules = rules = self.evening.rules
        count = max(FEWEST_LESSONS, len(rules.in_force))
        self._lessons = [rules.in_force[i % len(rules.in_force)] for i in range(count)]
        self._lesson_ns = max(SHORTEST_LESSON_NS, LENGTH_NS // count)
        self._start = Start(0, "play", rules, 1, (), names=self.evening.names())
        self._early = (-NEVER, 0)
        self._begin(0)

    def _begin(self, number: int) -> None:
        self._number, self._pattern = number, self._lessons[number]
        self._cards = parse_cards(self._pattern.example)
        # The example is laid in the first half of the lesson; the rest is for slapping.
        self._from_ns = self.began_ns + number * self._lesson_ns
        self._step_ns = self._lesson_ns // 2 // len(self._cards)
        self._race = Race(
            self.evening.seed, number, self._from_ns + self._step_ns * len(self._cards)
        )

    def update(self, reading: Reading) -> None:
        number = (reading.now_ns - self.began_ns) // self._lesson_ns
        if number >= len(self._lessons):
            self.stage.go("lobby", JOIN_NS if self.evening.joined else None)
            return
        if number != self._number:
            self._begin(number)
        for t_ns, seat in reading.settled:
            if seat not in self.evening.buttons or t_ns < self._from_ns:
                continue
            self.evening.joined.add(seat)
            if t_ns < (self._race.flipped_ns or 0):
                self._early = (reading.now_ns, seat)
                self.stage.sound("false")
            elif seat not in self._race:
                self._race.enter(seat, t_ns)
                self.stage.sound(f"seat-{seat}")

    def lit(self) -> frozenset[int]:
        return frozenset({self._race.hands[0].seat}) if self._race.hands else DARK

    def view(self) -> View:
        now_ns, pattern, name = self.stage.now_ns, self._pattern, self._start.name
        cards = self._cards[: (now_ns - self._from_ns) // self._step_ns]
        whole = cards == self._cards
        centre = pile_view(cards, 0, self._rules, [pattern] * whole)
        view = View(f"{pattern.name.capitalize()}: " + ("SLAP!" if whole else "wait for it…"))
        if self._race.hands:
            first = self._race.hands[0].seat
            view = View(f"Yes! {name(first)} was first", about=first)
            centre = replace(centre, finish=finish_rows(self._race, self._start))
        elif not whole and now_ns - self._early[0] < EARLY_SHOWN_NS:
            view = View(f"Too soon, {name(self._early[1])}!", about=self._early[1])
        seats = (
            SeatView(s, name(s), tag="got it!" * (s in self._race))
            for s in sorted(self.evening.joined)
        )
        return replace(
            view,
            detail=f"{pattern.name.capitalize()}: {pattern.description}",
            centre=centre,
            seats=tuple(seats),
            status="Practice round: nothing to lose",
            clock=f"{self._number + 1}/{len(self._lessons)}",
            hint="Tap: slap",
            spoken=f"{view.headline} {' '.join(map(str, cards))}",
        )
