"""What the referee says."""

from collections.abc import Sequence

from ratscrew.controller.words.evening import offer
from ratscrew.controller.words.gestures import hints
from ratscrew.controller.words.play import margin
from ratscrew.controller.words.rules import capital
from ratscrew.engine.events import Slap, Start, Verdict
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.records.resume import Leftover
from ratscrew.engine.units import plural, span

READY = "Ready: slap your button", "Play with your own cards"
WAITING = "Shuffle and deal. The clock starts with the first slap"
TIME_UP = "Time is up!", "The biggest stack wins. Name the winner in the menu"
NEXT_GAME = "This evening so far. The next game is on"
LAST, BEFORE = "The last slap", "The one before"
ARMED, NOT_ARMED = "ARMED", "WAIT"
DOUBTED = "Uncertain"
STOPPED, RESUME = "clock stopped", "resume"


def false_slap_by(name: str) -> str:
    return f"false slap by {name}"


def cut_short(leftover: Leftover) -> str:
    return f"{offer(leftover)} Hold 5 s, then tap, to resume it"


def hint(accused: str | None, host_key: str | None) -> str:
    if host_key:
        return hints(
            f"{host_key}: menu",
            f"Hold it: {false_slap_by(accused)}" if accused else "",
            "?: ruling",
        )
    return hints(
        f"Hold 5 s, then tap: {false_slap_by(accused)}" if accused else "",
        "Hold 5 s, then hold: menu",
    )


def status(referee: Referee) -> str:
    return f"Referee · {referee.rules.name} rules"


def race(slaps: Sequence[Slap], false: list[int], start: Start) -> tuple[str, str]:
    name = start.name(slaps[0].seat)
    called = f"Called false: {', '.join(map(start.name, false))}" if false else ""
    if slaps[0].dead_heat:
        return "Dead heat!", called or f"{name} wins the toss"
    return f"{name} was first", called or capital(margin(slaps, start))


def place(slap: Slap, false: bool) -> str:
    if false:
        return "false"
    if slap.margin_ns:
        return f"+{span(slap.margin_ns)}"
    if slap.dead_heat:
        return "won toss" if slap.verdict == Verdict.WON else "dead heat"
    return "first"


def tag(referee: Referee, seat: int, wins: int) -> str:
    strikes, fouls = referee.strikes(seat), referee.fouls(seat)
    state = "out" if referee.is_out(seat) else "sits out" if referee.sits_out(seat) else ""
    counts = {"strike": 0 if state else strikes, "foul": fouls, "win": wins}
    return ", ".join(filter(None, [state, *(plural(n, noun) for noun, n in counts.items() if n)]))


def wins(name: str | None) -> str:
    return f"{name} wins!"
