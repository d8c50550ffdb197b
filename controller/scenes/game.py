"""A live game: presses to the dealer, and pauses."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ratscrew.controller.loop.gestures import GUARDED_HOLD_NS, HOLD_NS, Hold
from ratscrew.controller.outputs.view import Big, View
from ratscrew.controller.scenes import choices
from ratscrew.controller.scenes.lobby import COUNT_NS
from ratscrew.controller.scenes.menu import Item, Page, then
from ratscrew.controller.scenes.play_view import leader, play_lamps, play_view, seat_views
from ratscrew.controller.scenes.scene import DARK, Scene, Stage
from ratscrew.controller.words.events import describe
from ratscrew.engine.events import Bell, End, Event, Flip, Pause, Pile, Resume, Slap, Start
from ratscrew.engine.game.bots import STRENGTHS
from ratscrew.engine.game.dealer import Cue, Dealer
from ratscrew.engine.game.position import FLIPS_OWED
from ratscrew.engine.records.stats import Awards
from ratscrew.engine.timing.buttons import HOST, Reading
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.timing.live import Live
from ratscrew.engine.units import MS, NEVER, SECOND

UNTOUCHED_NS = 120 * SECOND


class GameScene(Scene):
    recording, poll_s = True, 0.003

    def __init__(self, stage: Stage, start: Start) -> None:
        super().__init__(stage)
        evening = self.evening
        evening.unfinished = None
        self.start = start
        self._people = [seat for seat in start.seats if seat not in start.bots]
        self._shown: dict[Cue, int] = {}
        bots = dict.fromkeys(start.bots, STRENGTHS[evening.settings.strength])
        balance = replace(evening.learned, by_hand_ms=evening.handicaps_by_hand())
        self.live = Live(Dealer(start, bots, balance, self._shown), start.t_ns)
        self._awards = Awards()
        self._paused: str | None = None
        self._resume_ns = NEVER
        self._result: End | None = None
        self._leave_ns = NEVER
        self._heard: tuple[object, ...] = (0, None, None, None)
        self._good_slaps: dict[int, int] = {}
        if start.carried:
            self._pause("Back where you left off")
            self._count_in()

    @property
    def moving(self) -> bool:
        return not self._paused or self._resume_ns != NEVER

    def update(self, reading: Reading) -> None:
        now_ns = reading.now_ns
        if now_ns >= self._resume_ns:
            self.live.command(Resume(now_ns))
            self._paused, self._resume_ns, self.touched_ns = None, NEVER, now_ns
        untouched = now_ns - self.touched_ns >= UNTOUCHED_NS
        if untouched and self._people and self.start.rules.has_slaps and not self._paused:
            self._pause("No one has pressed for two minutes")
        self._settle(self.live.update(reading, self._people))
        self._sounds()
        if self._result and now_ns >= self._leave_ns:
            self.evening.learned = self.live.settled.balance
            self.stage.go("winner", self.start, self._result, self._awards.given())

    def _settle(self, events: list[Event]) -> None:
        self.stage.emit(events)
        for event in events:
            self._awards.add(event)
            if isinstance(event, Slap) and event.verdict in ("won", "beaten"):
                self._good_slaps[event.seat] = event.t_ns
            elif isinstance(event, Flip):
                for cue in [cue for cue in self._shown if cue[0] <= event.t_ns]:
                    del self._shown[cue]
            elif isinstance(event, Pile):
                self._leave_ns = event.t_ns + 2 * self.start.rules.beat_ms * MS
            elif isinstance(event, Bell):
                self.stage.sound("bell")
            elif isinstance(event, End):
                # The last pile gets its photo finish before the winner's screen.
                self._result = event
                self._leave_ns = event.t_ns if self._leave_ns == NEVER else self._leave_ns

    def _sounds(self) -> None:
        play = self.live.ahead.play
        first = leader(play, self.stage.now_ns)
        heard = (play.flips, first, play.penalty, play.taken and play.taken.pile)
        flipped, slapped, paid, taken = (
            new and new != old for new, old in zip(heard, self._heard, strict=True)
        )
        self._heard = heard
        if flipped and play.position.pile:
            challenge = play.rules.challenges and play.position.pile[-1].rank in FLIPS_OWED
            self.stage.sound("challenge" if challenge else "flip")
        if slapped:
            self.stage.sound(f"seat-{first}")
        if paid:
            self.stage.sound("false")
        if taken and play.taken:
            self.stage.sound("comeback" if play.taken.comeback else "sweep")

    def shown(self, cue: Cue, t_ns: int) -> None:
        self._shown.setdefault(cue, t_ns)

    def wake_ns(self) -> int:
        return min(self.live.ahead.wake_ns, self._resume_ns)

    def close(self, abandoned: bool = False) -> None:
        if not self.closed:
            self.stage.emit(self.live.close(End(self.stage.now_ns, None, "quit", abandoned)))
        super().close()

    def _pause(self, reason: str) -> None:
        if not self._paused:
            self.live.command(Pause(self.stage.now_ns, reason))
        self._paused, self._resume_ns = reason, NEVER

    def _count_in(self) -> None:
        if self._paused and self._resume_ns == NEVER and not self.menu:
            self._resume_ns = self.stage.now_ns + COUNT_NS

    def link_changed(self) -> None:
        if self.stage.trouble:
            self._pause(self.stage.trouble)
        else:
            self._count_in()

    def tap(self, seat: int) -> None:
        if self._paused:
            self._count_in()
        else:
            super().tap(seat)

    def holds(self, press: Press) -> Sequence[Hold]:
        if self._paused or press.seat == HOST:
            return [Hold(HOLD_NS, "menu", partial(self.ask_menu, press.seat))]
        # A hand that won the pile often stays where it landed.
        if self.stage.hands.after_calm(press) and self._good_slaps.get(press.seat) != press.t_ns:
            return [Hold(GUARDED_HOLD_NS, "pause", partial(self.ask_menu, press.seat))]
        return ()

    def ask_menu(self, seat: int) -> None:
        self._pause("Taking a break")
        self.open_menu(seat, self._page)

    def _page(self) -> Page:
        items = [
            Item("Carry on", then(self._carry_on)),
            choices.sound_item(self.evening),
            Item("Start again", then(partial(self._abandon, COUNT_NS))),
            Item("End this game", then(partial(self._abandon, None))),
            choices.switch_off_item(self.stage),
        ]
        return Page("Paused", items)

    def _carry_on(self) -> None:
        self.menu = None
        self._count_in()

    def _abandon(self, wait_ns: int | None) -> None:
        self.close(abandoned=True)
        self.evening.games += 1
        self.evening.hurried = False
        self.stage.go("lobby", wait_ns)

    def lit(self) -> frozenset[int]:
        dealer = self.live.ahead
        return DARK if dealer.cue else play_lamps(dealer.play, self.stage.now_ns)

    def view(self) -> View:
        now_ns, dealer = self.stage.now_ns, self.live.ahead
        if self._paused:
            # The pile is hidden, so that no one can study it.
            view = View("Paused", self._paused, seats=seat_views(dealer.play))
            if self._resume_ns == NEVER:
                return replace(view, centre=Big("II"), hint="Tap: carry on   ·   Hold: menu")
            count = -((now_ns - self._resume_ns) // SECOND)
            return replace(view, headline="Get ready!", centre=Big(str(count)))
        play, spoken = dealer.play, ""
        if cue := dealer.cue:
            play = play.clone()
            play.proceed(cue[0])
            spoken = describe(Flip(*cue), self.start)
        hint = "Tap: slap   ·   " * play.rules.has_slaps + (
            "Space: pause   ·   Esc: quit" if self.evening.keys else "Hold: pause"
        )
        return replace(play_view(play, now_ns), cue=cue, spoken=spoken, hint=hint)
