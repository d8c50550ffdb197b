"""Events in plain words, for the screen and the terminal alike."""

from ratscrew.engine.events import (
    Bell,
    Call,
    End,
    Event,
    Fault,
    Flip,
    Out,
    Pause,
    Penalty,
    Pile,
    Resume,
    Slap,
    Start,
)
from ratscrew.engine.rules.explain import penalty_cost
from ratscrew.engine.timing.buttons import HOST
from ratscrew.engine.units import plural, span

ENDINGS = {
    "all-cards": "with every card",
    "last-holder": "as the last one with cards",
    "clock": "with the biggest stack at the bell",
    "named": "by the table's word",
}


def cost(penalty: Penalty, start: Start) -> str:
    """Completes a sentence that begins with the seat's name."""
    if penalty.kind == "out":
        return f"is out after {plural(penalty.strikes, 'strike')}"
    if start.mode == "referee":
        words = f"must {penalty_cost(start.rules)}"
    elif penalty.kind == "burn":
        words = f"burns {plural(penalty.cards, 'card')}" + " face up" * start.rules.burn_face_up
    elif penalty.to:
        words = f"gives a card to {start.name(penalty.to)}"
    else:
        words = "sits out the next pattern" if penalty.kind == "sit-out" else "misses a turn"
    limit = start.rules.strikes
    return f"{words} (strike {penalty.strikes} of {limit})" if limit else words


def margin(slap: Slap) -> str:
    if slap.margin_ns:
        return f"+{span(slap.margin_ns)}"
    if slap.dead_heat:
        return "won toss" if slap.verdict == "won" else "dead heat"
    return "first"


def _slap(slap: Slap, name: str) -> str:
    handicap = f" (handicap {slap.handicap_ms} ms)" if slap.handicap_ms else ""
    if slap.verdict == "won":
        after = "" if slap.reaction_ns is None else f", {span(slap.reaction_ns)} after the flip"
        return (
            f"{name} is first{after}{', on the toss after a dead heat' * slap.dead_heat}{handicap}"
        )
    if slap.verdict == "beaten":
        if slap.margin_ns == 0:
            return f"{name} is in a dead heat, and loses the toss{handicap}"
        by = f" by {span(slap.margin_ns)}" if slap.margin_ns else ""
        return f"{name} is beaten{by}{handicap}"
    return {
        "false": f"False slap by {name}",
        "late": f"{name} is just too late, at no cost",
        "ignored": f"{name}'s press is ignored",
    }[slap.verdict]


def call_words(call: Call, start: Start) -> str:
    name = start.name(call.seat) if call.seat else ""
    return {
        "false-slap": f"False slap by {name}",
        "foul": f"Foul by {name}: {call.detail}",
        "pardon": f"{name} may slap again",
        "undo": f"Undone: {call.detail}",
        "withdraw": f"{name}'s last press was a hold, not a slap",
    }.get(call.kind, call.detail)


def describe(event: Event, start: Start) -> str:
    match event:
        case Start():
            what = "Refereeing" if event.mode == "referee" else "New game"
            names = ", ".join(f"{seat} {event.name(seat)}" for seat in event.seats)
            return f"{'Resumed game' if event.carried else what}, {event.rules.name} rules: {names}"
        case Flip():
            return f"{start.name(event.seat)} flips {event.card}"
        case Slap():
            return _slap(event, start.name(event.seat))
        case Penalty():
            return f"{start.name(event.seat)} {cost(event, start)}"
        case Out():
            return f"{start.name(event.seat)} is out"
        case Pile():
            stacks = " ".join(
                str(count) for s, count in enumerate(event.counts, 1) if s in start.seats
            )
            return f"{start.name(event.seat)} takes the pile ({event.reason}). Stacks: {stacks}"
        case Bell():
            return "The bell: time is up"
        case Pause():
            return f"Paused: {event.reason}" if event.reason else "Paused"
        case Resume():
            return "Play goes on"
        case Call():
            return call_words(event, start)
        case Fault():
            where = f"Seat {event.seat}" if event.seat not in (None, HOST) else "Fault"
            return f"{where}: {event.detail}"
        case End():
            if event.winner:
                return f"{start.name(event.winner)} wins {ENDINGS.get(event.reason, '')}".strip()
            return "A draw: the game would never end" if event.reason == "endless" else "Stopped"
