"""A live round of the show. It is a game like any other, but for its dealer and its look."""

from ratscrew.controller.hosting.state import State
from ratscrew.controller.hosting.where import Next, ToShow, ToStandings, ToStory
from ratscrew.controller.scenes.game import GameScene
from ratscrew.controller.scenes.scene import Asks
from ratscrew.controller.views.cast import cast_of
from ratscrew.controller.views.commentary import News
from ratscrew.controller.views.show import starred
from ratscrew.controller.views.show_between import teaching_view
from ratscrew.controller.views.sounds import Say, Topic
from ratscrew.controller.views.view import View
from ratscrew.controller.words import show as words
from ratscrew.controller.words.pauses import Reason
from ratscrew.engine.events import End, Seating, Slap, Start
from ratscrew.engine.game.dealer import Dealer
from ratscrew.engine.rules.rounds import Twist
from ratscrew.engine.show.dealer import ShowDealer
from ratscrew.engine.show.game import ShowGame
from ratscrew.engine.show.starts import LAST_PILE_MS, TEACH_MS
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.units import MS, NEVER

PILES_TO_MISS = 3  # anyone may miss fewer than this
_ABOUT_A_RACE = (Topic.CLOSE, Topic.WHISKER, Topic.DEAD_HEAT, Topic.NEARLY, Topic.AT_LAST)


class RoundScene(GameScene):
    def __init__(self, state: State, start: Start) -> None:
        super().__init__(state, start)
        self._is_new = News()
        self._taught_until_ns = -NEVER

    @property
    def game(self) -> ShowGame:
        game = super().game
        assert isinstance(game, ShowGame)
        return game

    def _dealer_kind(self, start: Start) -> type[Dealer]:
        return ShowDealer

    def _follow_settings(self, state: State) -> None:
        """A round sets its own pace."""

    def _pause_if_resumed(self, state: State) -> Asks:
        """After a break of who knows how long, the round is taught again."""
        row = self.game.show.round
        if self.game.show.progress:
            self._taught_until_ns = state.now_ns + TEACH_MS * MS
            self._pauses.set(Reason.RESUMED, True, state.now_ns)
            self._pauses.set(Reason.RESUMED, False, state.now_ns)
            self._pauses.resume_ns = self._taught_until_ns
            yield Say(Topic.SENTENCE, words=(words.title(row), words.sentence(row)))

    def tick(self, state: State, slaps: Reading) -> Asks:
        for ask in super().tick(state, slaps):
            if isinstance(ask, Say) and self.game.twist == Twist.TOGETHER:
                yield from self._for_a_team(ask)
            else:
                yield ask
        game = self.game
        if self._is_new("flips", game.flips) and game.twist == Twist.COUNTING:
            yield Say(Topic.SENTENCE, words=(words.counted(len(game.position.face_up)),))

    def _for_a_team(self, say: Say) -> Asks:
        """Against the Rat it does not matter who was first."""
        if say.topic == Topic.FIRST:
            gains = self.game.gains
            yield Say(Topic.WELL_DONE if gains and gains.stars else Topic.TRY_AGAIN)
        elif say.topic not in _ABOUT_A_RACE:
            yield say

    @property
    def _leave_ns(self) -> int:
        return self._end.t_ns + LAST_PILE_MS * MS if self._end else NEVER

    def _after_the_game(self, end: End) -> Next:
        show = self.game.result()
        if show.is_over:
            return ToStory(show, self._cast, end.winner)
        return ToStandings(show, frozenset() if show.is_finale else self._absent())

    def _absent(self) -> frozenset[int]:
        """Whoever pressed nothing all round sits out the next, until they press.

        A stray key, or someone at the fridge, would otherwise let a team down or get the duel.
        """
        game, seats = self.game, self._start.seats
        pressed = {event.seat for event in self._events if isinstance(event, Slap | Seating)}
        here = set(game.position.present)
        if game.position.piles >= PILES_TO_MISS:
            here = {s for s in here if s in pressed or s in self._start.bots or game.bets(s)}
        is_enough = len(here) >= 2 and not here.issubset(self._start.bots)
        return frozenset(seats) - here if is_enough else frozenset()

    def _from_the_top(self, state: State) -> Next:
        return ToShow(self.game.show.is_short, self.game.show.easy)

    def _turned_away(self, name: str) -> str:
        return words.next_round(name)

    def view(self, state: State) -> View:
        game, view = self.game, super().view(state)
        if state.now_ns < self._taught_until_ns and not self._pauses.reason:
            cast = cast_of(state.evening, state.setup.table)
            return teaching_view(game.show, cast, game.position.away, self.began_ns, state.now_ns)
        if self._pauses.stopped and game.twist != Twist.FINALE:
            seats = tuple(starred(seat, game) for seat in view.seats)
            return view._replace(seats=seats)
        return view
