"""Refereeing real cards. Any slap closes the menu, so the table never holds the game up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ratscrew.controller.loop.gestures import GUARDED_HOLD_NS, HOLD_NS, LONG_HOLD_NS, Hold
from ratscrew.controller.outputs.view import Row, Rows, View
from ratscrew.controller.scenes import choices, shows
from ratscrew.controller.scenes.menu import CLOSE, GO_BACK, Item, Page, then
from ratscrew.controller.scenes.referee_view import race_view, referee_lamps, referee_view
from ratscrew.controller.scenes.ruling import RulingPages
from ratscrew.controller.scenes.scene import CUT_SHORT, Scene, Stage
from ratscrew.controller.words.events import call_words
from ratscrew.engine.events import Bell, Call, End, Pause, Resume, Start
from ratscrew.engine.game.referee import FOULS, Referee
from ratscrew.engine.timing.buttons import HOST, Reading
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.timing.live import Live
from ratscrew.engine.units import NEVER, SECOND, plural

CALL_WITHIN_NS = 30 * SECOND


class RefereeScene(Scene):
    recording, poll_s = True, 0.008  # it waits all evening, so it polls less

    def __init__(self, stage: Stage, start: Start | None = None, winner: int | None = None) -> None:
        super().__init__(stage)
        self.start = start or self.evening.next_refereed_game(stage.now_ns)
        self.live = Live(Referee(self.start), stage.now_ns)
        self._chosen_rules = self.evening.rules  # a resumed game keeps its own until these change
        self._winner = winner
        self._announced: object = None
        self._menu_hand = (HOST, 0, 0)  # whose presses work the menu, from when and until when

    @property
    def referee(self) -> Referee:
        return self.live.ahead

    @property
    def moving(self) -> bool:
        return abs(self.referee.left_ns(self.stage.now_ns)) < 2 * SECOND  # round the bell

    def update(self, reading: Reading) -> None:
        owner, from_ns, until_ns = self._menu_hand

        def slaps(presses: list[Press]) -> list[Press]:
            return [p for p in presses if not (p.seat == owner and from_ns <= p.t_ns < until_ns)]

        reading = reading._replace(
            settled=slaps(reading.settled), unsettled=slaps(reading.unsettled)
        )
        events = self.live.update(reading, self.start.seats)
        self.stage.emit(events)
        if any(isinstance(event, Bell) for event in events):
            self.stage.sound("bell")
        if reading.now_ns < self.referee.open_until_ns:
            first = self.referee.races[-1].hands[0]
            if self.menu and first.t_ns >= from_ns:
                self.close_menu()
            if first != self._announced:
                self._announced, self._winner = first, None
                self.stage.sound(f"seat-{first.seat}")

    def _call(self, kind: str, seat: int | None = None, detail: str = "") -> None:
        self._winner = None
        self.live.command(Call(self.stage.now_ns, kind, seat, detail))
        if kind in ("false-slap", "foul"):
            self.stage.sound("false")

    def close(self, winner: int | None = None, abandoned: bool = False) -> None:
        if not self.closed:
            end = End(self.stage.now_ns, winner, "named" if winner else "quit", abandoned)
            self.stage.emit(self.live.close(end))
        super().close()

    def link_changed(self) -> None:
        now_ns, trouble = self.stage.now_ns, self.stage.trouble
        self.live.command(Pause(now_ns, trouble) if trouble else Resume(now_ns))

    def _accused(self, hold: Press | None = None) -> int | None:
        """The best-placed hand of the last slap that has not been called yet."""
        for race in reversed(self.referee.races[-2:]):
            if hands := [hand for hand in race.hands if (hand.t_ns, hand.seat) != hold]:
                recent = (hold.t_ns if hold else self.stage.now_ns) - hands[0].t_ns < CALL_WITHIN_NS
                called = self.referee.called_false(race)
                seats = (hand.seat for hand in hands if hand.seat not in called)
                return next(seats, None) if recent else None
        return None

    def _offer(self, hold: Press | None = None) -> Start | None:
        """A refereed game that was cut short, until someone slaps. Then it is only in the menu."""
        start = self.evening.unfinished
        if not start or start.mode != "referee":
            return None
        hands = {(h.t_ns, h.seat) for race in self.referee.races[-2:] for h in race.hands}
        return start if hands <= {hold} else None

    def holds(self, press: Press) -> Sequence[Hold]:
        host = press.seat == HOST
        if not host and not self.stage.hands.after_calm(press):
            return ()

        def instead(act: Callable[[], None]) -> None:
            """A hold begins as a press, which the table took for a slap."""
            hands = self.referee.races[-1].hands if self.referee.races else ()
            if hands and (hands[-1].t_ns, hands[-1].seat) == press:
                self.live.command(Call(self.stage.now_ns, "withdraw", press.seat))
            act()

        holds = [Hold(LONG_HOLD_NS, "menu", partial(instead, partial(self.ask_menu, press.seat)))]
        after_ns = HOLD_NS if host else GUARDED_HOLD_NS
        if accused := self._accused(press):
            call = partial(instead, partial(self._call, "false-slap", accused))
            label = f"false slap by {self.start.name(accused)}"
            holds.insert(0, Hold(after_ns, label, call))
        elif start := self._offer(press):
            resume = partial(instead, partial(self.resume, start))
            holds.insert(0, Hold(after_ns, "resume the last game", resume))
        return holds

    def typed(self, name: str) -> None:
        if name in ("?", "/"):
            self.ask_menu(HOST, self._ruling())
        elif name == "left" and self.referee.races:
            self.ask_menu(HOST, partial(self._earlier, 1))
        elif name == "backspace" and self.referee.entries:
            self._undo()
        else:
            super().typed(name)

    def ask_menu(self, seat: int, page: Callable[[], Page] | None = None) -> None:
        self._menu_hand = (seat, self.stage.now_ns, NEVER)
        self.open_menu(seat, page or self._page)

    def menu_closed(self) -> None:
        self._menu_hand = (*self._menu_hand[:2], self.stage.now_ns)
        if self.evening.rules != self._chosen_rules:
            self._new_game()

    def _new_game(self) -> None:
        self.close(abandoned=True)
        self.stage.go("referee")

    def _page(self) -> Page:
        stage, evening, referee = self.stage, self.evening, self.referee
        items = [Item("Back to the game", lambda: CLOSE)]
        last = referee.entries and call_words(referee.entries[-1].call, self.start)
        items.append(Item("Undo the last call", then(self._undo), note=last or "Nothing to undo"))
        items += [
            Item("Was that slappable?", self._ruling),
            Item("Who got the one before?", lambda: partial(self._earlier, 1)),
            Item("Name the winner", lambda: self._seat_page("Who won?", self._name_winner)),
            Item("Call a foul", lambda: self._seat_page("Whose foul?", self._foul_page)),
        ]
        for seat in filter(referee.sits_out, self.start.seats):
            pardon = then(partial(self._call, "pardon", seat))
            items.append(Item("Let back in", pardon, seat=seat, note="A pattern went by unslapped"))
        if referee.rules.clock_ns:
            running = referee.paused_ns is None
            command = Pause(stage.now_ns, "clock stopped") if running else Resume(stage.now_ns)
            label = "Stop the clock" if running else "Start the clock"
            items.append(Item(label, then(partial(self.live.command, command))))
        items += [
            Item("New game", then(self._new_game), note="Resets clock and strikes"),
            choices.rules_item(evening),
            choices.sound_item(evening),
            choices.screen_item(evening),
            choices.mode_item(stage, "Let the table deal", "play"),
            choices.switch_off_item(stage),
            *self.resume_items(),
        ]
        return Page("Referee", items)

    def _undo(self) -> None:
        if entries := self.referee.entries:
            self._call("undo", None, call_words(entries[-1].call, self.start))

    def _ruling(self) -> Callable[[], Page]:
        return RulingPages(self.start.rules, partial(self._call, "ruling", None)).entry

    def _earlier(self, first: int) -> Page:
        """Tapping steps back through the slaps."""
        views = [race_view(self.referee, race) for race in reversed(self.referee.races)]
        items = [
            Item(
                "Back to the game",
                lambda: CLOSE,
                seat=view.about,
                note=f"{f'{back} before the last' if back else 'The last'}: {view.headline}",
                centre=view.centre if isinstance(view.centre, Rows) else None,
            )
            for back, view in enumerate(views)
        ]
        empty = None if items else Rows((Row("No slaps yet"),))
        return Page("Earlier slaps", items or [GO_BACK], empty, first=first)

    def _seat_page(self, title: str, act: Callable[[int], object]) -> Callable[[], Page]:
        items = [Item(self.start.name(s), partial(act, s), seat=s) for s in self.start.seats]
        return lambda: Page(title, [*items, GO_BACK])

    def _foul_page(self, seat: int) -> Callable[[], Page]:
        items = [Item(f.capitalize(), then(partial(self._call, "foul", seat, f))) for f in FOULS]
        return lambda: Page(f"Foul by {self.start.name(seat)}", [*items, GO_BACK])

    def _name_winner(self, seat: int) -> object:
        self.close(seat)
        self.evening.wins[seat] += 1
        self.evening.games += 1
        self.stage.sound("victory")
        self.evening.unfinished = None
        self.stage.go("referee", None, seat)
        return CLOSE

    def lamps(self) -> frozenset[int]:
        """Opening the menu blinks the order of the last hands, for tables with no screen."""
        hands = self.referee.races[-1].hands if self.referee.races else ()
        if self.menu and self.menu.touched_ns == self.menu.opened_ns:
            since_ns = self.stage.now_ns - self.menu.opened_ns
            return shows.order([hand.seat for hand in hands], since_ns)
        return super().lamps()

    def lit(self) -> frozenset[int]:
        now_ns = self.stage.now_ns
        lit = referee_lamps(self.referee, now_ns)
        if not lit and self._winner:
            since_ns = now_ns - self.began_ns
            return (
                shows.game_won(self._winner, self.start.seats, since_ns)
                if since_ns < 4 * SECOND
                else lit
            )
        # With no screen, the holder's lamp says how far the hold has got: dark, then lit again.
        down = self.stage.hands.down.items()
        long = (
            s
            for s, t_ns in down
            if self.holds(Press(t_ns, s)) and self.held_ns(t_ns) >= LONG_HOLD_NS
        )
        return lit or frozenset(long) - {HOST}

    def view(self) -> View:
        wins = self.evening.wins
        view = referee_view(self.referee, self.stage.now_ns, wins)
        if self._winner:
            ranked = [(seat, count) for seat, count in wins.most_common() if count]
            rows = tuple(
                Row(self.start.name(s), plural(n, "win"), s, n / ranked[0][1]) for s, n in ranked
            )
            view = replace(
                view,
                headline=f"{self.start.name(self._winner)} wins!",
                detail="This evening so far. The next game is on",
                about=self._winner,
                centre=Rows(rows, max(5, len(rows))),
            )
        accused = self._accused()
        hints = [f"Hold: false slap by {self.start.name(accused)}" if accused else "Tap: slap"]
        if self._offer():
            view = replace(view, detail=CUT_SHORT, spoken=CUT_SHORT)
        elif self.start.carried and not (self.referee.races or view.about or self.referee.rung_ns):
            view = replace(view, detail="Back where you left off", spoken="Resumed")
        hints.append("Space: menu   ·   ?: ruling" if self.evening.keys else "Hold 3 s: menu, undo")
        return replace(view, hint="   ·   ".join(hints))
