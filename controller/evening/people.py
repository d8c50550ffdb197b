"""The people that the table remembers from one evening to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from ratscrew.controller.files.people import PeopleFile, Person
from ratscrew.controller.files.table import DEFAULT_SEATS, TableFile

COLOUR_NAMES = frozenset(seat.name for seat in DEFAULT_SEATS)
MOST_FORGOTTEN = 100


class People:
    def __init__(
        self,
        known: PeopleFile,
        table: TableFile,
        save: Callable[[PeopleFile], None] = lambda known: None,
    ) -> None:
        self.known, self._table, self._save = known, table, save

    @property
    def names(self) -> list[str]:
        """The latest to play come first. A seat's colour is no one's name."""
        listed = (self.known.now_called(seat.name) for seat in self._table.seats)
        names = dict.fromkeys([*(person.name for person in self.known.people), *listed])
        return [name for name in names if name and name not in COLOUR_NAMES]

    def person(self, name: str) -> Person:
        return next((each for each in self.known.people if each.name == name), Person(name))

    def _keep(self, first: Iterable[Person], gone: set[str], forgotten: Iterable[str] = ()) -> None:
        first = list(first)
        claimed = {name for person in first for name in (person.name, *person.was)}
        rest = (
            replace(person, was=tuple(name for name in person.was if name not in claimed))
            for person in self.known.people
            if person.name not in claimed | gone
        )
        names = (name for name in (*forgotten, *self.known.forgotten) if name not in claimed)
        known = PeopleFile((*first, *rest), tuple(dict.fromkeys(names))[:MOST_FORGOTTEN])
        if known != self.known:
            self.known = known
            self._save(known)

    def remember(self, name: str, **changes: Any) -> None:
        self._keep([replace(self.person(name), **changes)], set())

    def rename(self, old: str, new: str) -> None:
        """If the new name is someone's already, the two become one."""
        one, other = self.person(old), self.person(new)
        was = tuple(name for name in dict.fromkeys((*other.was, *one.was, old)) if name != new)
        best_ms = min(filter(None, (one.best_ms, other.best_ms)), default=0)
        reactions, drill = (
            other.reactions_ms or one.reactions_ms,
            max(one.best_drill, other.best_drill),
        )
        self._keep([Person(new, was, reactions, best_ms, drill)], {old})

    def forget(self, name: str) -> None:
        self._keep([], {name}, (name, *self.person(name).was))
