"""A round of the show in play, as a view. Live shows, the demo and replays share it."""

from collections.abc import Sequence

from ratscrew.controller.views.cast import Cast, face_of
from ratscrew.controller.views.play import Pace, is_uncertain, play_view
from ratscrew.controller.views.show_rules import poster
from ratscrew.controller.views.view import (
    Face,
    Mood,
    PileView,
    Poster,
    SeatView,
    Side,
    Sides,
    Tug,
    View,
)
from ratscrew.controller.words import show as words
from ratscrew.controller.words.play import margin
from ratscrew.controller.words.rules import capital
from ratscrew.engine.events import Penalty
from ratscrew.engine.game.game import Game
from ratscrew.engine.game.teams import Teams, team_number
from ratscrew.engine.rules.cards import JOKER
from ratscrew.engine.rules.rounds import Twist
from ratscrew.engine.rules.rules import Cost
from ratscrew.engine.show import stars
from ratscrew.engine.show.game import ShowGame
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.timing.buttons import Doubt
from ratscrew.engine.units import MS

PHOTO_FINISH_NS = 8 * MS  # head starts make most races close, and slow motion should be a treat


def game_view(
    game: Game, cast: Cast, now_ns: int, pace: Pace, doubts: Sequence[Doubt] = ()
) -> View:
    """Of any dealt game, whether or not it is a round of a show."""
    if isinstance(game, ShowGame):
        return round_view(game, cast, now_ns, pace, doubts)
    return play_view(game, cast, now_ns, pace, doubts)


def round_view(
    game: ShowGame, cast: Cast, now_ns: int, pace: Pace, doubts: Sequence[Doubt] = ()
) -> View:
    """Like any game's, it says nothing of whether the pile is slappable."""
    show, view = game.show, play_view(game, cast, now_ns, pace, doubts)
    view = view._replace(status=words.round_of(len(show.played) + 1, show.length))
    if game.is_over and view.mood != Mood.GOOD:
        view = view._replace(headline=words.time_up(), detail="", about=None, mood=Mood.PLAIN)
    pile = view.centre
    assert isinstance(pile, PileView)
    if pile.slow and not _was_a_photo_finish(game):
        pile = pile._replace(slow=None)
    if game.twist == Twist.FINALE:
        return view._replace(centre=pile)
    # A lost star floats up from its seat, so no card need travel under the pile.
    travels = tuple(travel for travel in pile.travels if not travel.under)
    is_dark = game.twist == Twist.DARK and view.mood != Mood.GOOD
    return _told(view, game, now_ns, cast, doubts)._replace(
        centre=pile._replace(travels=travels, dark=is_dark),
        seats=tuple(starred(seat, game) for seat in view.seats),
        aside=aside(game, now_ns, cast),
    )


def _race(game: ShowGame) -> Race | None:
    """For the pile that is being won."""
    return game.race or (game.taken.race if game.taken and not game.position.pile else None)


def _was_a_photo_finish(game: ShowGame) -> bool:
    race = _race(game)
    if not race or game.twist == Twist.TOGETHER:
        return False
    return race.hands[1].ranked_ns - race.hands[0].ranked_ns < PHOTO_FINISH_NS


def _told(view: View, game: ShowGame, now_ns: int, cast: Cast, doubts: Sequence[Doubt]) -> View:
    if view.mood == Mood.GOOD and (race := _race(game)):
        if not is_uncertain(race, doubts):  # a round's pattern needs no naming
            view = view._replace(
                detail=capital(margin(race.shown(now_ns) or race.slaps(), cast.name))
            )
        return _pile_won(view, game, now_ns, cast, race.hands[0].seat)
    if view.mood == Mood.BAD and (penalty := game.penalty) and penalty.t_ns >= game.flipped_ns:
        is_a_trap = game.position.face_up[-1:] == [JOKER]
        headline = words.not_that_one(cast.name(penalty.seat), is_a_trap)
        return view._replace(headline=headline, detail=_price(penalty, game))
    if game.is_over or game.hand_on_pile:
        return view
    row = game.show.round
    title, sentence = words.title(row), words.sentence(row)
    return view._replace(headline=title, detail=sentence, about=None, mood=Mood.PLAIN)


def _pile_won(view: View, game: ShowGame, now_ns: int, cast: Cast, first: int) -> View:
    position, name = game.position, cast.name(first)
    if game.twist == Twist.TOGETHER:
        missing = stars.hands_needed(len(position.present)) - _hands(game, now_ns)
        waiting = game.race and missing > 0
        headline = words.more_hands(missing) if waiting else words.all_hands(missing <= 0)
        mood = Mood.GOOD if missing <= 0 else Mood.PLAIN
        return view._replace(headline=headline, detail="", about=None, mood=mood)
    if game.twist == Twist.TEAMS:
        team = team_number(position.sides, first) or 1
        return view._replace(headline=words.scores_for(name, team))
    gains = {} if game.race or not game.gains else game.gains.stars
    worth = stars.jackpot(position.piles) if game.twist == Twist.JACKPOT else stars.FIRST_HAND
    view = view._replace(headline=words.wins_stars(name, max(gains.values(), default=worth)))
    payers = [cast.name(seat) for seat, gain in gains.items() if gain < 0]
    return view._replace(detail=words.last_hands(payers)) if payers else view


def _price(penalty: Penalty, game: ShowGame) -> str:
    if game.twist == Twist.TOGETHER:
        return words.star_for_the_rat()
    if penalty.kind == Cost.LOCK_OUT:
        return words.frozen(game.rules.lock_out_flips)
    return words.stars_lost(penalty.cards)


def _hands(game: ShowGame, now_ns: int) -> int:
    """The good hands on the pile that is being won. Head starts do not matter here."""
    race = _race(game)
    return sum(hand.t_ns <= now_ns for hand in race.hands) if race else 0


def starred(view: SeatView, game: ShowGame) -> SeatView:
    """A seat with its stars in place of a stack."""
    seat, position = view.seat, game.position
    changes = []
    if game.gains and (gain := game.gains.stars.get(seat)):
        changes.append((gain, game.gains.t_ns))
    if (paid := game.paid.get(seat)) and paid.cards:
        changes.append((-paid.cards, paid.t_ns))
    tag = "" if seat in game.paid else view.tag
    if seat in position.away:
        tag = words.come_back_tag()
    elif seat in position.locked:
        tag = words.frozen_tag()
    elif game.bets(seat):
        tag = words.betting_tag()
    return view._replace(
        cards=None,
        points=position.stars[seat],
        gain=max(changes, key=lambda change: change[1], default=None),
        leads=seat == position.leader(),
        low=False,
        tag=tag,
        team=team_number(position.sides, seat),
    )


def aside(game: ShowGame, now_ns: int, cast: Cast) -> Poster | Sides | Tug:
    position = game.position
    if game.twist == Twist.TOGETHER:
        ours = max(position.stars[seat] for seat in position.present)
        needed = stars.hands_needed(len(position.present))
        return Tug(ours, position.rat_stars, min(needed, _hands(game, now_ns)), needed)
    if position.sides:
        sides = tuple(tuple(s for s in side if s not in position.away) for side in position.sides)
        scores = [position.stars[side[0]] for side in position.sides]
        return sides_view(sides, game.twist, cast, scores)
    shown = len(position.face_up) or (len(game.taken.face_up) if game.taken else 0)
    return poster(game.show, position.piles, shown)


def sides_view(
    teams: Teams, twist: Twist, cast: Cast, scores: Sequence[int | None] = (None, None)
) -> Sides:
    def side(seats: tuple[int, ...], score: int | None) -> Side:
        faces: tuple[Face, ...] = tuple(face_of(cast.players[seat], seat) for seat in seats)
        if twist == Twist.DUEL and faces:
            return Side(faces[1:], score, faces[0])
        return Side(faces, score)

    return Sides(*map(side, teams, scores))
