"""The pace of a game: when the table flips, how long it waits, and when the bots strike."""

from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import Self

from ratscrew.engine.events import Command, Event, Flip, Pause, Resume, Start
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.bots import Bot
from ratscrew.engine.game.game import BEAT, COLLECT, GRACE_NS, OVER, Game
from ratscrew.engine.rules.cards import Card
from ratscrew.engine.timing.debounce import LATE_NS
from ratscrew.engine.units import MS, NEVER

PHOTO_FINISH_NS = 500 * MS
JITTER = 0.15
# In beats: the waits that let people see what happened.
AFTER_SLAP, AFTER_PILE, AFTER_PENALTY = 2.0, 1.2, 1.5

Cue = tuple[int, int, Card]  # a flip that is due: when, whose, and which card


class Dealer:
    """With a screen, a flip waits until `shown` says when its frame was presented."""

    def __init__(
        self,
        start: Start,
        bots: Mapping[int, Bot],
        balance: Balance,
        shown: dict[Cue, int] | None = None,
    ) -> None:
        self.play, self.bots, self.balance, self.shown = Game(start), bots, balance, shown
        self._beat_ns = start.rules.beat_ms * MS
        self.due_ns = start.t_ns + self._beat_ns
        self.cue: Cue | None = None  # the flip that is waiting for the screen
        self._now_ns = start.t_ns
        self._plans: list[tuple[int, int]] = []  # the bots' coming presses, soonest last
        self._rash = any(bot.false_slap_rate for bot in bots.values())
        self._rash |= start.rules.slap_in == "any-card"
        # The pace has its own generator, so that nothing about the cards can show in it.
        self._pace, self._nerves = Random(f"{start.seed}/pace"), Random(f"{start.seed}/bots")
        self._set_handicaps()

    @property
    def events(self) -> list[Event]:
        return self.play.events

    @property
    def wake_ns(self) -> int:
        """The next time at which something happens with no press."""
        times = [NEVER if self.cue else self.due_ns, *(t_ns for t_ns, _ in self._plans[-1:])]
        if race := self.play.race:
            times += [hand.ranked_ns for hand in race.hands if hand.ranked_ns > self._now_ns]
        return min(times)

    def clone(self) -> Self:
        twin = copy(self)
        twin.play, twin._plans = self.play.clone(), self._plans.copy()
        twin._pace, twin._nerves = copy(self._pace), copy(self._nerves)
        return twin

    def advance(self, until_ns: int) -> None:
        """Let everything happen that is due by this time."""
        while True:
            step_ns = self.due_ns if self.shown is None else self._step_ns(until_ns, self.shown)
            plans = self._plans
            if plans and plans[-1][0] < step_ns and plans[-1][0] < until_ns:
                self._now_ns = plans[-1][0]
                self.press(self._now_ns, ())
            elif step_ns <= until_ns:
                self.step(step_ns)
            else:
                break
        self._now_ns = max(self._now_ns, until_ns)
        self.play.call_hands(until_ns)

    def _step_ns(self, until_ns: int, shown: dict[Cue, int]) -> int:
        self.cue = None
        if self.due_ns > until_ns:
            return self.due_ns
        trial = self.play.clone()
        trial.proceed(self.due_ns)
        flip = next((event for event in trial.events if isinstance(event, Flip)), None)
        if flip is None:
            return self.due_ns
        cue = (self.due_ns, flip.seat, flip.card)
        if cue in shown:
            return max(shown[cue], self._now_ns)
        self.cue = cue
        return NEVER

    def step(self, t_ns: int) -> None:
        play, race = self.play, self.play.race
        play.proceed(t_ns)
        if play.phase is BEAT:
            # Counting from when the flip was due keeps slow frames from adding up.
            since_ns = self.due_ns if t_ns - self.due_ns <= LATE_NS else t_ns
            jitter = JITTER * (2 * self._pace.random() - 1)
            self.due_ns = since_ns + int(self._beat_ns * (1 + jitter))
            if self._plans or self._rash or play.position.patterns:
                self._plan(t_ns)
            return
        wait_ns = int(self._beat_ns * (AFTER_SLAP if race else AFTER_PILE))
        self.due_ns, self._plans = NEVER if play.phase is OVER else t_ns + wait_ns, []
        if race and play.rules.balance:
            self.balance = self.balance.after(race)
            self._set_handicaps()

    def _set_handicaps(self) -> None:
        if self.play.rules.balance:
            self.play.handicaps_ms = self.balance.handicaps_ms(self.play.position.seats)

    def _plan(self, t_ns: int) -> None:
        """A hand already on its way lands late; a slower one sees the new card and stops."""
        play, game, rng = self.play, self.play.position, self._nerves
        plans = [plan for plan in self._plans if plan[0] < t_ns + GRACE_NS]
        for seat, bot in self.bots.items() if play.rules.has_slaps else ():
            tempted = game.patterns or game.may_win(seat) or rng.random() < bot.false_slap_rate
            if tempted and play.may_slap(seat):
                plans.append((t_ns + bot.reaction_ns(rng, len(game.pile)), seat))
        self._plans = sorted(plans, reverse=True)

    def press(self, t_ns: int, seats: Sequence[int]) -> None:
        """Judge these seats' presses, with those of any bot due at the same instant."""
        play, seats = self.play, list(seats)
        while self._plans and self._plans[-1][0] == t_ns:
            seats.append(self._plans.pop()[1])
        racing, paid = play.race, play.paid
        play.press(t_ns, seats)
        if play.race and not racing:
            closes_ns = play.race.hands[0].ranked_ns + PHOTO_FINISH_NS
            # Balance has to see the slow hands before it can help them.
            self.due_ns = max(closes_ns, self.due_ns) if play.rules.balance else closes_ns
        elif play.paid is not paid and any(p.cards and p.t_ns == t_ns for p in play.paid.values()):
            self.due_ns = max(self.due_ns, t_ns + int(self._beat_ns * AFTER_PENALTY))

    def command(self, command: Command) -> None:
        play, paused = self.play, self.play.paused_ns is not None
        if isinstance(command, Pause) and play.race:
            self.step(command.t_ns)
        play.command(command)
        if play.phase is OVER or play.paused_ns is not None:
            self.due_ns, self._plans, self.cue = NEVER, [], None
        elif isinstance(command, Resume) and paused:
            self.due_ns = command.t_ns + self._beat_ns
            if play.phase is not COLLECT:
                self._plan(command.t_ns)
