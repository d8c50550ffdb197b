"""Who won a game and what each did best. A tap here means "ready for another", and no more."""

from ratscrew.controller.hosting.bests import best_reaction_ms, keep_best_reaction
from ratscrew.controller.hosting.intents import Entered, Intent, MenuClosed, Tapped
from ratscrew.controller.hosting.seating import join, remember_reactions
from ratscrew.controller.hosting.state import State
from ratscrew.controller.hosting.where import Home, Quit, ToDoor, ToLobby
from ratscrew.controller.scenes.between_games import BetweenGames, menu_hint
from ratscrew.controller.scenes.scene import Asks
from ratscrew.controller.views import lamp_shows
from ratscrew.controller.views.cast import Cast, seated_players
from ratscrew.controller.views.results import (
    PAGE_NS,
    page_at,
    places_by_seat,
    practice_rows,
    result_view,
)
from ratscrew.controller.views.seats import in_order, seated_views
from ratscrew.controller.views.sounds import Effect, Music, Say, Sound, Topic
from ratscrew.controller.views.view import SeatView, View
from ratscrew.controller.words import evening as words
from ratscrew.controller.words.door import ready
from ratscrew.controller.words.gestures import hints
from ratscrew.engine.evening.events import Awarded, Placed, StoodUp
from ratscrew.engine.evening.state import Role
from ratscrew.engine.records.summary import Summary
from ratscrew.engine.timing.buttons import Reading
from ratscrew.engine.units import MS, SECOND

UNATTENDED_NS = 3 * SECOND
NO_TAP_NS = 20 * SECOND
AFTER_A_TAP_NS = 2500 * MS  # with the lobby's count, under 6 s
OFFER_NS = 4 * SECOND


class Result(BetweenGames):
    def __init__(self, state: State, summary: Summary, cast: Cast) -> None:
        super().__init__(state)
        self._summary, self._cast = summary, cast
        self._view, self._pages = result_view(summary, cast, state.now_ns)
        self._ready: set[int] = set()
        self._has_offered = False
        self._is_the_last, self._runs_on = state.has_played_all, state.runs_unattended
        self._begin_waiting(state)

    def _begin_waiting(self, state: State) -> None:
        self._ready.clear()
        if self._is_the_last or (self._runs_on and not _match_moves_on(state)):
            self.wait.set(state.now_ns, UNATTENDED_NS)
        elif _match_moves_on(state):
            self.wait.set(state.now_ns, PAGE_NS * len(self._pages))
        else:
            self.wait.set(state.now_ns, NO_TAP_NS)

    def take(self, state: State, intent: Intent) -> Asks:
        match intent:
            case Entered():
                yield from self._celebrate(state)
            case Tapped(seat) if not self._is_the_last and seat not in self._ready:
                yield from self._get_ready(state, seat)
            case MenuClosed():
                self._begin_waiting(state)
            case _:
                yield from super().take(state, intent)

    def _celebrate(self, state: State) -> Asks:
        summary, players = self._summary, self._cast.players
        awards = {players[s].key: award for s, award in summary.awards.items() if s in players}
        yield Awarded(state.now_ns, awards)
        places = {players[s].key: at for s, at in places_by_seat(summary).items() if s in players}
        yield Placed(state.now_ns, places)
        for _seat, player in sorted(players.items(), reverse=True):
            latest = state.evening.player(player.key)
            if latest and latest.role == Role.NAMED:
                yield remember_reactions(latest)
        people = [seat for seat, player in players.items() if player.role != Role.BOT]
        if len(people) == 1 and summary.start.rules.in_force and people[0] in summary.practice:
            yield from self._add_practice(state, people[0])
        yield Music.NONE
        yield Sound(Effect.VICTORY)
        winner = summary.end.winner
        yield Say(Topic.WINNER, self._cast.who(winner)) if winner else Say(Topic.DRAW)

    def _add_practice(self, state: State, seat: int) -> Asks:
        name, done = self._cast.players[seat].name, self._summary.practice[seat]
        best_ms, is_best = best_reaction_ms(state.people, name, done)
        self._pages.insert(1, practice_rows(self._cast.name(seat), done, best_ms, is_best))
        if is_best:
            yield keep_best_reaction(name, best_ms)

    def _get_ready(self, state: State, seat: int) -> Asks:
        evening = state.evening
        if _match_moves_on(state):
            self.wait.set(state.now_ns, 0)
            return
        if seat not in evening.seated:
            if state.setup.players is not None:
                return
            yield from join(state, seat)
        self._ready.add(seat)
        self.wait.set(state.now_ns, 0 if self._ready >= evening.seated.keys() else AFTER_A_TAP_NS)
        yield Sound(Effect.CHOSEN)

    def tick(self, state: State, slaps: Reading) -> Asks:
        is_waiting = not (self._is_the_last or self._runs_on or _match_moves_on(state))
        if is_waiting and not self._has_offered and state.now_ns - self.began_ns >= OFFER_NS:
            self._has_offered = True
            yield Music.DOOR
            yield Say(Topic.ANOTHER_GO)
        if not self.wait.is_over(state):
            return
        if self._is_the_last:
            yield Quit()
        elif _match_moves_on(state):
            yield Home()
        elif self._ready or self._runs_on:
            yield ToLobby()
        else:
            yield StoodUp(state.now_ns)
            yield ToDoor()

    def lamps(self, state: State) -> frozenset[int]:
        if self._ready:
            return frozenset(self._ready)
        winner, seats = self._summary.end.winner, self._summary.start.seats
        return lamp_shows.chase(winner, seats, state.now_ns - self.began_ns, state.settings.calm)

    def view(self, state: State) -> View:
        evening, standing = state.evening, state.evening.standing
        asks_for_taps = state.takes_taps and not self._is_the_last and not self._runs_on
        tap = words.go_on() if _match_moves_on(state) else ready()

        def dressed(view: SeatView) -> SeatView:
            player = self._cast.players.get(view.seat)
            wins = words.wins(standing, player.key) if player else ""
            may_tap = asks_for_taps and view.seat in evening.seated
            return view._replace(
                tag=" · ".join(part for part in (view.tag, wins) if part),
                tap=tap if may_tap and view.seat not in self._ready else "",
                ready=view.seat in self._ready,
            )

        played = {view.seat for view in self._view.seats}
        new = {seat: p for seat, p in seated_players(evening).items() if seat not in played}
        seats = [
            *map(dressed, self._view.seats),
            *seated_views(new, standing, {}, ready=self._ready),
        ]
        offer = words.tap_to_go_on() if _match_moves_on(state) else words.another_go()
        return self._view._replace(
            centre=page_at(self._pages, state.now_ns - self.began_ns),
            seats=in_order(seats),
            status=words.status(standing),
            hint=hints(offer, menu_hint(state)) if asks_for_taps else "",
            countdown=self.wait.bar(state) if self._ready else None,
            spoken=offer if asks_for_taps else "",
        )


def _match_moves_on(state: State) -> bool:
    """To its next heat, or to its champion."""
    return bool(state.evening.heat or state.evening.champion)
