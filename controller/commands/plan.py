"""The evening that the command line and the stored files ask for. It opens no device."""

import os
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from random import SystemRandom
from typing import NamedTuple, TypeVar

from ratscrew.controller.commands.seating import check_seats
from ratscrew.controller.evening.choices import Choices
from ratscrew.controller.evening.people import People
from ratscrew.controller.evening.roster import Roster
from ratscrew.controller.evening.score import Score
from ratscrew.controller.evening.setup import Setup
from ratscrew.controller.files.folders import why
from ratscrew.controller.files.house import files_by_hand, load_rules, rule_book, save_rules
from ratscrew.controller.files.people import PeopleFile, load_people, save_people
from ratscrew.controller.files.records import find_leftover
from ratscrew.controller.files.settings import Settings, load_settings, save_settings
from ratscrew.controller.files.table import load_table
from ratscrew.controller.inputs.board import pi_model
from ratscrew.controller.loop.stage import Errand
from ratscrew.controller.scenes.lobby import COUNT_NS
from ratscrew.controller.scenes.where import Home, Next, ToLobby
from ratscrew.controller.words import notices
from ratscrew.engine.errors import RatscrewError, find
from ratscrew.engine.events import Mode
from ratscrew.engine.rules.presets import DEFAULT
from ratscrew.engine.rules.rules import Rules

T = TypeVar("T")
Warn = Callable[[str], None]


class Plan(NamedTuple):
    setup: Setup
    choices: Choices
    people: People
    roster: Roster
    score: Score

    @property
    def opening(self) -> Next:
        given = self.setup.players is not None and self.choices.settings.mode == Mode.PLAY
        return ToLobby(COUNT_NS) if given else Home()


def plan_evening(args: Namespace, warn: Warn, saving: Errand) -> Plan:
    table, (players, bots) = load_table(args.table), _seats(args)
    seed = SystemRandom().getrandbits(48) if args.seed is None else args.seed
    deal, games = getattr(args, "deal", None), getattr(args, "games", None)
    booted = bool(os.environ.get("RATSCREW_BOOTED"))
    setup = Setup(table, seed, players, deal, games, bool(pi_model()), booted)
    choices = _choices(args, warn, saving)
    if args.named or players is not None or bots is not None:
        choices.for_now(mode=Mode(args.command))
    if players is not None or bots is not None:
        choices.for_now(bots=bots or 0)
    known, keep = _stored("names", load_people, PeopleFile(), save_people, warn, saving)
    people = People(known, table, keep)
    roster = Roster(table, people)
    for seat in range(1, (players or 0) + 1):
        roster.join(seat)
    try:
        leftover = find_leftover(args.record) if players is None else None
    except RatscrewError as error:
        if args.record:
            raise
        leftover = None
        warn(str(error))
    return Plan(setup, choices, people, roster, Score(leftover))


def _choices(args: Namespace, warn: Warn, saving: Errand) -> Choices:
    asked = load_rules(args.rules) if args.rules is not None else None
    (book, problems), fixed = rule_book(), files_by_hand()
    for problem in problems:
        warn(problem)
    settings, keep = _stored("settings", load_settings, Settings(), save_settings, warn, saving)
    keep_rules = _saver("rules", save_rules, warn, saving)

    def save(what: Settings | Rules) -> None:
        keep(what) if isinstance(what, Settings) else keep_rules(what)

    name = settings.rules and (
        settings.rules if settings.rules in book else find(settings.rules, book)
    )
    if asked:
        name = asked.name if book.get(asked.name, asked) == asked else f"{asked.name} (file)"
        fixed |= set() if name in book else {name}
        book[name] = asked
    elif settings.rules and not name:
        warn(notices.rules_gone(settings.rules, DEFAULT))
    choices = Choices(settings, book, fixed, save)
    choices.for_now(rules=name or None)
    if asked:
        choices.for_now(beat_ms=None, balance=None, flip=None)
    return choices


def _seats(args: Namespace) -> tuple[int | None, int | None]:
    players: int | None = args.players
    if Mode(args.command) == Mode.REFEREE:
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


def _stored(
    what: str,
    load: Callable[[], T],
    blank: T,
    save: Callable[[T], None],
    warn: Warn,
    saving: Errand,
) -> tuple[T, Callable[[T], None]]:
    """A file that we cannot read is left alone."""
    try:
        return load(), _saver(what, save, warn, saving)
    except RatscrewError as error:
        warn(notices.unread(error, what))
        return blank, lambda value: None


def _saver(what: str, save: Callable[[T], None], warn: Warn, saving: Errand) -> Callable[[T], None]:
    warned = False

    def write(value: T) -> None:
        nonlocal warned
        try:
            save(value)
        except OSError as error:
            if not warned:
                warned = True
                warn(notices.unsaved(what, why(error)))

    return lambda value: saving(partial(write, value))
