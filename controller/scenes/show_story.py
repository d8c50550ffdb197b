"""The end of a show: its champion, and its story. A tap here means "ready for another"."""

from ratscrew.controller.hosting.intents import Entered, Intent, Tapped
from ratscrew.controller.hosting.seating import join, remember_reactions
from ratscrew.controller.hosting.state import State
from ratscrew.controller.hosting.where import Home, Quit, ToDoor, ToShow
from ratscrew.controller.scenes.between_games import BetweenGames, menu_hint
from ratscrew.controller.scenes.scene import Asks
from ratscrew.controller.views import lamp_shows
from ratscrew.controller.views.cast import Cast
from ratscrew.controller.views.commentary import News
from ratscrew.controller.views.show_story import CHAPTER_NS, chapters, final_places
from ratscrew.controller.views.sounds import Effect, Music, Say, Sound, Topic
from ratscrew.controller.views.view import View
from ratscrew.controller.words import evening as words
from ratscrew.controller.words.gestures import hints
from ratscrew.controller.words.show import ready_count
from ratscrew.engine.evening.events import Placed, StoodUp
from ratscrew.engine.evening.state import Role
from ratscrew.engine.show.state import Show
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.units import MS, SECOND

NO_TAP_NS = 10 * SECOND  # after the story
AFTER_A_TAP_NS = 2500 * MS


class StoryScene(BetweenGames):
    """Only a table at which everyone is ready cuts the story short."""

    def __init__(self, state: State, show: Show, cast: Cast, champion: int | None) -> None:
        super().__init__(state)
        self._show, self._cast, self._champion = show, cast, champion
        self._chapters = chapters(show, cast, champion, state.evening, state.now_ns)
        self._ready: set[int] = set()
        self._is_new = News()
        self._is_the_last, self._runs_on = state.has_played_all, state.runs_unattended
        story_ns = CHAPTER_NS * len(self._chapters)
        self._told_ns = state.now_ns + story_ns
        self.wait.set(state.now_ns, story_ns + (NO_TAP_NS if self._asks_for_taps else 0))

    @property
    def _asks_for_taps(self) -> bool:
        return not self._is_the_last and not self._runs_on

    def _chapter_at(self, now_ns: int) -> int:
        """After the last, the champion again."""
        number = (now_ns - self.began_ns) // CHAPTER_NS
        return number if number < len(self._chapters) else 0

    def take(self, state: State, intent: Intent) -> Asks:
        match intent:
            case Entered():
                yield from self._celebrate(state)
            case Tapped(seat) if self._asks_for_taps and seat not in self._ready:
                yield from self._get_ready(state, seat)
            case _:
                yield from super().take(state, intent)

    def _celebrate(self, state: State) -> Asks:
        keys, places = self._show.players, final_places(self._show, self._champion)
        yield Placed(state.now_ns, {keys[seat]: place for seat, place in places.items()})
        for player in self._cast.players.values():
            latest = state.evening.player(player.key)
            if latest and latest.role == Role.NAMED:
                yield remember_reactions(latest)
        yield Sound(Effect.VICTORY)
        yield Music.CHAMPION
        if self._champion:
            yield Say(Topic.CHAMPION, self._cast.who(self._champion))

    def _get_ready(self, state: State, seat: int) -> Asks:
        self._ready.add(seat)
        left_ns = max(AFTER_A_TAP_NS, self._told_ns - state.now_ns)
        self.wait.set(state.now_ns, 0 if self._ready >= state.evening.seated.keys() else left_ns)
        if seat in state.evening.seated:
            yield Sound(Effect.TICK)
        else:
            yield from join(state, seat)

    def tick(self, state: State, slaps: Reading) -> Asks:
        number = self._chapter_at(state.now_ns)
        if self._is_new("chapter", number):
            yield Say(Topic.SENTENCE, words=(self._chapters[number].spoken,))
        if self._is_new("told", state.now_ns >= self._told_ns) and self._asks_for_taps:
            yield Say(Topic.ANOTHER_GO)
        if not self.wait.is_over(state):
            return
        if self._is_the_last:
            yield Quit()
        elif state.evening.champion:
            yield Home()
        elif self._ready or self._runs_on:
            yield ToShow(self._show.is_short, self._show.easy)
        else:
            yield StoodUp(state.now_ns)
            yield ToDoor()

    def lamps(self, state: State) -> frozenset[int]:
        if self._ready:
            return frozenset(self._ready)
        since_ns, seats = state.now_ns - self.began_ns, sorted(self._show.players)
        return lamp_shows.chase(self._champion, seats, since_ns, state.settings.calm)

    def view(self, state: State) -> View:
        view = self._chapters[self._chapter_at(state.now_ns)].view
        if not (self._asks_for_taps and state.takes_taps):
            return view
        count = ready_count(len(self._ready), len(state.evening.seated)) if self._ready else ""
        return view._replace(
            hint=hints(words.another_go(), count, menu_hint(state)),
            countdown=self.wait.bar(state) if self._ready else None,
        )
