"""What is shown between the rounds of a show."""

from collections.abc import Collection
from typing import NamedTuple

from ratscrew.controller.views.cast import Cast, face_of
from ratscrew.controller.views.play import pile_view
from ratscrew.controller.views.show import sides_view
from ratscrew.controller.views.show_rules import poster, teach
from ratscrew.controller.views.view import (
    Climber,
    Mood,
    Poster,
    SeatView,
    Sides,
    Standings,
    Tug,
    View,
)
from ratscrew.controller.words import show as words
from ratscrew.engine.game.teams import team_number
from ratscrew.engine.rules.cards import DECK
from ratscrew.engine.rules.rounds import Twist
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.show.standings import order, ranks
from ratscrew.engine.show.stars import STARTING_STARS, hands_needed, places
from ratscrew.engine.show.starts import finale_decks
from ratscrew.engine.show.state import Show
from ratscrew.engine.translation import _


class RoundResult(NamedTuple):
    """`seat` won it alone. Otherwise the announcer says what is `spoken`."""

    headline: str
    seat: int | None = None
    spoken: str = ""


def round_result(show: Show, cast: Cast) -> RoundResult:
    """Of the round that has just been played."""
    played = show.played[-1]
    firsts = [key for key, place in places(played.stars, played.rat_stars).items() if place == 1]
    seats = [seat for seat, key in show.players.items() if key in firsts]
    if show.round.twist == Twist.TOGETHER:
        sentence = _(words.RAT_BEATEN if firsts else words.RAT_WINS)
        return RoundResult(sentence, spoken=sentence)
    sides = [number for number, side in enumerate(show.teams, 1) if set(side) & set(seats)]
    if show.round.twist == Twist.TEAMS and len(sides) == 1:
        return RoundResult(words.team_won(sides[0]), spoken=_(words.TEAM_WINS))
    if len(seats) == 1:
        return RoundResult(words.round_won(cast.name(seats[0])), seats[0])
    return RoundResult(words.round_shared(), spoken=_(words.SCORES))


def standings_view(
    show: Show, cast: Cast, t_ns: int, resting: Collection[int], choosers: Collection[int]
) -> View:
    """A tap by one of the `choosers` sits the next round out, or takes that back."""
    seat_of = {player.key: seat for seat, player in cast.players.items()}
    earlier, rank_of = len(show.played) - 1, ranks(show, seat_of)
    before = order(show, seat_of, earlier)
    rows = tuple(
        Climber(
            face_of(cast.players[seat_of[key]], seat_of[key]),
            show.points(key, earlier),
            show.points(key),
            before.index(key),
            rank_of[key],
            words.resting_tag() if seat_of[key] in resting else "",
        )
        for key in order(show, seat_of)
    )
    result = round_result(show, cast)
    scores = ", ".join(f"{row.face.name} {row.points}" for row in rows)
    return View(
        result.headline,
        words.finale_hint() if show.is_finale else "",
        result.seat,
        Standings(rows, t_ns),
        Mood.GOOD,
        status=words.round_of(len(show.played), show.length),
        hint=words.standings_hint(may_sit_out=bool(choosers)),
        spoken=f"{result.headline} {scores}",
    )


def _seats(show: Show, cast: Cast, resting: Collection[int]) -> tuple[SeatView, ...]:
    stars = show.progress.stars if show.progress else {}
    cards = finale_decks(len(show.players)) * len(DECK) // len(show.players)
    return tuple(
        SeatView(
            seat,
            cast.name(seat),
            words.resting_tag() if seat in resting else "",
            cards if show.is_finale else None,
            dim=seat in resting,
            character=cast.character(seat),
            team=team_number(show.teams, seat),
            points=None if show.is_finale else stars.get(seat, STARTING_STARS),
        )
        for seat in sorted(show.players)
    )


def _sides(show: Show, cast: Cast, resting: Collection[int]) -> Sides:
    teams = tuple(tuple(seat for seat in side if seat not in resting) for side in show.teams)
    return sides_view(teams, show.round.twist, cast)


def _aside(show: Show, cast: Cast, resting: Collection[int]) -> Poster | Sides | Tug | None:
    """As the round will begin with, so that the screen can draw its art in good time."""
    if show.round.twist == Twist.TOGETHER:
        needed = hands_needed(len(show.players) - len(resting))
        return Tug(STARTING_STARS, STARTING_STARS, 0, needed)
    if show.teams:
        return _sides(show, cast, resting)
    return None if show.is_finale else poster(show, 0, 0)


def teaching_view(
    show: Show, cast: Cast, resting: Collection[int], since_ns: int, now_ns: int
) -> View:
    title, sentence = words.title(show.round), words.sentence(show.round)
    status = words.round_of(len(show.played) + 1, show.length)
    return View(
        title,
        sentence,
        centre=teach(show, since_ns, now_ns),
        seats=_seats(show, cast, resting),
        status=status,
        spoken=f"{status}: {title}. {sentence}",
        coming=pile_view((), 0, Rules()),
        aside=_aside(show, cast, resting),
    )


def choosing_view(
    show: Show, cast: Cast, resting: Collection[int], choosers: Collection[int]
) -> View:
    headline, detail = words.pick_sides(is_a_duel=show.round.twist == Twist.DUEL)
    seats = _seats(show, cast, resting)
    return View(
        headline,
        detail,
        centre=_sides(show, cast, resting),
        seats=tuple(
            s._replace(tap=words.change_sides()) if s.seat in choosers else s for s in seats
        ),
        status=words.round_of(len(show.played) + 1, show.length),
        spoken=f"{headline} {detail}",
    )
