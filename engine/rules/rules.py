"""The options that tables disagree about, and the presets."""

from dataclasses import dataclass, replace
from functools import cached_property

from ratscrew.engine.rules.patterns import PATTERNS, Pattern, custom_pattern
from ratscrew.engine.units import SECOND


@dataclass(frozen=True)
class Rules:
    """The defaults are the `classic` game. `options.py` says what each may be."""

    name: str = "classic"
    patterns: tuple[str, ...] = ("double", "sandwich")
    challenges: bool = True
    penalty: str = "burn"
    burn_cards: int = 1
    burn_face_up: bool = False
    strikes: int = 0
    slap_in: str = "always"
    slap_in_piles: int = 3
    win: str = "all-cards"
    minutes: float = 0
    decks: int = 1
    jokers: int = 0
    beat_ms: int = 1000
    balance: bool = False
    custom_patterns: tuple[tuple[str, str], ...] = ()

    @cached_property
    def in_force(self) -> tuple[Pattern, ...]:
        custom = (custom_pattern(name, shape) for name, shape in self.custom_patterns)
        return (*(PATTERNS[name] for name in self.patterns), *custom)

    @cached_property
    def clock_ns(self) -> int:
        return round(self.minutes * 60 * SECOND)

    @cached_property
    def has_slaps(self) -> bool:
        return bool(self.in_force) or self.slap_in == "any-card"


_PARTY = Rules("party", minutes=5)
DEFAULT = "party"
PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        _PARTY,
        replace(_PARTY, name="family", beat_ms=1500, balance=True),
        Rules("strict", burn_cards=2, slap_in="never"),
        Rules(
            "three-strikes",
            patterns=("double", "sandwich", "top-bottom", "same-suit", "joker"),
            challenges=False,
            penalty="give",
            strikes=3,
            win="last-holder",
        ),
        replace(_PARTY, name="everything", patterns=tuple(PATTERNS), jokers=2),
        Rules("beggar-my-neighbour", patterns=(), slap_in="never", win="last-holder"),
    )
}
