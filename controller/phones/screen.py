"""What the table shows, for a phone that lies on it. Only the kinds named here ever get through."""

from collections.abc import Iterator

from ratscrew.controller.phones.parts import Child, Node, node, section, token
from ratscrew.controller.phones.phone import Sight
from ratscrew.controller.scenes.attract import Demo
from ratscrew.controller.views.view import (
    Ballot,
    Bracket,
    Face,
    HeatView,
    MenuView,
    Podium,
    Races,
    Row,
    Rows,
    Standings,
    Story,
)
from ratscrew.controller.words.menu import ticked
from ratscrew.controller.words.screen import armed
from ratscrew.engine.translation import _


def _colour(sight: Sight, seat: int | None) -> str:
    return sight.state.setup.table.seat(seat).colour if seat else ""


def banner(sight: Sight) -> Node:
    """The top of every page. The clock is outside the part that a screen reader announces."""
    view = sight.view
    if sight.has_cards_in_play:
        headline, detail = _("A game is on"), _("Eyes on the table!")
        if isinstance(sight.scene, Demo):
            headline, detail = _("Egyptian Rat Screw"), view.hint
        return node("div", node("div", node("h1", headline), node("p", detail), role="status"))
    words = node(
        "div",
        node("h1", view.headline),
        view.detail and node("p", view.detail),
        view.hold and node("p.alarm", view.hold.text),
        view.notice and node("p.alarm", view.notice),
        role="status",
    )
    light = None
    if view.armed is not None:
        light = node("span.armed" if view.armed else "span.wait", armed(view.armed))
    corner = node("div.corner", light, view.clock and node("span", view.clock))
    return node("div", words, corner, data_colour=_colour(sight, view.about))


def rows(sight: Sight, listed: tuple[Row, ...]) -> Node:
    def line(row: Row) -> Node:
        if row.is_heading:
            return node("li.heading", row.label)
        has_a_token = row.seat or row.character
        return node(
            "li.chosen" if row.chosen else "li",
            token(row.character, _colour(sight, row.seat)) if has_a_token else None,
            node("span.label", node("bdi", row.label), row.under and node("small", row.under)),
            node("span", row.value),
        )

    return node("ol.rows", *map(line, listed))


def _row(face: Face, value: str = "", under: str = "", chosen: bool = False) -> Row:
    return Row(face.name, value, face.seat, chosen=chosen, under=under, character=face.character)


def bracket_parts(sight: Sight, bracket: Bracket) -> Iterator[Node]:
    def heat(view: HeatView) -> Node:
        places = tuple(
            _row(face, _("won") if at == view.winner else "", chosen=at == view.winner)
            if face
            else Row(_("Still to be won"))
            for at, face in enumerate(view.places)
        )
        mark = _("Next") if view.is_next else _("Goes through") if len(places) == 1 else ""
        return node("div.heat", mark and node("h3", mark), rows(sight, places))

    for number, heats in enumerate(bracket.rounds, 1):
        is_final = number == len(bracket.rounds)
        title = _("The final") if is_final else _("Round {number}").format(number=number)
        yield section(title, *map(heat, heats))


def centre(sight: Sight) -> Iterator[Child]:
    match None if sight.has_cards_in_play else sight.view.centre:
        case Rows(listed, _slots, title):
            yield section(title, rows(sight, listed))
        case Races(races):
            yield from (section(race.title, rows(sight, race.rows)) for race in races)
        case Podium(places):
            yield rows(sight, places)
        case Bracket() as bracket:
            yield from bracket_parts(sight, bracket)
        case Standings(climbers):
            yield rows(sight, tuple(_row(c.face, str(c.points), c.note) for c in climbers))
        case Story(mentions):
            told = (_row(face, m.title, m.line) for m in mentions for face in m.faces)
            yield rows(sight, tuple(told))
        case Ballot(tiles):
            votes = (Row(t.label, "●" * len(t.voters), chosen=t.leading) for t in tiles)
            yield rows(sight, tuple(votes))
        case MenuView(options):
            choices = (
                Row(c.label, ticked(c.ticked) or c.value, c.seat, chosen=c.chosen, under=c.how)
                for c in options
            )
            yield rows(sight, tuple(choices))


def seats(sight: Sight) -> Node | None:
    if sight.has_cards_in_play or not sight.view.seats:
        return None
    listed = (
        Row(seat.name, seat.tap, seat.seat, under=seat.tag, character=seat.character)
        for seat in sight.view.seats
    )
    return section(_("Seats"), rows(sight, tuple(listed)))
