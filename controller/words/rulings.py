"""A ruling in plain words."""

from ratscrew.controller.files.toml import toml_value
from ratscrew.controller.words.rules import capital, no_pattern
from ratscrew.engine.rules.cards import spell
from ratscrew.engine.rules.patterns import Cards
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.rules.ruling import NearMiss, Ruling


def answer(ruling: Ruling) -> str:
    if ruling.patterns:
        return "Slappable"
    return "It depends on the suits" if ruling.if_suits else "Not slappable"


def _near(miss: NearMiss) -> str:
    needs = f"{miss.option} = {toml_value(miss.value)}" if miss.option else ""
    needs = needs or f"{miss.pattern.name}, which is off"
    cards = capital(miss.pattern.description)
    return f"{cards}{',' if ',' in cards else ''} counts only with {needs}"


def near_miss(ruling: Ruling) -> str:
    if ruling.covered:
        return f"The {ruling.covered[0].name} was covered by the last card"
    return _near(ruling.near[0]) if ruling.near else ""


def reason(ruling: Ruling, cards: Cards, rules: Rules) -> str:
    if ruling.patterns:
        return "; ".join(
            f"{p.name}: {spell(cards[i] for i in p.places(cards))}, {p.description}"
            for p in ruling.patterns
        )
    if ruling.if_suits:
        return f"give the suits to rule on {' or '.join(p.name for p in ruling.if_suits)}"
    plain = f"the last card makes {no_pattern(rules)}"
    plain = plain if rules.in_force else f"the {rules.name} rules have no patterns"
    hints = [near_miss(ruling._replace(near=())), near_miss(ruling._replace(covered=()))]
    return ". ".join(filter(None, [plain, *hints]))
