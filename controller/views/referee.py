"""The referee's state, as a view and as lamps. Live refereeing and replays share it."""

from collections.abc import Collection, Iterator, Sequence

from ratscrew.controller.views import lamp_shows
from ratscrew.controller.views.cast import Cast
from ratscrew.controller.views.play import examples, is_uncertain, last_seconds
from ratscrew.controller.views.view import Mood, Races, Row, Rows, SeatView, View
from ratscrew.controller.words import notices
from ratscrew.controller.words import referee as words
from ratscrew.controller.words.calls import call_parts
from ratscrew.controller.words.gestures import hints
from ratscrew.engine.events import Call, CallKind, Slap, Verdict
from ratscrew.engine.game.referee import Referee
from ratscrew.engine.game.refereed_race import RefereedRace
from ratscrew.engine.timing.buttons import Doubt
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.units import MS, NEVER, clock_face


def referee_lamps(referee: Referee, now_ns: int, calm: bool = False) -> frozenset[int]:
    race = referee.races[-1] if now_ns < referee.open_until_ns else None
    penalty = referee.penalty
    is_the_latest = penalty and not (race and race.hands[0].t_ns > penalty.t_ns)
    if penalty and is_the_latest and now_ns - penalty.t_ns < lamp_shows.PENALTY_NS:
        return lamp_shows.penalty(penalty.seat, now_ns - penalty.t_ns, calm)
    if race:
        if not (leader := race.leader(now_ns)):
            return lamp_shows.DARK
        tied = [slap.seat for slap in race.slaps()[1:] if slap.margin_ns == 0]
        return lamp_shows.first_hand(leader, tied, now_ns - race.hands[0].ranked_ns, calm)
    if referee.rung_ns is not None:
        since_ns = now_ns - (referee.late_ns or referee.rung_ns)  # a late slap rings it again
        return lamp_shows.bell(referee.start.seats, since_ns, calm)
    return lamp_shows.DARK


def race_rows(
    referee: Referee, cast: Cast, race: RefereedRace, doubts: Sequence[Doubt], title: str = ""
) -> Rows:
    """The photo finish. Each later group has a heading, and margins of its own."""
    first, *later = race.groups()
    false = referee.called_false(race)
    rows = list(_group_rows(first.slaps(), cast, false, is_first=True))
    for group in later:
        after_ns = group.hands[0].ranked_ns - first.hands[0].ranked_ns
        rows.append(Row(words.later_group(after_ns), is_heading=True))
        rows += _group_rows(group.slaps(), cast, false, is_first=False)
    title = words.doubted() if is_uncertain(race, doubts) else title
    return Rows(tuple(rows), max(5, len(rows)), title)


def _group_rows(slaps: list[Slap], cast: Cast, false: list[int], is_first: bool) -> Iterator[Row]:
    """A bar is shorter by its hand's margin."""
    longest_ns = max([100 * MS, *(slap.margin_ns or 0 for slap in slaps)])
    for slap in slaps:
        yield Row(
            cast.name(slap.seat),
            words.place(slap, slap.seat in false, is_first),
            slap.seat,
            1 - 0.8 * (slap.margin_ns or 0) / longest_ns,
            is_first and slap.verdict == Verdict.WON and slap.seat not in false,
        )


def _races_view(
    referee: Referee, cast: Cast, races: list[RefereedRace], doubts: Sequence[Doubt]
) -> View:
    last = races[-1]
    headline, detail = words.race(last.slaps(), referee.called_false(last), cast.name)
    spoken = ""
    if group := last.later_contest():
        detail = spoken = words.in_a_later_group(group.slaps(), cast.name)
    if is_uncertain(last, doubts):
        detail = notices.uncertain()
    titled = zip(reversed(races), words.race_titles(), strict=False)
    centre = Races(tuple(race_rows(referee, cast, race, doubts, title) for race, title in titled))
    return View(headline, detail, last.hands[0].seat, centre, Mood.GOOD, spoken=spoken)


def _call_view(referee: Referee, cast: Cast, call: Call) -> View:
    if penalty := referee.penalty:
        headline, detail = words.charged(call, penalty, referee, cast.name)
        return View(headline, detail, call.seat, mood=Mood.BAD)
    headline, detail = call_parts(call, referee.rules, cast.name)
    if call.kind == CallKind.FOUL:
        detail = hints(detail, words.only_a_warning())
    return View(headline, detail, call.seat)


def referee_view(
    referee: Referee,
    cast: Cast,
    now_ns: int,
    doubts: Sequence[Doubt] = (),
    holds: Collection[Press] = (),
) -> View:
    """It tells of the latest of a race, a call and the bell. `holds` are not shown as hands."""
    start, rules = referee.start, referee.rules
    races = [race.without(holds) for race in referee.races[-4:]]
    races = [race for race in races if race.leader(now_ns)]  # once its head starts have run
    view, told_ns = View(*words.ready(referee.waiting), centre=examples(rules)), -NEVER
    if races:
        view, told_ns = _races_view(referee, cast, races, doubts), races[-1].hands[0].t_ns
    centre = view.centre
    if (call := referee.last_call) and call.t_ns > told_ns:
        view, told_ns = _call_view(referee, cast, call), call.t_ns
    if referee.rung_ns is not None and (referee.late_ns or referee.rung_ns) > told_ns:
        view = View(*words.time_up())
    is_anyone_in = not all(map(referee.is_out, referee.players))
    if not is_anyone_in:
        view = view._replace(detail=words.all_out())
    left_ns, wins = referee.left_ns(now_ns), dict(enumerate(start.wins, 1))
    seats = (
        SeatView(s, cast.name(s), words.tag(referee, s, wins.get(s, 0)), dim=referee.is_out(s))
        for s in start.seats
    )
    return view._replace(
        centre=centre,
        seats=tuple(seats),
        status=words.status(referee),
        clock=clock_face(left_ns) if rules.clock_ns else "",
        last_seconds=last_seconds(left_ns),
        armed=now_ns >= referee.open_until_ns and is_anyone_in and not referee.is_time_up,
    )
