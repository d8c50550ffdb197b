"""What live refereeing shows that a replay does not: the evening, the hints and the keys."""

from ratscrew.controller.hosting.state import State
from ratscrew.controller.views.cast import Cast
from ratscrew.controller.views.view import Mood, Row, Rows, View
from ratscrew.controller.words import gestures
from ratscrew.controller.words import referee as words
from ratscrew.controller.words.evening import win_count
from ratscrew.controller.words.pauses import Reason, in_words
from ratscrew.controller.words.people import shown_name
from ratscrew.engine.evening.state import Evening
from ratscrew.engine.events import Start
from ratscrew.engine.timing.lines import HOST

MOST_SCORES = 8


def before_the_first_slap(
    view: View, state: State, start: Start, cast: Cast, winner: int | None
) -> View:
    if winner:
        headline, detail = words.won(cast.name(winner))
        scores = _scores(state.evening, cast)
        return view._replace(
            headline=headline, detail=detail, about=winner, centre=scores, mood=Mood.GOOD
        )
    if named := start.overturns:
        headline, detail = words.not_won(cast.name(named.winner))
        return view._replace(headline=headline, detail=detail, spoken=detail)
    if state.leftover:
        offer = words.cut_short(state.leftover)
        return view._replace(detail=offer, spoken=offer)
    if start.carried:
        return view._replace(detail=in_words(Reason.RESUMED), spoken=in_words(Reason.RESUMED))
    return view


def _scores(evening: Evening, cast: Cast) -> Rows:
    score = evening.standing.match or evening.standing
    wins = [(key, count) for key, count in score.wins if count]
    most = max((count for _key, count in wins), default=0)
    rows = []
    for key, count in wins[:MOST_SCORES]:
        seat, player = evening.seat_of(key), evening.player(key)
        name = cast.name(seat) if seat else shown_name(player) if player else ""
        rows.append(Row(name, win_count(count), seat, count / most))
    return Rows(tuple(rows), max(5, len(rows)))


def at_the_table(
    view: View, state: State, cast: Cast, accused: int | None, has_a_small_button: bool
) -> View:
    kit, seats = state.kit, []
    for seat in view.seats:
        key = gestures.key(kit.key_labels[seat.seat]) if seat.seat in kit.key_labels else ""
        is_empty = seat.seat not in state.evening.seated
        seats.append(seat._replace(tag=seat.tag or key, dim=seat.dim or is_empty))
    name = cast.name(accused) if accused else None
    hint = words.hint(name, kit.key_labels.get(HOST), has_a_small_button)
    return view._replace(
        seats=tuple(seats),
        hint=hint,
        armed=view.armed and not state.menu_is_open and not kit.trouble,
    )
