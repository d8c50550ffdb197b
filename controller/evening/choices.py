"""The settings and the rules in force. Only what is chosen in a menu is stored."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from ratscrew.controller.files.settings import Settings
from ratscrew.engine.errors import find
from ratscrew.engine.rules.options import tidied
from ratscrew.engine.rules.presets import DEFAULT, PRESETS
from ratscrew.engine.rules.rules import Rules


class Choices:
    """`fixed` are the names in the book that the editor must not write over."""

    def __init__(
        self,
        settings: Settings,
        book: Mapping[str, Rules] = PRESETS,
        fixed: frozenset[str] = frozenset(),
        save: Callable[[Settings | Rules], None] = lambda what: None,
    ) -> None:
        self._stored, self._fixed, self._save = settings, {*fixed, *PRESETS}, save
        self.book = dict(book)
        self._use(settings)

    def _use(self, settings: Settings) -> None:
        self.settings, own = settings, self.book.get(settings.rules or DEFAULT, PRESETS[DEFAULT])
        balance = own.balance if settings.balance is None else settings.balance
        beat_ms, flip = settings.beat_ms or own.beat_ms, settings.flip or own.flip
        self.rules = replace(own, beat_ms=beat_ms, balance=balance, flip=flip)
        # Real cards have no clock unless someone has chosen rules that do.
        self.referee_rules = self.rules if settings.rules else replace(self.rules, minutes=0)

    def for_now(self, **changes: Any) -> None:
        self._use(replace(self.settings, **changes))

    def choose(self, **changes: Any) -> None:
        self.for_now(**changes)
        self._stored = replace(self._stored, **changes)
        self._save(self._stored)

    @property
    def editable(self) -> bool:
        return (self.settings.rules or DEFAULT) not in self._fixed

    def edit(self, **changes: Any) -> None:
        """Change the rules in force, in a copy if they are a preset or a person's own file."""
        name = self.rules.name
        if not self.editable:
            stem = "".join(c if c.isalnum() or c == "-" else " " for c in name[:30]).strip()
            stem = f"our {stem.removeprefix('our ')}"
            names = (f"{stem} {n}" if n > 1 else stem for n in count(1))
            name = next(new for new in names if not find(new, {*self.book, *self._fixed}))
        self.book[name] = tidied(replace(self.rules, name=name, **changes))
        self._save(self.book[name])
        self.choose(rules=name, beat_ms=None, balance=None, flip=None)

    def adjust(self, **changes: Any) -> None:
        """The pace, head starts and who flips can be changed with no file of rules."""
        if self.editable:
            self.edit(**changes)
        else:
            self.choose(**changes)
