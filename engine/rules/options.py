"""Rules to and from plain tables, as house-rule files and records hold them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ratscrew.engine.errors import RatscrewError, choose, find, quote
from ratscrew.engine.rules.patterns import PATTERNS, custom_pattern
from ratscrew.engine.rules.rules import PRESETS, Rules
from ratscrew.engine.values import flag, keyed, number, one_of, place, text, whole, without_format

FORMAT = 1


class Option(NamedTuple):
    check: Callable[[object], object]
    help: str


def _names(value: object) -> list[str]:
    items = value if isinstance(value, list) else re.split("[,;]", text(value))
    return [name for item in items if (name := text(item))]


OPTIONS = {
    "patterns": Option(_names, "What may be slapped: " + ", ".join(PATTERNS) + "."),
    "challenges": Option(flag, "An Ace, King, Queen or Jack demands 4, 3, 2 or 1 flips."),
    "penalty": Option(
        one_of("burn", "give", "sit-out", "skip-turn"),
        "What a false slap costs: burn, give, sit-out or skip-turn.",
    ),
    "burn_cards": Option(whole(1, 2), "Cards lost to a burn: 1 or 2."),
    "burn_face_up": Option(flag, "Burned cards lie face up, where patterns count them."),
    "strikes": Option(whole(0, 99), "This many false slaps put a seat out. 0 is no limit."),
    "slap_in": Option(
        one_of("always", "limited", "never", "any-card"),
        "How a seat with no cards gets back in: always, limited, never or any-card.",
    ),
    "slap_in_piles": Option(whole(1, 99), 'Piles that a seat may wait with slap_in = "limited".'),
    "win": Option(one_of("all-cards", "last-holder"), "How to win: all-cards or last-holder."),
    "minutes": Option(number(0, 1440), "The biggest stack wins after this long. 0 is no clock."),
    "decks": Option(whole(1, 2), "1 or 2."),
    "jokers": Option(whole(0, 4), "0 to 4."),
    "beat_ms": Option(whole(50, 10_000), "Milliseconds between flips: 50 to 10000."),
    "balance": Option(flag, "Handicap quick hands, so that slow ones have a chance."),
}


def rules_to_table(rules: Rules) -> dict[str, object]:
    table = {"name": rules.name} | {key: getattr(rules, key) for key in OPTIONS}
    return table | {"custom_patterns": dict(rules.custom_patterns)}


def house_rules(table: Mapping[str, object], name: str) -> Rules:
    """Rules as a person wrote them: options on top of a preset, checked for sense."""
    clean = keyed(without_format(table, FORMAT), ["base", *OPTIONS, "custom_patterns"])
    with place("base"):
        base = PRESETS[choose(text(clean.get("base", "classic")), PRESETS, "preset")]
    rules = apply_options(replace(base, name=name), clean)
    _check_sense(rules, clean)
    return rules


def apply_options(base: Rules, table: Mapping[str, object]) -> Rules:
    changes: dict[str, Any] = {}
    for key, option in OPTIONS.items():
        if key in table:
            with place(key):
                changes[key] = option.check(table[key])
    custom = _custom(table.get("custom_patterns", {}))
    if "patterns" in changes:
        chosen = (choose(name, [*custom, *PATTERNS], "pattern") for name in changes["patterns"])
        changes["patterns"] = tuple(name for name in dict.fromkeys(chosen) if name not in custom)
    return replace(base, **changes, custom_patterns=tuple(custom.items()))


def _custom(table: object) -> dict[str, str]:
    if not isinstance(table, Mapping):
        raise RatscrewError(
            'custom_patterns must be a section: [custom_patterns], then lines like twins = "x x".'
        )
    custom: dict[str, str] = {}
    for typed, shape in table.items():
        name = text(typed)
        with place(f"custom pattern {quote(name)}"):
            if find(name, [*OPTIONS, "base"]):
                raise RatscrewError("that is an option. Move its line above [custom_patterns].")
            if not name or find(name, [*PATTERNS, *custom]):
                raise RatscrewError("that name is taken or empty. Choose another.")
            custom[name] = text(shape).lower()
            custom_pattern(name, custom[name])
    return custom


def _check_sense(rules: Rules, written: Mapping[str, object]) -> None:
    """An option that was changed but can have no effect is a mistake worth naming."""
    needs = (
        ("burn_cards", rules.penalty == "burn", 'penalty = "burn"'),
        ("burn_face_up", rules.penalty in ("burn", "give"), 'penalty = "burn"'),
        ("slap_in_piles", rules.slap_in == "limited", 'slap_in = "limited"'),
        ("strikes", rules.has_slaps, "a pattern to slap"),
        ("balance", rules.has_slaps, "a pattern to slap"),
    )
    for key, met, need in needs:
        if key in written and getattr(rules, key) != getattr(Rules, key) and not met:
            raise RatscrewError(f"{key} needs {need}. Add that, or remove {key}.")
    if not rules.in_force and not rules.challenges:
        raise RatscrewError(
            "with no patterns and challenges = false, nothing wins a pile. "
            "Add a pattern, or set challenges = true."
        )
