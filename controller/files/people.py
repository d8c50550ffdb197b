"""The people file: the names that the table remembers, and what it knows of each."""

import os
from collections.abc import Callable
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from ratscrew.controller.files.folders import replace_file, settings_folder
from ratscrew.controller.files.toml import MOST_BYTES, read_toml, toml_value
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.values import checked, keyed, place, text, whole, without_format

FORMAT = 1


@dataclass(frozen=True)
class Person:
    """`was` are their names in older records. `best_ms` is their best median in a solo round."""

    name: str
    was: tuple[str, ...] = ()
    reactions_ms: tuple[int, ...] = ()
    best_ms: int = 0
    best_drill: int = 0


@dataclass(frozen=True)
class PeopleFile:
    """Whoever played last comes first."""

    people: tuple[Person, ...] = ()
    forgotten: tuple[str, ...] = ()

    def now_called(self, recorded: str) -> str | None:
        if recorded in self.forgotten:
            return None
        return next((person.name for person in self.people if recorded in person.was), recorded)


def _each(check: Callable[[object], Any]) -> Callable[[object], tuple[Any, ...]]:
    return lambda value: tuple(map(check, value if isinstance(value, list) else [value]))


_CHECKS: dict[str, Callable[[object], Any]] = {
    "name": text,
    "was": _each(text),
    "reactions_ms": _each(whole(0, 10**6)),
    **dict.fromkeys(("best_ms", "best_drill"), whole(0, 10**6)),
}


def people_path() -> Path:
    return settings_folder() / "people.toml"


def load_people() -> PeopleFile:
    if not os.path.exists(path := people_path()):
        return PeopleFile()
    with place(str(path)):
        top = keyed(without_format(read_toml(path), FORMAT), ["forgotten", "person", "people"])
        entries = top.get("person", top.get("people", []))
        if not isinstance(entries, list):
            raise RatscrewError("start each person with a line [[person]].")
        people: dict[str, Person] = {}
        for number, entry in enumerate(entries, 1):
            with place(f"person {number}"):
                values = checked(entry, _CHECKS)
                if not values.get("name") or values["name"] in people:
                    raise RatscrewError('the name is missing or taken. Write name = "Ana".')
                people[values["name"]] = Person(**values)
        with place("forgotten"):
            return PeopleFile(tuple(people.values()), _each(text)(top.get("forgotten", [])))


def save_people(known: PeopleFile) -> None:
    """Those not seen for longest are left out, once the file would be too big to read."""
    data = f"format = {FORMAT}\nforgotten = {toml_value(known.forgotten)}\n"
    for person in known.people:
        values = ((field.name, getattr(person, field.name)) for field in fields(person))
        entry = "\n[[person]]\n" + "".join(f"{k} = {toml_value(v)}\n" for k, v in values if v)
        if len((data + entry).encode()) > MOST_BYTES * 0.9:  # room for Windows line ends
            break
        data += entry
    replace_file(people_path(), data)
