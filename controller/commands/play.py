"""`ratscrew play` and `ratscrew referee`: putting the table together."""

import subprocess
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from random import SystemRandom
from typing import TYPE_CHECKING, Any

from ratscrew.controller.commands.seating import check_seats
from ratscrew.controller.evening.evening import Evening
from ratscrew.controller.files.folders import why
from ratscrew.controller.files.house import load_rules, rule_book
from ratscrew.controller.files.records import (
    Recorder,
    check_record_path,
    check_sound,
    unfinished_game,
)
from ratscrew.controller.files.settings import Settings, load_settings, save_settings
from ratscrew.controller.files.table import load_table
from ratscrew.controller.inputs.board import pi_model
from ratscrew.controller.inputs.choose import open_device
from ratscrew.controller.inputs.device import Device
from ratscrew.controller.inputs.keyboard import TerminalKeys
from ratscrew.controller.loop.inbox import Inbox
from ratscrew.controller.loop.loop import Loop
from ratscrew.controller.loop.run import Console, open_window, run, stop_on_signals
from ratscrew.controller.loop.worker import Worker
from ratscrew.controller.outputs.sound import Speaker
from ratscrew.controller.outputs.terminal import say
from ratscrew.controller.scenes.lobby import COUNT_NS
from ratscrew.engine.errors import RatscrewError, find
from ratscrew.engine.events import Event
from ratscrew.engine.rules.rules import DEFAULT

if TYPE_CHECKING:
    from ratscrew.controller.outputs.screen.window import Window

UNRECORDED = "Cannot write the record ({}). Play goes on unrecorded."
Listener = Callable[[Event], object]
Errand = Callable[[Callable[[], None]], None]


def command(args: Namespace, listeners: Sequence[Listener] = ()) -> int:
    inbox = Inbox(time.monotonic_ns)
    with stop_on_signals() as signals, ExitStack() as stack:

        def aside(name: str, work: Callable[[Any], object]) -> Callable[[Any], None]:
            worker = Worker(name, work, inbox.warn)
            stack.callback(worker.close)
            return worker.put

        errand = aside("A background job", lambda job: job())
        evening = plan_evening(args, inbox.warn, errand)
        recorder = Recorder(args.record, lambda cause: inbox.warn(UNRECORDED.format(cause)))
        stack.callback(recorder.close)
        outputs = [
            aside("The record", recorder.write),
            *(aside("A listener", x) for x in listeners),
        ]
        window, no_screen = _window(args, evening, inbox, stack)
        speaker = Speaker(inbox.warn)
        stack.callback(speaker.close)
        sound = aside("The sound", speaker.play)
        device = open_device(
            args.input or "auto", args.port, evening.table, len(evening.joined), inbox, bool(window)
        )
        stack.callback(device.close)
        if no_screen:
            raise no_screen
        _check_playable(device, bool(window), evening)
        say(f"Buttons: {device.description}; {device.timing}.", error=True)
        console = Console(inbox, device, window, stack)
        party = Loop(
            evening, inbox, device, outputs + [console.terminal.hear] * (not window), errand
        )
        begin(party, device, inbox)
        run(party, inbox, device, console, lambda: signals, sound)
    if party.finished == "switch-off":
        _switch_off()
    return 0


def plan_evening(args: Namespace, warn: Callable[[str], None], errand: Errand) -> Evening:
    """The remembered choices, with the command line on top. Raises before anything is opened."""
    table = load_table(args.table)
    asked = load_rules(args.rules) if args.rules is not None else None
    book, problems = rule_book()
    for problem in problems:
        warn(problem)
    settings, remember = _memory(warn, errand)
    if asked:
        name = asked.name if book.get(asked.name, asked) == asked else f"{asked.name} (file)"
        book[name] = asked
        settings = replace(settings, rules=name, beat_ms=None, balance=None)
    elif settings.rules not in book:
        if not (found := find(settings.rules, book)):
            warn(f'The rules "{settings.rules}" are gone. Using {DEFAULT}.')
        settings = replace(settings, rules=found or DEFAULT)
    players, bots = _seats(args)
    deal, games = getattr(args, "deal", None), getattr(args, "games", None)
    if args.named or players is not None or bots is not None:
        settings = replace(settings, mode=args.command)
    if players is not None or bots is not None:
        settings = replace(settings, bots=bots or 0)
    if args.record:
        check_record_path(args.record)
    unfinished = None
    try:
        if players is None:
            unfinished = unfinished_game(args.record)
        elif args.record:
            check_sound(args.record)
    except RatscrewError as error:
        if args.record:
            raise
        warn(str(error))
    return Evening(
        table,
        (),
        book,
        settings,
        SystemRandom().getrandbits(48) if args.seed is None else args.seed,
        remember,
        can_switch_off=bool(pi_model()),
        deal=deal,
        games_left=games,
        hurried=players is not None,
        joined=set(range(1, (players or 0) + 1)),
        unfinished=unfinished,
    )


def _seats(args: Namespace) -> tuple[int | None, int | None]:
    players: int | None = args.players
    if args.command == "referee":
        if players is not None:
            check_seats(players, None, "--players")
        return players, None
    if args.deal and players is None:
        players = max(0, len(args.deal) - (args.bots or 0))
    if players is not None:
        check_seats(players + max(args.bots or 0, players == 1), args.deal, "--players or --bots")
    elif args.bots:
        check_seats(1 + args.bots, None, "--bots")
    return players, args.bots


def _memory(
    warn: Callable[[str], None], errand: Errand
) -> tuple[Settings, Callable[[dict[str, Any]], None]]:
    """Only what is chosen in a menu is stored. A file that we cannot read is left alone."""
    try:
        stored = load_settings()
    except RatscrewError as error:
        warn(f"{error} Until then, choices are not remembered.")
        return Settings(), lambda changes: None
    warned = False

    def save(changes: dict[str, Any]) -> None:
        nonlocal stored, warned
        stored = replace(stored, **changes)
        try:
            save_settings(stored)
        except OSError as error:
            if not warned:
                warned = True
                warn(f"Cannot save the settings ({why(error)}). They hold until you quit.")

    return stored, lambda changes: errand(lambda: save(changes))


def _window(
    args: Namespace, evening: Evening, inbox: Inbox, stack: ExitStack
) -> "tuple[Window | None, RatscrewError | None]":
    """A missing screen is told only once the buttons have opened, since they are harder to mend."""
    display = args.display or "auto"
    try:
        return open_window(display, evening.table, stack), None
    except RatscrewError as error:
        if display != "auto" or evening.settings.mode != "referee":
            return None, error
        inbox.warn("Found no screen, so refereeing on the lamps and this terminal.")
        return None, None


def _check_playable(device: Device, windowed: bool, evening: Evening) -> None:
    if not device.has_keys or windowed or TerminalKeys.available():
        return
    if not evening.hurried or evening.settings.mode == "referee":
        raise RatscrewError(
            "there is no window or terminal to read keys from. Use --input gpio, hub or gamepad, "
            "or watch bots with: play --players 0 --bots 2"
        )
    if evening.joined and evening.rules.has_slaps:
        say("ratscrew: with no window or terminal to read keys from, no one can slap.", error=True)


def begin(party: Loop, device: Device, inbox: Inbox) -> None:
    if not device.exact and not device.needs_polling:
        inbox.warn("Timing is coarse without lgpio: close finishes may be called wrongly.")
    evening = party.evening
    evening.buttons, evening.keys = device.seats, device.has_keys
    if evening.settings.mode == "referee":
        party.go("referee")
    else:
        party.go("lobby", COUNT_NS if evening.hurried else None)


def _switch_off() -> None:
    try:
        subprocess.run(["systemctl", "--no-ask-password", "poweroff"], check=True, timeout=30)
    except (OSError, subprocess.SubprocessError):
        raise RatscrewError(
            "this user may not switch the Pi off. Run hardware/install.sh to allow it, "
            "or now: sudo poweroff"
        ) from None
