"""What a program may pass to `ratscrew.play` and `ratscrew.referee`."""

import asyncio
import inspect
import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial

from ratscrew.controller.commands.cli import parse
from ratscrew.controller.commands.play import command
from ratscrew.engine.errors import RatscrewError, quote
from ratscrew.engine.events import Event


def call(name: str, flags: Iterable[object], listeners: object) -> None:
    many = listeners if isinstance(listeners, Iterable) and not callable(listeners) else [listeners]
    with ExitStack() as stack:
        heard = []
        for listener in () if listeners is None else many:
            if not callable(listener):
                raise RatscrewError(
                    f"the listener {quote(listener)} is no function. Give one that takes an event."
                )
            heard.append(partial(_tell, listener, loop := asyncio.new_event_loop()))
            stack.callback(_close, loop)
        command(parse([name, *_words(flags)]), heard)


def _words(flags: Iterable[object]) -> list[str]:
    words = []
    for flag in flags:
        if isinstance(flag, list | tuple):
            words += _words(flag)
        elif isinstance(flag, os.PathLike):
            words.append(os.fsdecode(flag))
        elif isinstance(flag, str | int | float) and "\0" not in str(flag):
            words.append(str(flag))
        else:
            raise RatscrewError(f'{quote(flag)} is not a flag. Give words like "--players", 2.')
    return words


def _tell(listener: Callable[..., object], loop: asyncio.AbstractEventLoop, event: Event) -> None:
    if inspect.isawaitable(result := listener(event)):
        loop.run_until_complete(result)


def _close(loop: asyncio.AbstractEventLoop) -> None:
    if not loop.is_running():  # a listener that hangs still has it
        loop.close()
