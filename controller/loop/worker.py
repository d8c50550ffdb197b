"""A thread for work that may be slow or may fail, so that judging never waits for it."""

import queue
import threading
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
MOST_WAITING = 10_000


class Worker(Generic[T]):
    def __init__(self, name: str, work: Callable[[T], object], warn: Callable[[str], None]) -> None:
        self._name, self._work, self._warn = name, work, warn
        self._queue: queue.SimpleQueue[tuple[T] | None] = queue.SimpleQueue()
        self._warned = False
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)
        self._thread.start()

    def put(self, item: T) -> None:
        if self._queue.qsize() < MOST_WAITING:
            self._queue.put((item,))
        else:
            self._complain("cannot keep up, and is missing events")

    def close(self, wait_s: float = 2) -> None:
        self._queue.put(None)
        self._thread.join(wait_s)

    def _run(self) -> None:
        while (item := self._queue.get()) is not None:
            try:
                self._work(item[0])
            except BaseException as error:  # a listener may even call sys.exit
                self._complain(f"failed ({type(error).__name__}: {error})")

    def _complain(self, what: str) -> None:
        if not self._warned:
            self._warned = True
            self._warn(f"{self._name} {what}. Play goes on.")
