"""What the rules in force will feel like, from a short simulation that runs as an errand."""

from functools import partial

from ratscrew.controller.evening.starts import bot_seats
from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.words import rules as words
from ratscrew.engine.game.bots import Bot
from ratscrew.engine.game.simulate import Tally, simulate
from ratscrew.engine.rules.rules import Rules

GAMES, MOST_FLIPS = 25, 20_000
Question = tuple[Rules, int]


class Feel:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._asked: Question | None = None
        self._answer: tuple[Question, str] | None = None

    def words(self) -> str:
        stage = self._stage
        question = stage.choices.rules, max(2, len(stage.roster.seats) + len(bot_seats(stage)))
        if question != self._asked:
            self._asked = question
            stage.errand(partial(self._work_out, question))
        answer = self._answer
        return answer[1] if answer and answer[0] == question else words.TRYING

    def _work_out(self, question: Question) -> None:
        (rules, players), tally = question, Tally()
        bots = dict.fromkeys(range(1, players + 1), Bot(500, 0.01))
        for events in simulate(rules, bots, GAMES, seed=1):
            if question != self._asked:
                return
            tally.add(events)
            if tally.flips > MOST_FLIPS:
                break
        minutes = tally.minutes(0.5) if tally.games > 1 else None
        self._answer = question, words.feel(tally.seconds_per_slap, minutes, players)
