"""One seat picking its name, on its own part of the screen: tap for the next, hold to choose."""

from collections.abc import Callable, Sequence
from functools import partial

from ratscrew.controller.loop.hands import HOLD_NS, Hold
from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.outputs.tunes import Tune
from ratscrew.controller.words import evening as words

GROUPS = ("ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXYZ")
Choice = tuple[str, Callable[[], None]]


class Picker:
    def __init__(self, stage: Stage, seat: int) -> None:
        self._stage, self._seat = stage, seat
        self._names = stage.roster.free_names(seat)
        self._cursor, self._group = 0, ""
        self.letters = stage.roster.drafts.pop(seat, None)  # while a new name is being spelled
        self.touched_ns, self.done = stage.now_ns, False

    def _choices(self) -> list[Choice]:
        if self.letters is None:
            names = [(name, partial(self._take, name)) for name in self._names]
            own = partial(self._take, self._stage.roster.own_name(self._seat))
            return [*names, (words.NEW_NAME, partial(self._spell, "")), (words.NO_NAME, own)]
        if self._group:
            letters = [(c, partial(self._spell, self.letters + c)) for c in self._group]
            return [*letters, (words.BACK, partial(self._spell, self.letters))]
        groups = [(group, partial(self._open, group)) for group in GROUPS]
        rub_out = partial(self._spell, self.letters[:-1])
        return [*groups, (words.DONE, self.finish), (words.RUB_OUT, rub_out)]

    @property
    def _choice(self) -> Choice:
        choices = self._choices()
        return choices[self._cursor % len(choices)]

    @property
    def lines(self) -> tuple[str, str]:
        """In place of the seat's name and tag."""
        if self.letters is None:
            return f"{self._choice[0].removesuffix('…')}?", words.PICK_TAG
        return f"{self.letters}_", f"‹ {self._choice[0]} ›"

    def holds(self) -> Sequence[Hold]:
        label, act = self._choice
        return [
            Hold(0, "", partial(self._do, self._step)),
            Hold(HOLD_NS, label, partial(self._do, act)),
        ]

    def _do(self, act: Callable[[], None]) -> None:
        self.touched_ns = self._stage.now_ns
        self._stage.sound(Tune.TICK)
        act()

    def _step(self) -> None:
        self._cursor += 1

    def _open(self, group: str) -> None:
        self._group, self._cursor = group, 0

    def _spell(self, letters: str) -> None:
        self.letters, self._group, self._cursor = letters[: words.LONGEST_NAME].title(), "", 0

    def _take(self, name: str) -> None:
        """Another seat may have been quicker."""
        stage, roster = self._stage, self._stage.roster
        if name != roster.own_name(self._seat) and name != roster.name(self._seat):
            if name in stage.people.names and name not in roster.free_names(self._seat):
                self._names, self.letters, self._cursor = roster.free_names(self._seat), None, 0
                return
            stage.people.remember(name)
        roster.join(self._seat, name)
        stage.sound(Tune.VOICE, self._seat)
        self.done = True

    def finish(self) -> None:
        """Whatever has been spelled is the name."""
        if self.letters:
            self._take(self.letters)
        self.done = True

    def put_aside(self) -> None:
        if self.letters:
            self._stage.roster.drafts[self._seat] = self.letters
