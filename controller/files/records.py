"""Record files: appending to one, reading one back, and finding a game to resume."""

import codecs
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ratscrew.controller.files.folders import records_folder, sync_folder, why
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.events import Call, End, Event, Pile, Slap, Start
from ratscrew.engine.records.lines import NotJson, decode, encode
from ratscrew.engine.records.resume import continuation, is_blank
from ratscrew.engine.records.stats import Stats
from ratscrew.engine.values import NewerFormat

_LONGEST_LINE = 1 << 20


class RecordedGame(NamedTuple):
    start: Start
    events: list[Event]
    line_numbers: list[int]


def record_paths() -> list[Path]:
    """Oldest first. Files are numbered because a Pi's date is often wrong at boot."""
    try:
        return sorted(p for p in records_folder().glob("*.jsonl") if not p.name.startswith("."))
    except OSError:
        return []


def _numbered() -> list[Path]:
    return [path for path in record_paths() if re.match(r"\d{6}-", path.name)]


def read_events(path: Path, flips: bool = True) -> Iterator[tuple[int, Event]]:
    """Each event with its line number. A line torn by a power cut is skipped."""
    try:
        with path.open("rb") as raw:
            utf16 = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            file = io.TextIOWrapper(raw, "utf-16" if utf16 else "utf-8-sig", "replace")
            yield from _events(iter(lambda: file.readline(_LONGEST_LINE), ""), flips)
    except OSError as error:
        raise RatscrewError(f"{path}: cannot read it ({why(error)}). Check the path.") from None
    except RatscrewError as error:
        raise RatscrewError(f"{path}: {error}") from None


def _events(lines: Iterable[str], flips: bool) -> Iterator[tuple[int, Event]]:
    started, torn = False, None
    for number, line in enumerate(lines, 1):
        if not flips and started and not torn and line.startswith('{"event": "flip"'):
            continue
        if not (line := line.strip("\0 \t\r\n\ufeff")):
            continue
        try:
            event = decode(line)
        except NewerFormat as error:
            raise RatscrewError(f"line {number}: {error}") from None
        except NotJson as error:
            # Only a run's last line can be torn, so only a new start may follow it.
            if (torn and not _begins(line)) or not (started or _begins(line)):
                raise _damaged(torn or number, str(error)) from None
            torn = number
            continue
        except RatscrewError as error:
            raise _damaged(number, str(error)) from None
        if isinstance(event, Start):
            started, torn = True, None
        elif torn:
            raise _damaged(torn, "it is not JSON")
        elif not started:
            raise _damaged(number, "no game has started")
        if event:
            yield number, event


def _begins(line: str) -> bool:
    return '{"event": "start"'.startswith(line[:17])


def _damaged(number: int, cause: str) -> RatscrewError:
    return RatscrewError(
        f"line {number} is damaged, or this is not a record ({cause}). "
        "Mend that line, or use another file."
    )


def read_games(path: Path) -> Iterator[RecordedGame]:
    return _games(read_events(path))


def _games(events: Iterable[tuple[int, Event]]) -> Iterator[RecordedGame]:
    game = None
    for number, event in events:
        if isinstance(event, Start):
            if game:
                yield game
            game = RecordedGame(event, [], [])
        elif game:
            game.events.append(event)
            game.line_numbers.append(number)
    if game:
        yield game


def unfinished_game(path: Path | None) -> Start | None:
    """Where the last game in this file, or else in the newest record, left off."""
    last = None
    if path and os.path.isfile(path):
        for game in read_games(path):  # all of it is read, to see that it is sound
            last = last if is_blank(game.start, game.events) else game
    elif not path:
        for newest in reversed(_numbered()):
            if last := _last_game(newest):
                break
    return continuation(last.start, last.events) if last else None


def _last_game(path: Path) -> RecordedGame | None:
    """Without decoding the rest of the evening, since the lobby is waiting."""
    tail: list[str] = []
    before: list[str] = []
    with suppress(OSError, RatscrewError), path.open(encoding="utf-8", errors="replace") as file:
        for line in file:
            if line.startswith('{"event": "start"'):
                before, tail = tail, []
            tail.append(line)
        games = list(_games(_events([*before, *tail], flips=True)))
        if len(games) == 1 and is_blank(games[0].start, games[0].events):
            return None
        return games[-1] if games else None
    return next(reversed(list(read_games(path))), None)  # for the error, with its line number


def load_stats(paths: Iterable[Path]) -> tuple[Stats, list[str]]:
    """Statistics from these records, and what is wrong with any that stopped being read."""
    stats, problems = Stats(), []
    for path in paths:
        try:
            for _, event in read_events(path, flips=False):
                stats.add(event)
        except RatscrewError as error:
            problems.append(str(error))
    return stats, problems


def check_record_path(path: Path) -> None:
    if os.path.isdir(path):
        raise RatscrewError(f"--record: {path} is a folder. Give a file name.")
    if not os.path.isdir(path.parent):
        raise RatscrewError(f"--record: there is no folder {path.parent}. Make it first.")


def check_sound(path: Path) -> None:
    """Refuses to add to a file that is not a sound record."""
    if os.path.isfile(path):
        for _ in read_events(path):
            pass


class Recorder:
    """Appends events. If the disk fails it reports why, once, and tries again with each game."""

    def __init__(self, path: Path | None, failed: Callable[[str], None], sync: bool = True) -> None:
        self._path, self._failed, self._sync = path, failed, sync
        self._file: io.FileIO | None = None
        self._warned = self._refereed = False

    def write(self, *events: Event) -> None:
        try:
            if isinstance(events[0], Start):
                self._refereed = events[0].mode == "referee"
                if not self._file:
                    self._open()
            if self._file:
                self._append(self._file, events)
        except OSError as error:
            self.close()
            if not self._warned:
                self._warned = True
                self._failed(why(error))

    def _append(self, file: io.FileIO, events: Iterable[Event]) -> None:
        data = "".join(encode(event) + "\n" for event in events).encode()
        while data:
            data = data[file.write(data) :]
        if self._sync and any(map(self._is_milestone, events)):
            self._fsync(file)

    def _is_milestone(self, event: Event) -> bool:
        if isinstance(event, Slap):  # with real cards, the first hand is all we see of a pile
            return self._refereed and event.verdict == "won"
        return isinstance(event, Start | Pile | Call | End)

    def _fsync(self, file: io.FileIO) -> None:
        if self._path and self._path.is_file():  # pipes and terminals cannot be synced
            os.fsync(file.fileno())

    def _open(self) -> None:
        if self._path is None:
            records_folder().mkdir(parents=True, exist_ok=True)
            number = max((int(path.name[:6]) for path in _numbered()), default=0)
            while not self._file:
                number += 1
                path = records_folder() / f"{number:06}-{date.today()}.jsonl"
                with suppress(FileExistsError):
                    self._file = io.FileIO(path, "x")
            self._path = path
        else:
            self._file = io.FileIO(self._path, "a")
            if self._path.is_file() and self._path.stat().st_size:
                with self._path.open("rb") as old:
                    old.seek(-1, os.SEEK_END)
                    if old.read() != b"\n":
                        self._file.write(b"\n")
        with suppress(OSError):
            sync_folder(self._path.parent)

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()
