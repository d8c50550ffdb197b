"""The referee's state, as a view and as lamps. Live refereeing and replays share it."""

from collections.abc import Mapping
from dataclasses import replace

from ratscrew.controller.outputs.view import SeatView, View
from ratscrew.controller.scenes import shows
from ratscrew.controller.scenes.lobby import examples
from ratscrew.controller.scenes.play_view import finish_rows
from ratscrew.controller.words.events import call_words, cost
from ratscrew.engine.events import Penalty
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.units import NEVER, clock_face, plural, span


def referee_lamps(referee: Referee, now_ns: int) -> frozenset[int]:
    if now_ns < referee.open_until_ns:
        return frozenset({referee.races[-1].hands[0].seat})
    if referee.rung_ns is not None:
        return shows.bell(referee.start.seats, now_ns - referee.rung_ns)
    return frozenset()


def race_view(referee: Referee, race: Race) -> View:
    name, slaps = referee.start.name, race.slaps(NEVER)
    first = slaps[0]
    headline, detail = f"{name(first.seat)} was first", "The only hand"
    if first.dead_heat:
        headline, detail = "Dead heat!", f"{name(first.seat)} wins the toss"
    elif len(slaps) > 1:
        detail = f"by {span(slaps[1].margin_ns or 0)}"
    if false := referee.called_false(race):
        detail = f"Called false: {', '.join(map(name, false))}"
    return View(headline, detail, first.seat, finish_rows(race, referee.start))


def referee_view(referee: Referee, now_ns: int, wins: Mapping[int, int]) -> View:
    start, rules = referee.start, referee.rules
    view = View("Ready: slap your button", "Play with your own cards", centre=examples(rules))
    slapped_ns = -NEVER
    if referee.races:
        view, slapped_ns = race_view(referee, referee.races[-1]), referee.races[-1].hands[0].t_ns
    said_ns = slapped_ns
    if (said := referee.said) and said.t_ns > slapped_ns:
        said_ns = said.t_ns
        if isinstance(said, Penalty):
            who = start.name(said.seat)
            headline, detail = f"False slap, {who}!", f"{who} {cost(said, start)}"
        else:
            headline, _, detail = call_words(said, start).partition(": ")
        view = replace(view, headline=headline, detail=detail, about=said.seat)
    if referee.rung_ns is not None and referee.rung_ns > said_ns:
        detail = "The biggest stack wins. Name the winner in the menu"
        view = replace(view, headline="Time is up!", detail=detail, about=None)
    return replace(
        view,
        seats=tuple(_seat(referee, seat, wins.get(seat, 0)) for seat in start.seats),
        status=f"Referee · {rules.name} rules",
        clock=clock_face(referee.left_ns(now_ns)) if rules.clock_ns else "",
    )


def _seat(referee: Referee, seat: int, wins: int) -> SeatView:
    out, strikes, fouls = referee.is_out(seat), referee.strikes(seat), referee.fouls(seat)
    tags = ["out"] if out else ["sits out"] * referee.sits_out(seat)
    tags += [plural(strikes, "strike")] if strikes and not tags else []
    tags += [plural(fouls, "foul")] if fouls else []
    tags += [plural(wins, "win")] if wins else []
    return SeatView(seat, referee.start.name(seat), tag=", ".join(tags) or "ready", dim=out)
