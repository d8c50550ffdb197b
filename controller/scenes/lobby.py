"""Press to join, and the countdown."""

from collections.abc import Sequence
from functools import lru_cache, partial

from ratscrew.controller.loop.gestures import HOLD_NS, LONG_HOLD_NS, Hold
from ratscrew.controller.outputs.view import Big, Examples, SeatView, View
from ratscrew.controller.scenes import choices, shows
from ratscrew.controller.scenes.menu import CLOSE, Item, Page, then
from ratscrew.controller.scenes.scene import CUT_SHORT, Scene, Stage
from ratscrew.engine.rules.cards import parse_cards
from ratscrew.engine.rules.explain import summary
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.units import NEVER, SECOND, plural

JOIN_NS = 8 * SECOND
REMATCH_NS = 5 * SECOND
COUNT_NS = 3 * SECOND
DEMO_AFTER_NS = 30 * SECOND


@lru_cache(maxsize=2)
def examples(rules: Rules) -> Examples:
    return Examples(tuple((p.name, parse_cards(p.example)) for p in rules.in_force))


class Lobby(Scene):
    """With `wait_ns`, those already seated start after that long; otherwise after a press."""

    def __init__(
        self, stage: Stage, wait_ns: int | None = None, menu_for: int | None = None
    ) -> None:
        super().__init__(stage)
        self._start_ns = NEVER if wait_ns is None else stage.now_ns + wait_ns
        self._joined_ns: dict[int, int] = {}
        self._count = 0
        if menu_for is not None:
            self.ask_menu(menu_for)

    @property
    def moving(self) -> bool:
        return self._start_ns != NEVER

    def update(self, reading: Reading) -> None:
        now_ns, evening = reading.now_ns, self.evening
        for press in reading.settled:
            if press.t_ns >= self.began_ns:
                self.join(press.seat)
        if len(evening.joined) + len(evening.bot_seats()) < 2:
            self._start_ns = NEVER
        if self.menu or self.stage.trouble or self._holding():
            self._start_ns = max(self._start_ns, now_ns + COUNT_NS)
        elif now_ns >= self._start_ns:
            self.stage.go("game", evening.next_game(now_ns))
        elif self._start_ns == NEVER and now_ns - self.touched_ns >= DEMO_AFTER_NS:
            self.stage.go("demo")
        elif (count := self._seconds_left()) != self._count and now_ns + COUNT_NS > self._start_ns:
            self._count = count
            self.stage.sound("tick")

    def _holding(self) -> bool:
        """Someone is on the way to the menu. Only a lone hold counts, or a crowd would stall."""
        hands = self.stage.hands
        return not self.evening.hurried and any(
            hands.undisturbed(Press(t_ns, seat)) and self.held_ns(t_ns) > HOLD_NS // 2
            for seat, t_ns in hands.down.items()
        )

    def join(self, seat: int) -> None:
        evening, now_ns = self.evening, self.stage.now_ns
        if seat not in evening.buttons or (self.menu and seat == self.menu.owner):
            return
        if seat not in evening.joined and not evening.hurried:
            evening.joined.add(seat)
            self._joined_ns[seat], self._start_ns = now_ns, now_ns + JOIN_NS
            self.stage.sound(f"seat-{seat}")
        elif self._start_ns == NEVER:
            self._start_ns = now_ns + JOIN_NS

    def holds(self, press: Press) -> Sequence[Hold]:
        menu = Hold(HOLD_NS, "menu", partial(self.ask_menu, press.seat))
        if not (start := self.evening.unfinished):
            return [menu]
        resume = Hold(HOLD_NS, "resume the last game", partial(self.resume, start))
        return [resume, menu._replace(after_ns=LONG_HOLD_NS)]

    def ask_menu(self, seat: int) -> None:
        self.evening.hurried = False
        self.open_menu(seat, partial(self._page, seat))

    def menu_closed(self) -> None:
        self._start_ns = self.stage.now_ns + JOIN_NS if self.evening.joined else NEVER

    def _page(self, seat: int) -> Page:
        stage, evening = self.stage, self.evening
        items = [Item("Back to the table", lambda: CLOSE), *self.resume_items()]
        if evening.rules.in_force:
            practise = then(partial(stage.go, "practice"))
            items.append(
                Item("Practice round", practise, note="Learn the patterns by slapping them")
            )
        if seat in evening.joined:
            items.append(Item("Leave the table", then(partial(evening.joined.discard, seat))))
        items += [
            choices.rules_item(evening),
            choices.pace_item(evening),
            choices.bots_item(evening),
            choices.balance_item(evening),
            choices.sound_item(evening),
            choices.screen_item(evening),
            choices.scores_item(stage),
            choices.mode_item(stage, "Referee real cards", "referee"),
            choices.switch_off_item(stage),
        ]
        return Page("Menu", items)

    def _seconds_left(self) -> int:
        return -((self.stage.now_ns - self._start_ns) // SECOND)

    def lit(self) -> frozenset[int]:
        now_ns = self.stage.now_ns
        since = {seat: now_ns - self._joined_ns.get(seat, -NEVER) for seat in self.evening.joined}
        return frozenset(seat for seat, ns in since.items() if shows.blink_then_stay(ns))

    def view(self) -> View:
        evening, rules = self.evening, self.evening.rules
        bots = evening.bot_seats()
        names = evening.names(bots)
        seats = []
        for seat in sorted({*bots, *evening.joined, *(() if evening.hurried else evening.buttons)}):
            seated = seat in evening.joined or seat in bots
            key = (
                f"press {evening.table.seat(seat).key.upper()}" if evening.keys else "press to join"
            )
            tag = plural(evening.wins[seat], "win") if evening.wins[seat] else "ready"
            seats.append(
                SeatView(
                    seat,
                    names[seat - 1],
                    "",
                    tag if seated else key,
                    dim=not seated,
                    bot=seat in bots,
                )
            )
        left = self._seconds_left()
        waiting, counting = self._start_ns == NEVER, left * SECOND <= COUNT_NS
        headline = "Press your button to join" if waiting else f"Starting in {left}"
        detail = "When you see one of these, slap your button!"
        hint = "Tap: join   ·   Hold: menu and practice"
        if evening.hurried:
            hint = ""
        if evening.unfinished:
            detail = CUT_SHORT
            hint = "Tap: join a new game   ·   Hold: resume   ·   Hold longer: menu"
        elif not rules.in_force:
            detail = "No slapping in this game: sit back and cheer"
        return View(
            "Get ready!" if counting else headline,
            detail,
            centre=Big(str(left)) if counting else examples(rules),
            seats=tuple(seats),
            status=f"{rules.name}: {summary(rules)}",
            hint=hint,
            spoken=f"{headline}. {hint}"
            if waiting
            else f"Seated: {', '.join(s.name for s in seats if not s.dim)}",
        )
