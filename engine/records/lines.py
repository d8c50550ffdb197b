"""Events to and from the lines of a record."""

import json
from collections.abc import Callable
from dataclasses import MISSING, asdict, fields, replace
from typing import Any, get_args

from ratscrew.engine.errors import RatscrewError, fold, quote
from ratscrew.engine.events import Carried, Event, Start
from ratscrew.engine.rules.cards import DECK, JOKER, MAX_SEATS, Card
from ratscrew.engine.rules.options import apply_options, rules_to_table
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.values import check_format, text

FORMAT = 1
_KINDS = {kind.__name__.lower(): kind for kind in get_args(Event)}
_FIELDS = {
    kind: [(f.name, f.default) for f in fields(kind)] for kind in (*_KINDS.values(), Carried)
}
_CARDS = {str(card): card for card in (*DECK, JOKER)}
_Check = Callable[[Any], Any]


def encode(event: Event) -> str:
    """One line, without its end. Fields that hold their default are left out."""
    line: dict[str, Any] = {"event": type(event).__name__.lower()}
    for name, default in _FIELDS[type(event)]:
        if (value := getattr(event, name)) != default:
            line[name] = str(value) if isinstance(value, Card) else value
    if isinstance(event, Start):
        line = {"event": "start", "t_ns": event.t_ns, "format": FORMAT} | line
        line["rules"] = rules_to_table(event.rules)
        line["stacks"] = [[str(card) for card in stack] for stack in event.stacks]
        if event.carried:
            line["carried"] = asdict(event.carried)
    return json.dumps(line, ensure_ascii=False)


def _such(test: Callable[[Any], bool]) -> _Check:
    def check(value: Any) -> Any:
        if not test(value):
            raise ValueError
        return value

    return check


def _each(check: _Check) -> _Check:
    return lambda values: tuple(map(check, _such(lambda v: type(v) is list)(values)))


def _optional(check: _Check) -> _Check:
    return lambda value: None if value is None else check(value)


_time = _such(lambda v: type(v) is int and abs(v) < 1 << 80)
_count = _such(lambda v: type(v) is int and 0 <= v < 1 << 64)
_seat = _such(lambda v: type(v) is int and 1 <= v <= MAX_SEATS)
_flag = _such(lambda v: type(v) is bool)
_CHECKS: dict[str, _Check] = {
    **dict.fromkeys(("t_ns", "seed"), _time),
    **dict.fromkeys(("reaction_ns", "margin_ns"), _optional(_time)),
    **dict.fromkeys(("cards", "strikes", "handicap_ms", "elapsed_ms"), _count),
    **dict.fromkeys(("seat", "first"), _seat),
    **dict.fromkeys(("winner", "to"), _optional(_seat)),
    **dict.fromkeys(("seats", "bots", "out", "sitting_out", "skipping"), _each(_seat)),
    **dict.fromkeys(("counts", "waited", "wins", "fouls"), _each(_count)),
    **dict.fromkeys(("dead_heat", "abandoned", "overtime"), _flag),
    **dict.fromkeys(("reason", "kind", "detail"), text),
    "names": _each(text),
    "learned_ms": _each(_each(_count)),
    "mode": _such(lambda v: v in ("play", "referee")),
    "verdict": _such(lambda v: v in ("won", "beaten", "false", "late", "ignored")),
    "card": _CARDS.__getitem__,
    "stacks": _each(_each(_CARDS.__getitem__)),
    "rules": lambda table: apply_options(Rules(text(table.get("name", "house"))), table),
    "carried": _optional(lambda table: _build(Carried, table, strikes=_each(_count))),
}


def _build(kind: Any, line: dict[str, Any], **special: _Check) -> Any:
    values = {}
    for name, default in _FIELDS[kind]:
        if name in line:
            try:
                values[name] = (special.get(name) or _CHECKS[name])(line[name])
            except (ValueError, TypeError, KeyError, AttributeError):
                raise RatscrewError(f'"{name}" cannot be {quote(line[name])}') from None
        elif default is MISSING:
            raise RatscrewError(f'"{name}" is missing')
    return kind(**values)


class NotJson(RatscrewError):
    """What a line looks like when the power failed while it was being written."""


def decode(text_line: str) -> Event | None:
    """The event on a line, or None for a kind that this version does not know."""
    try:
        line = json.loads(text_line)
    except (ValueError, RecursionError):
        raise NotJson("it is not JSON") from None
    if not isinstance(line, dict) or not isinstance(line.get("event"), str):
        raise RatscrewError("it is not an event")
    kind = _KINDS.get(line["event"]) or _KINDS.get(fold(line["event"]))
    if kind is not Start:
        return kind and _build(kind, line)
    check_format(line.get("format"), FORMAT)
    return _checked(_build(Start, line))


def _checked(start: Start) -> Start:
    seats = start.seats or tuple(range(1, len(start.stacks) + 1))
    if start.mode == "referee":
        return replace(start, seats=seats or tuple(range(1, MAX_SEATS + 1)))
    out = start.carried.out if start.carried else ()
    holders = {seat for seat, stack in enumerate(start.stacks, 1) if stack}
    if not (
        2 <= len(seats) <= len(start.stacks) == seats[-1] <= MAX_SEATS
        and list(seats) == sorted(set(seats))
        and holders
        and holders.isdisjoint(out)
        and {start.first, *holders, *out, *start.bots} <= set(seats)
    ):
        raise RatscrewError("its seats and stacks do not agree")
    return replace(start, seats=seats)
