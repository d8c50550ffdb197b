"""What shall we play? Each tap moves that player's face on to the next way."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from ratscrew.controller.hosting.intents import Entered, Intent, MenuClosed, Tapped
from ratscrew.controller.hosting.requests import Choose
from ratscrew.controller.hosting.resuming import resume
from ratscrew.controller.hosting.seating import join
from ratscrew.controller.hosting.state import State
from ratscrew.controller.hosting.where import (
    Home,
    ToDoor,
    ToEntries,
    ToLesson,
    ToLobby,
    ToShow,
    ToShowVote,
)
from ratscrew.controller.inputs.inbox import Click
from ratscrew.controller.menus.page import OpenMenu
from ratscrew.controller.menus.table import language_page
from ratscrew.controller.scenes.between_games import BetweenGames, main_menu, menu_hint
from ratscrew.controller.scenes.scene import Ask, Asks
from ratscrew.controller.views.cast import face_of, seated_players
from ratscrew.controller.views.seats import seated_views
from ratscrew.controller.views.sounds import Effect, Music, Say, Sound, Topic
from ratscrew.controller.views.view import Ballot, Icon, Tile, View
from ratscrew.controller.words import door as words
from ratscrew.controller.words.gestures import tap_for
from ratscrew.controller.words.language import languages
from ratscrew.engine.evening.state import Role
from ratscrew.engine.events import Mode
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.timing.lines import HOST
from ratscrew.engine.translation import N_, _
from ratscrew.engine.units import SECOND

FIRST_LOOK_NS = 8 * SECOND
AFTER_A_TAP_NS, AGREED_NS = 5 * SECOND, 3 * SECOND
LONGEST_NS = 30 * SECOND


class Way(NamedTuple):
    """`begin` is also given the line of someone who chose it."""

    icon: Icon
    label: str
    note: str
    topic: Topic | None
    begin: Callable[[State, int], Iterable[Ask]]


def _refereeing(state: State, line: int) -> Asks:
    yield Choose(lambda settings: replace(settings, mode=Mode.REFEREE), is_saved=False)
    yield Home()


CARRY_ON = Way(
    Icon.CARRY_ON,
    N_("Carry on"),
    N_("Go back to where you left off"),
    Topic.WAY_CARRY_ON,
    lambda state, line: resume(state, state.leftover) if state.leftover else (),
)
SHOW = Way(
    Icon.SHOW,
    N_("The show"),
    N_("Short rounds, and nobody is out"),
    Topic.WAY_SHOW,
    lambda state, line: [ToShow() if line == HOST else ToShowVote()],
)
CLASSIC = Way(
    Icon.CLASSIC,
    N_("Classic"),
    N_("Slap the patterns, and win the most cards"),
    Topic.WAY_CLASSIC,
    lambda state, line: [ToLobby()],
)
LESSON = Way(
    Icon.LESSON,
    N_("Learn"),
    N_("How to play, in under a minute"),
    Topic.WAY_LESSON,
    lambda state, line: [ToLesson()],
)
REAL_CARDS = Way(
    Icon.REAL_CARDS,
    N_("Real cards"),
    N_("You deal, and the table says who was first"),
    Topic.WAY_REAL_CARDS,
    _refereeing,
)
KNOCKOUT = Way(
    Icon.KNOCKOUT,
    N_("Knockout"),
    N_("Heats and a final, for more players than buttons"),
    Topic.WAY_KNOCKOUT,
    lambda state, line: [ToEntries()],
)
LANGUAGE = Way(
    Icon.LANGUAGE, N_("Language"), "", None, lambda state, line: [OpenMenu(line, language_page)]
)
MENU = Way(
    Icon.MENU,
    N_("Menu"),
    N_("Rules, names, sound and switching off"),
    None,
    lambda state, line: [main_menu(line)],
)
WAYS = (SHOW, CLASSIC, LESSON, REAL_CARDS, KNOCKOUT, LANGUAGE, MENU)


def ways_on_offer(state: State) -> list[Way]:
    """The first is what happens if no one taps."""
    ways = [way for way in WAYS if way is not LANGUAGE or len(languages()) > 1]
    if state.leftover:
        ways.insert(0 if state.expects_to_carry_on else -1, CARRY_ON)
    return ways


class Vote(BetweenGames):
    first_look_ns = FIRST_LOOK_NS

    def __init__(self, state: State, after_lesson: bool) -> None:
        super().__init__(state)
        players = seated_players(state.evening).values()
        has_played = state.evening.dealt or any(p.role == Role.NAMED for p in players)
        self._offers_lesson = not (has_played or state.expects_to_carry_on or after_lesson)
        self._begin(state)

    def _begin(self, state: State) -> None:
        self._ways = self._on_offer(state)
        self._votes: dict[int, Way] = {}  # by seat
        self._closes_ns = state.now_ns + LONGEST_NS
        self.wait.set(state.now_ns, self.first_look_ns)

    def _on_offer(self, state: State) -> list[Way]:
        return ways_on_offer(state)

    def _question(self) -> tuple[str, str]:
        return words.what_to_play()

    def _next_way(self, seat: int) -> Way:
        if seat not in self._votes:
            return self._ways[0]
        return self._ways[(self._ways.index(self._votes[seat]) + 1) % len(self._ways)]

    @property
    def _leading(self) -> Way:
        """Only those who tap are counted. A tie goes to the earlier way."""
        counts = Counter(self._votes.values())
        return max(self._ways, key=lambda way: counts[way])

    def take(self, state: State, intent: Intent) -> Asks:
        match intent:
            case Entered():
                yield Music.DOOR
                yield from self._explain(self._leading)
                if self._offers_lesson:
                    yield Say(Topic.OFFER_LESSON)
            case Tapped(seat) if seat not in state.evening.seated:
                self.wait.at_least(state.now_ns, AFTER_A_TAP_NS)
                yield from join(state, seat)
            case Tapped(seat):
                yield from self._vote(state, seat)
            case Click(int(choice), False) if choice < len(self._ways):
                yield from self._ways[choice].begin(state, HOST)
            case MenuClosed():
                self._begin(state)
            case _:
                yield from super().take(state, intent)

    def _vote(self, state: State, seat: int) -> Asks:
        led, way = self._leading, self._next_way(seat)
        self._votes[seat] = way
        is_agreed = all(self._votes.get(each) is way for each in state.evening.seated)
        wait_ns = AGREED_NS if is_agreed else AFTER_A_TAP_NS
        self.wait.set(state.now_ns, min(wait_ns, max(0, self._closes_ns - state.now_ns)))
        yield Sound(Effect.TICK)
        if self._leading is not led:
            yield from self._explain(self._leading)

    def _explain(self, way: Way) -> Asks:
        if way.topic:
            yield Say(way.topic)

    def tick(self, state: State, slaps: Reading) -> Asks:
        if not state.evening.seated and not state.menu_is_open:
            yield ToDoor()
        elif self.wait.is_over(state):
            way = self._leading
            line = next((seat for seat, vote in self._votes.items() if vote is way), HOST)
            self._begin(state)
            yield Sound(Effect.CHOSEN)
            yield from way.begin(state, line)

    def lamps(self, state: State) -> frozenset[int]:
        return frozenset(state.evening.seated)

    def view(self, state: State) -> View:
        players, leading = seated_players(state.evening), self._leading

        def tile(way: Way) -> Tile:
            voters = (
                face_of(p, seat) for seat, p in players.items() if self._votes.get(seat) is way
            )
            note = " · ".join(languages().values()) if way is LANGUAGE else _(way.note)
            flag = words.new_here() if way is LESSON and self._offers_lesson else ""
            return Tile(way.icon, _(way.label), note, tuple(voters), way is leading, flag)

        def tap(seat: int) -> str:
            """The way's name alone would be read as the vote that was cast."""
            return tap_for(_(self._next_way(seat).label))

        seats = seated_views(players, state.evening.standing, state.kit.key_labels, tap)
        headline, detail = self._question()
        return View(
            headline,
            detail,
            centre=Ballot(tuple(map(tile, self._ways))),
            seats=tuple(seats),
            hint=menu_hint(state),
            countdown=self.wait.bar(state),
            spoken=f"{headline} {detail}: {_(leading.label)}",
        )
