"""Events in plain words, for the screen and the terminal alike."""

from ratscrew.controller.words.rules import penalty_cost
from ratscrew.engine.events import (
    Bell,
    Call,
    CallKind,
    Change,
    End,
    Ending,
    Event,
    Fault,
    Finish,
    Flip,
    Mode,
    OldCall,
    Out,
    Pause,
    Penalty,
    Pile,
    Resume,
    Seating,
    Slap,
    Start,
    Verdict,
)
from ratscrew.engine.rules.rules import Cost
from ratscrew.engine.units import plural, span

ENDINGS = {
    Ending.ALL_CARDS: "with every card",
    Ending.LAST_HOLDER: "as the last one with cards",
    Ending.CLOCK: "with the biggest stack at the bell",
    Ending.NAMED: "by the table's word",
}
CHANGES = {
    Change.JOIN: "joins, and can slap in",
    Change.AWAY: "steps away",
    Change.BACK: "is back",
    Change.REMOVED: "leaves the game",
}


def cost(penalty: Penalty, start: Start) -> str:
    """Completes a sentence that begins with the seat's name."""
    rules, cards = start.rules, plural(penalty.cards, "card")
    if penalty.kind == Cost.OUT:
        return f"is out after {plural(penalty.strikes, 'strike')}"
    burn = f"burns {cards}{' face up' if rules.burn_face_up else ''}"
    words = {
        Cost.BURN: burn if penalty.cards else "waits for the next card",
        Cost.GIVE: f"gives a card to {start.name(penalty.to or penalty.seat)}",
        Cost.PAY_ALL: f"pays {cards}, one to each player",
        Cost.SIT_OUT: "sits out the next pattern",
        Cost.LOCK_OUT: f"is locked out for {plural(rules.lock_out_flips, 'flip')}",
        Cost.SKIP_TURN: "misses a turn",
    }[penalty.kind]
    words = f"must {penalty_cost(rules)}" if start.mode == Mode.REFEREE else words
    return f"{words} (strike {penalty.strikes} of {rules.strikes})" if rules.strikes else words


def _slap(slap: Slap, name: str) -> str:
    given = f" (giving a head start of {slap.handicap_ms} ms)" if slap.handicap_ms else ""
    after = "" if slap.reaction_ns is None else f", {span(slap.reaction_ns)} after the flip"
    toss = ", on the toss after a dead heat" if slap.dead_heat else ""
    beaten = f"is beaten by {span(slap.margin_ns)}" if slap.margin_ns else "is beaten"
    beaten = "is in a dead heat, and loses the toss" if slap.margin_ns == 0 else beaten
    return {
        Verdict.WON: f"{name} is first{after}{toss}{given}",
        Verdict.BEATEN: f"{name} {beaten}{given}",
        Verdict.FALSE: f"False slap by {name}",
        Verdict.LATE: f"{name} is just too late, at no cost",
        Verdict.IGNORED: f"{name}'s press is ignored",
    }[slap.verdict]


def call_parts(call: Call | OldCall, start: Start) -> tuple[str, str]:
    """A headline, and its detail."""
    name = start.name(call.seat) if call.seat else ""
    return {
        CallKind.FALSE_SLAP: (f"False slap by {name}", ""),
        CallKind.FOUL: (f"Foul by {name}", call.detail),
        CallKind.PARDON: (f"{name} may slap again", ""),
        CallKind.UNDO: ("Undone", call.detail),
        CallKind.WITHDRAW: (f"{name}'s last press was a hold, not a slap", ""),
        CallKind.RULING: ("Ruling", call.detail),
    }[call.kind]


def call_words(call: Call | OldCall, start: Start) -> str:
    parts = filter(None, call_parts(call, start))
    return call.detail if call.kind == CallKind.RULING else ": ".join(parts)


def describe(event: Event, start: Start) -> str:
    match event:
        case Start():
            what = "Refereeing" if event.mode == Mode.REFEREE else "New game"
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
            counts = (str(n) for seat, n in enumerate(event.counts, 1) if seat in start.seats)
            name = start.name(event.seat)
            return f"{name} takes the pile ({event.reason}). Stacks: {' '.join(counts)}"
        case Bell():
            return "The bell: time is up"
        case Pause():
            return f"Paused: {event.reason}" if event.reason else "Paused"
        case Resume():
            return "Play goes on"
        case Call():
            return call_words(event, start)
        case Seating():
            return f"{event.name or start.name(event.seat)} {CHANGES[event.change]}"
        case Fault():
            return f"{f'Seat {event.seat}' if event.seat else 'Fault'}: {event.detail}"
        case Finish():
            return "The evening is finished"
        case End():
            if event.winner:
                return f"{start.name(event.winner)} wins {ENDINGS.get(event.reason, '')}".strip()
            endless = event.reason == Ending.ENDLESS
            return "A draw: the game would never end" if endless else "Stopped"
