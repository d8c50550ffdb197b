"""Why play is stopped. It goes on when no reason is left."""

from collections.abc import Callable
from enum import Enum, auto

from ratscrew.engine.events import Pause, Resume
from ratscrew.engine.units import NEVER


class Reason(Enum):
    BUTTONS = auto()  # they are cut off
    PLAYERS = auto()  # too many have stepped away
    ASKED = auto()


class Pauses:
    """`count_ns` is the wait between the last reason's going and play."""

    def __init__(self, command: Callable[[Pause | Resume], None], count_ns: int) -> None:
        self._command, self._count_ns = command, count_ns
        self.reasons: dict[Reason, str] = {}
        self.stopped = False
        self.resume_ns = NEVER

    def set(self, reason: Reason, words: str, now_ns: int) -> None:
        """With no words, the reason is over."""
        if words:
            self.reasons[reason], self.resume_ns = words, NEVER
            if not self.stopped:
                self.stopped = True
                self._command(Pause(now_ns, words))
        elif self.reasons.pop(reason, "") and not self.reasons:
            self.resume_ns = now_ns + self._count_ns

    @property
    def words(self) -> str:
        return next((self.reasons[reason] for reason in Reason if reason in self.reasons), "")

    def resumes(self, now_ns: int) -> bool:
        if now_ns < self.resume_ns:
            return False
        self.stopped, self.resume_ns = False, NEVER
        self._command(Resume(now_ns))
        return True
