"""What is said during a dealt game."""

from collections.abc import Sequence

from ratscrew.controller.words.events import cost
from ratscrew.controller.words.gestures import hints
from ratscrew.controller.words.rules import a_challenger, capital, no_pattern
from ratscrew.engine.events import Claim, Penalty, Pile, Slap, Start
from ratscrew.engine.game.game import Game
from ratscrew.engine.rules.patterns import Pattern
from ratscrew.engine.rules.rules import Rules, SlapIn
from ratscrew.engine.units import plural, span

PAUSED, GET_READY, TIE_BREAK, SLOW_MOTION = "Paused", "Get ready!", "tie-break", "Slow motion"
BREAK = "Taking a break"
UNTOUCHED = "No one has pressed for two minutes"
TOO_FEW = "Waiting for players. Press your button to come back"
RESUMED = "Back where you left off"
COMING_BACK = "The cards are coming back"
PAUSED_HINT = hints("Tap: carry on", "Hold: menu")
DEMO, DEMO_HINT = "DEMO", "Press any button to play!"
REPLAY_HINT = hints("Replay", "Space: pause", "Right: next game", "Esc: quit")
DEAD_HEAT, FALSE = "dead heat", "false!"


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def hint(rules: Rules, host_key: str | None) -> str:
    pause = f"{host_key}: pause" if host_key else "Hold 5 s, then tap: pause"
    return hints("Tap: slap" if rules.has_slaps else "", pause)


def in_force(rules: Rules) -> str:
    names = " · ".join(pattern.name for pattern in rules.in_force)
    return f"Slap: {names}" if names else "No slapping"


def flips(name: str, first: bool = False) -> str:
    return f"{name} flips{' first' if first else ''}"


def your_flip(name: str) -> str:
    return f"{name}, turn your card!"


def challenge(challenger: str, payer: str | None, rules: Rules) -> tuple[str, str]:
    if not payer:
        return f"{challenger}'s challenge holds!", "No flips left"
    return f"{challenger} challenges {payer}!", f"{payer} needs {a_challenger(rules)}"


def flips_left(count: int) -> str:
    return f"{plural(count, 'flip')} left"


def false_slap_parts(penalty: Penalty, start: Start) -> tuple[str, str]:
    who = start.name(penalty.seat)
    return f"False slap, {who}!", f"{who} {cost(penalty, start)}"


def false_slap(penalty: Penalty, count: int, start: Start) -> tuple[str, str]:
    headline, detail = false_slap_parts(penalty, start)
    headline = f"{count} false slaps!" if count > 1 else headline
    return headline, f"{capital(no_pattern(start.rules))} there: {detail}"


def margin(slaps: Sequence[Slap], start: Start) -> str:
    """Who was second, and by how much."""
    first = slaps[0]
    if len(slaps) == 1:
        return "the only hand" if first.reaction_ns is None else f"in {span(first.reaction_ns)}"
    second = start.name(slaps[1].seat)
    if first.dead_heat:
        return f"a dead heat with {second}, won on the toss"
    helped = ", with a head start" if first.handicap_ms < slaps[1].handicap_ms else ""
    return f"{span(slaps[1].margin_ns or 0)} ahead of {second}{helped}"


def pile_won(
    slaps: Sequence[Slap], made: Sequence[Pattern], cards: int, start: Start
) -> tuple[str, str]:
    what = capital(" and ".join(pattern.name for pattern in made[:2])) or "Any card will do"
    return (
        f"{start.name(slaps[0].seat)} wins {plural(cards, 'card')}!",
        f"{what}, {margin(slaps, start)}",
    )


def pile_taken(pile: Pile, start: Start) -> tuple[str, str]:
    why = "Challenge won" if pile.reason == Claim.CHALLENGE else "No one else can play on"
    return f"{start.name(pile.seat)} takes {plural(pile.cards, 'card')}", why


def comeback(name: str) -> str:
    return f"COMEBACK! {name} is back!"


def next_game(name: str) -> str:
    return f"{name}, you are in the next game"


def tag(game: Game, seat: int) -> str:
    position, rules = game.position, game.rules
    empty, paid = not position.stacks[seat], game.paid.get(seat)
    waited = rules.slap_in_piles + 1 - position.waited[seat]
    handicaps = game.handicaps_ms
    head_start = max(handicaps.values(), default=0) - handicaps.get(seat, 0)
    tags = {
        "away": seat in position.away,
        "out": seat in position.out,
        f"lost {paid.cards if paid else 0}": position.pile and paid and paid.cards,
        "sits out": seat in position.sitting_out,
        "locked out": seat in position.locked,
        "skips": seat in position.skipping,
        f"{plural(waited, 'pile')} left": empty and rules.slap_in == SlapIn.LIMITED,
        "slap any card!": empty and rules.slap_in == SlapIn.ANY_CARD,
        "slap back in!": empty and rules.slap_in == SlapIn.ALWAYS,
        plural(position.strikes[seat], "strike"): rules.strikes and position.strikes[seat],
        f"{head_start / 1000:.1f} s head start": head_start >= 50,
    }
    return next((words for words, true in tags.items() if true), "")
