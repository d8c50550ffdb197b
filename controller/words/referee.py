"""What the referee says."""

from collections.abc import Sequence

from ratscrew.controller.words.evening import win_count
from ratscrew.controller.words.events import cost
from ratscrew.controller.words.gestures import for_the_host, hints, menu
from ratscrew.controller.words.numbers import span
from ratscrew.controller.words.pauses import Reason, in_words
from ratscrew.controller.words.people import Names
from ratscrew.controller.words.play import dead_heat, margin, strike_count
from ratscrew.controller.words.rules import capital, rules_name
from ratscrew.engine.events import Call, CallKind, Penalty, Slap, Verdict
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.records.resume import Leftover
from ratscrew.engine.translation import _, ngettext


def ready(clock_waits: bool) -> tuple[str, str]:
    detail = _("Play with your own cards")
    if clock_waits:
        detail = _("Shuffle and deal. The clock starts with the first slap")
    return _("Ready: slap your button"), detail


def time_up() -> tuple[str, str]:
    return _("Time is up!"), _("The biggest stack wins. Name the winner in the menu")


def won(name: str) -> tuple[str, str]:
    return _("{name} wins!").format(name=name), _("Shuffle and deal for the next game")


def race_titles() -> tuple[str, str]:
    return _("The last slap"), _("The one before")


def doubted() -> str:
    return _("Uncertain")


def resume() -> str:
    return _("resume")


def false_slap_by(name: str) -> str:
    return _("false slap by {name}").format(name=name)


def cut_short(leftover: Leftover) -> str:
    if leftover.game:
        return _("A game was cut short. Hold 5 s, then tap, to resume it")
    return _("The last evening is not finished. Hold 5 s, then tap, to resume it")


def hint(accused: str | None, host_key: str | None, has_a_small_button: bool) -> str:
    held = _("Hold it: false slap by {name}").format(name=accused) if accused else ""
    if host_key:
        return hints(for_the_host(menu(), host_key), held, _("?: ruling"))
    if has_a_small_button:
        return hints(_("Small button: menu"), held)
    tapped = _("Hold 5 s, then tap: false slap by {name}").format(name=accused) if accused else ""
    return hints(tapped, _("Hold 5 s, then hold again: menu"))


def called_already() -> str:
    return _("already called")


def all_out() -> str:
    return _("Everyone is out. Name the winner in the menu, or undo")


def not_won(name: str) -> tuple[str, str]:
    return _("Undone"), _("{name} has not won. The game goes on").format(name=name)


def charged(call: Call, penalty: Penalty, referee: Referee, name: Names) -> tuple[str, str]:
    headline = _("Foul, {name}!") if call.kind == CallKind.FOUL else _("False slap, {name}!")
    detail = cost(penalty, referee.start, name)
    if referee.calls.standing[-1].lets_all_back:
        detail = _("No one is left to slap, so all may slap again")
    return headline.format(name=name(penalty.seat)), detail


def only_a_warning() -> str:
    return _("A warning: nothing to pay")


def later_group(after_ns: int) -> str:
    return _("{time} later").format(time=span(after_ns))


def in_a_later_group(slaps: Sequence[Slap], name: Names) -> str:
    sentence = _("In a later group, {name} was {time} ahead of {other}")
    if slaps[0].dead_heat:
        sentence = _("In a later group, {name} won the toss against {other}")
    time = span(slaps[1].margin_ns or 0)
    return sentence.format(name=name(slaps[0].seat), time=time, other=name(slaps[1].seat))


def status(referee: Referee) -> str:
    rules = _("Referee · {rules} rules").format(rules=rules_name(referee.rules))
    is_stopped = referee.rules.clock_ns and referee.paused_ns is not None and not referee.waiting
    return hints(rules, in_words(Reason.CLOCK_STOPPED) if is_stopped else "")


def race(slaps: Sequence[Slap], false: list[int], name: Names) -> tuple[str, str]:
    first = name(slaps[0].seat)
    called = _("Called false: {names}").format(names=", ".join(map(name, false))) if false else ""
    if slaps[0].dead_heat:
        return _("Dead heat!"), called or _("{name} wins the toss").format(name=first)
    return _("{name} was first").format(name=first), called or capital(margin(slaps, name))


def place(slap: Slap, false: bool, in_the_first_group: bool) -> str:
    if false:
        return _("false")
    if slap.margin_ns:
        return f"+{span(slap.margin_ns)}"
    if slap.dead_heat:
        return _("won toss") if slap.verdict == Verdict.WON else dead_heat()
    return _("first") if in_the_first_group else ""


def tag(referee: Referee, seat: int, wins: int) -> str:
    parts = []
    if referee.is_out(seat):
        parts.append(_("out"))
    elif referee.sits_out(seat):
        parts.append(_("sits out"))
    elif strikes := referee.strikes(seat):
        parts.append(strike_count(strikes))
    if fouls := referee.fouls(seat):
        parts.append(ngettext("{count} foul", "{count} fouls", fouls).format(count=fouls))
    if wins:
        parts.append(win_count(wins))
    return ", ".join(parts)
