"""A show's champion and its story, page by page."""

import math
from typing import NamedTuple

from ratscrew.controller.views.cast import Cast, face_of
from ratscrew.controller.views.results import STEPS, ranks
from ratscrew.controller.views.show_between import standings_view
from ratscrew.controller.views.view import Face, Mention, Mood, Podium, Row, Story, View
from ratscrew.controller.words import show as spoken
from ratscrew.controller.words import show_story as words
from ratscrew.engine.evening.state import Evening
from ratscrew.engine.show import story
from ratscrew.engine.show.standings import order
from ratscrew.engine.show.state import Show
from ratscrew.engine.translation import _
from ratscrew.engine.units import SECOND

CHAPTER_NS = 6 * SECOND
MENTIONS_A_PAGE = 6


class Chapter(NamedTuple):
    view: View
    spoken: str = ""


def final_places(show: Show, champion: int | None) -> dict[int, int]:
    """By seat, best first. The champion is first alone, even after a tie on points."""
    seat_of = {key: seat for seat, key in show.players.items()}
    best_first = [seat_of[key] for key in order(show, seat_of)]
    seats = sorted(best_first, key=lambda seat: seat != champion)
    places = ranks([(seat == champion, show.points(show.players[seat])) for seat in seats])
    return dict(zip(seats, places, strict=True))


def champion_view(show: Show, cast: Cast, champion: int | None, t_ns: int) -> View:
    places = final_places(show, champion)
    seats = list(places)[:STEPS]
    points = [show.points(show.players[seat]) for seat in seats]
    rows = tuple(
        Row(cast.name(seat), words.points(count), seat, character=cast.character(seat))
        for seat, count in zip(seats, points, strict=True)
    )
    headline = words.champion(cast.name(seats[0]))
    detail = words.won_on_a_tie() if points[0] == points[1] else ""
    podium = Podium(rows, tuple(places[seat] for seat in seats), t_ns)
    return View(headline, detail, seats[0], podium, Mood.GOOD, facing=seats[0], spoken=headline)


def chapters(
    show: Show, cast: Cast, champion: int | None, evening: Evening, t_ns: int
) -> list[Chapter]:
    """Each begins `CHAPTER_NS` after the one before. Those who have gone home are not left out."""
    cast = cast._replace(players={s: p for s, p in cast.players.items() if s in show.players})
    faces = {player.key: face_of(player) for player in evening.players}
    faces |= {
        key: face_of(cast.players[seat], seat)
        for seat, key in show.players.items()
        if seat in cast.players
    }
    keys = [key for key in show.players.values() if key in faces]
    pages = [(False, highlights)] if (highlights := _highlights(show, keys, faces)) else []
    personal = []
    for key, mention in story.mentions(show, keys).items():
        title, line = words.mention(mention, faces[mention.other].name if mention.other else "")
        personal.append(Mention((faces[key],), title, line))
    page_count = math.ceil(len(personal) / MENTIONS_A_PAGE)
    size = math.ceil(len(personal) / page_count)
    pages += [(True, personal[at : at + size]) for at in range(0, len(personal), size)]
    told = [Chapter(champion_view(show, cast, champion, t_ns))]
    if len(cast.players) > STEPS:
        scores = standings_view(show, cast, t_ns + CHAPTER_NS, (), ())
        scores = scores._replace(headline=words.final_standings(), about=None, hint="")
        told.append(Chapter(scores, _(spoken.SCORES)))
    for is_personal, mentions in pages:
        page = Story(tuple(mentions), t_ns + CHAPTER_NS * len(told))
        lines = (f"{each.faces[0].name}: {each.title}. {each.line}." for each in mentions)
        view = View(words.heading(is_personal), centre=page, mood=Mood.GOOD)
        said = _(spoken.FOR_EVERYONE if is_personal else spoken.STORY)
        told.append(Chapter(view._replace(spoken=" ".join(lines)), said))
    return told


def _highlights(show: Show, keys: list[str], faces: dict[str, Face]) -> list[Mention]:
    found = []
    race = show.closest
    if race and race.won in faces and race.lost in faces:
        won, lost = faces[race.won], faces[race.lost]
        title, line = words.closest_race(won.name, lost.name, race.margin_ns)
        found.append(Mention((won, lost), title, line))
    if climb := story.comeback(show, keys):
        face = faces[climb.key]
        found.append(Mention((face,), *words.comeback(face.name, climb)))
    return found
