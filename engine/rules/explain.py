"""Rules and rulings in plain words."""

from typing import NamedTuple

from ratscrew.engine.rules.cards import SUITS, Card, spell
from ratscrew.engine.rules.patterns import Cards, Pattern
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.units import plural


class Ruling(NamedTuple):
    """`if_suits` are patterns that the suits left out could still make."""

    patterns: tuple[Pattern, ...]
    if_suits: tuple[Pattern, ...]
    reason: str

    @property
    def answer(self) -> str:
        if self.patterns:
            return "Slappable"
        return "It depends on the suits" if self.if_suits else "Not slappable"


def judge(cards: Cards, rules: Rules) -> Ruling:
    """Rule on face-up cards, oldest first."""
    found = tuple(p for p in rules.in_force if p.matches(cards))
    guesses = [[Card(c.rank, c.suit or (s if c.rank else "")) for c in cards] for s in SUITS]
    maybe = tuple(p for p in rules.in_force if p not in found and any(map(p.matches, guesses)))
    if found:
        reason = "; ".join(
            f"{p.name}: {spell(cards[i] for i in p.places(cards))}, {p.description}" for p in found
        )
    elif maybe:
        reason = f"give the suits to rule on {' or '.join(p.name for p in maybe)}"
    elif rules.in_force:
        reason = f"the last card makes {no_pattern(rules)}"
    else:
        reason = f"the {rules.name} rules have no patterns"
    return Ruling(found, maybe, reason)


def no_pattern(rules: Rules) -> str:
    names = [pattern.name for pattern in rules.in_force]
    return "no " + " or ".join(names) if 0 < len(names) <= 3 else "no pattern"


def penalty_cost(rules: Rules) -> str:
    """Completes "A false slapper must ..."."""
    face = "up" if rules.burn_face_up else "down"
    return {
        "burn": f"put {plural(rules.burn_cards, 'card')} face {face} under the pile",
        "give": "give a card to whoever flipped last",
        "sit-out": "sit out the next slappable pile",
        "skip-turn": "miss a turn",
    }[rules.penalty]


def summary(rules: Rules) -> str:
    count = len(rules.in_force)
    names = " and ".join(p.name for p in rules.in_force) if count <= 2 else f"{count} patterns"
    parts = [
        names or "no slapping",
        plural(rules.minutes, "minute") if rules.minutes else "no clock",
        plural(rules.strikes, "strike") if rules.strikes else "",
        "no way back in" if rules.slap_in == "never" and count else "",
        "last holder wins" if rules.win == "last-holder" else "",
        "two decks" if rules.decks == 2 else "",
        plural(rules.jokers, "joker") if rules.jokers else "",
        "handicaps" if rules.balance else "",
    ]
    return ", ".join(filter(None, parts))


def explain(rules: Rules) -> list[str]:
    extra = f" and {plural(rules.jokers, 'joker')}" if rules.jokers else ""
    lines = [f"Play with {plural(rules.decks, 'deck')}{extra}. A card comes every "]
    lines[0] += f"{plural(rules.beat_ms / 1000, 'second')}."
    if rules.in_force:
        width = max(len(p.name) for p in rules.in_force)
        lines.append("The first to slap one of these takes the pile:")
        lines += [f"  {p.name:{width}}  {p.description}: {p.example}" for p in rules.in_force]
        lines.append(f"After a false slap you must {penalty_cost(rules)}.")
    else:
        lines.append("There are no patterns to slap.")
    if rules.strikes:
        lines.append(f"You are out after {plural(rules.strikes, 'false slap')}.")
    lines.append(
        "An Ace, King, Queen or Jack gives the next player 4, 3, 2 or 1 flips to find another. "
        "If none comes, whoever played it takes the pile."
        if rules.challenges
        else "There are no challenges: Aces and court cards are like any other."
    )
    comeback = {
        "always": "you can still slap back in",
        "limited": f"you have {plural(rules.slap_in_piles, 'more pile')} in which to slap back in",
        "never": "you are out",
        "any-card": "you win the pile by slapping any card that someone else flips",
    }
    lines.append(f"With no cards left, {comeback[rules.slap_in]}.")
    lines.append(
        "Win by holding every card, or by being the only one not out."
        if rules.win == "all-cards"
        else "Win by being the last one with cards."
    )
    if rules.minutes:
        lines.append(f"After {plural(rules.minutes, 'minute')}, the biggest stack wins.")
    if rules.balance:
        lines.append("Quick hands get a handicap, so that everyone has a chance.")
    return lines
