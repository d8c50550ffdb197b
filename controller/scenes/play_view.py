"""A game in progress, as a view and as lamps. Live games, the demo and replays share it."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.controller.outputs.view import PileView, Row, Rows, SeatView, View
from ratscrew.controller.scenes import shows
from ratscrew.controller.words.events import cost, margin
from ratscrew.engine.events import Start
from ratscrew.engine.game.dealer import AFTER_PILE, AFTER_SLAP
from ratscrew.engine.game.game import OVER, Game, Taken
from ratscrew.engine.game.position import FLIPS_OWED
from ratscrew.engine.rules.cards import Card
from ratscrew.engine.rules.explain import no_pattern
from ratscrew.engine.rules.patterns import Pattern
from ratscrew.engine.rules.rules import Rules
from ratscrew.engine.timing.arbiter import Race
from ratscrew.engine.units import MS, NEVER, clock_face, plural, span

PENALTY_SHOWN_NS = 1500 * MS


def finish_rows(race: Race, start: Start, until_ns: int = NEVER) -> Rows:
    """The photo finish. A bar is shorter by its hand's margin."""
    slaps = race.slaps(until_ns)
    longest_ns = max([100 * MS, *(slap.margin_ns or 0 for slap in slaps)])
    rows = []
    for slap in slaps:
        value = margin(slap)
        if value == "first" and slap.reaction_ns is not None:
            value = span(slap.reaction_ns)
        handicap = f" (+{slap.handicap_ms})" if slap.handicap_ms else ""
        bar = 1 - 0.8 * (slap.margin_ns or 0) / longest_ns
        label = start.name(slap.seat)
        rows.append(Row(label, value, slap.seat, bar, slap.verdict == "won", handicap.strip()))
    return Rows(tuple(rows), max(5, len(rows)))


def pile_view(
    face_up: Sequence[Card], size: int, rules: Rules, made: Sequence[Pattern] = ()
) -> PileView:
    """Enough of the pile to see any pattern in force. `made` are marked."""
    shown = max([3, *(p.size for p in rules.in_force)])
    hidden, reads_bottom = max(0, len(face_up) - shown), any(p.reads_bottom for p in rules.in_force)
    bottom, depth = face_up[0] if hidden and reads_bottom else None, shown - 1 + 1.5 * reads_bottom
    marked = {max(-1, place - hidden) for p in made for place in p.places(face_up)}
    return PileView(tuple(face_up[hidden:]), size, depth, bottom, tuple(sorted(marked)))


def leader(play: Game, now_ns: int) -> int | None:
    """The first hand so far, once its handicap has run."""
    first = play.race.hands[0] if play.race else None
    return first.seat if first and first.ranked_ns <= now_ns else None


def play_lamps(play: Game, now_ns: int) -> frozenset[int]:
    if seat := leader(play, now_ns):
        return frozenset({seat})
    if play.taken and not play.position.pile and play.paused_ns is None:
        return shows.pile_won(play.taken.pile.seat, now_ns - play.taken.pile.t_ns)
    return frozenset()


def play_view(play: Game, now_ns: int) -> View:
    game, rules = play.position, play.rules
    if (seat := leader(play, now_ns)) and play.race:
        view = _won(play, seat, game.face_up, len(game.pile), game.patterns, play.race, now_ns + 1)
    elif game.pile:
        view = _beat(play, now_ns)
    elif play.taken:
        view = _collecting(play, play.taken, now_ns)
    else:
        first = game.next_flipper() or game.turn
        view = View(f"{play.start.name(first)} flips first", about=first, centre=PileView(()))
    names = " · ".join(pattern.name for pattern in rules.in_force)
    left_ns = rules.clock_ns - play.elapsed_ns(now_ns)
    clock = "tie-break" if play.overtime and play.phase is not OVER else clock_face(left_ns)
    return replace(
        view,
        seats=seat_views(play),
        status=f"Slap: {names}" if names else "No slapping",
        clock=clock if rules.clock_ns else "",
    )


def seat_views(play: Game) -> tuple[SeatView, ...]:
    game, rules = play.position, play.rules
    flipper, seats = None if play.race else game.next_flipper(), []
    for seat, stack in game.stacks.items():
        tags = []
        if seat in game.out:
            tags = ["out"]
        elif game.pile and seat in play.paid and play.paid[seat].cards:
            tags = [f"lost {play.paid[seat].cards}"]
        elif seat in game.sitting_out:
            tags = ["sits out"]
        elif seat in game.skipping:
            tags = ["skips"]
        elif not stack and rules.slap_in == "limited":
            tags = [f"{plural(rules.slap_in_piles + 1 - game.waited[seat], 'pile')} left"]
        elif not stack and rules.slap_in != "never":
            tags = ["slap any card!" if rules.slap_in == "any-card" else "slap back in!"]
        elif seat == flipper:
            tags = ["next"]
        if rules.strikes and game.strikes[seat] and seat not in game.out:
            tags.append(plural(game.strikes[seat], "strike"))
        if handicap_ms := play.handicaps_ms.get(seat):
            tags.append(f"+{handicap_ms} ms")
        name, tag = play.start.name(seat), ", ".join(tags)
        seats.append(
            SeatView(
                seat,
                name,
                str(len(stack)),
                tag,
                seat == flipper,
                seat in game.out,
                seat in play.start.bots,
            )
        )
    return tuple(seats)


def _beat(play: Game, now_ns: int) -> View:
    """Nothing here may depend on whether the pile is slappable."""
    game, name = play.position, play.start.name
    centre = pile_view(game.face_up, len(game.pile), play.rules)
    view = View(f"{name(game.flipper)} flips", about=game.flipper)
    if game.challenger:
        demanded = next(FLIPS_OWED[c.rank] for c in reversed(game.face_up) if c.rank in FLIPS_OWED)
        centre = replace(centre, owed=(game.owed, demanded))
        payer = game.next_flipper()
        detail = f"{name(payer)} needs an Ace, King, Queen or Jack" if payer else "No flips left"
        view = View(f"{name(game.challenger)} challenges!", detail, game.challenger)
    penalty = play.penalty
    if penalty and (
        penalty.t_ns >= play.flipped_ns
        or (not penalty.cards and now_ns - penalty.t_ns < PENALTY_SHOWN_NS)
    ):
        who = name(penalty.seat)
        detail = f"That was {no_pattern(play.rules)}: {who} {cost(penalty, play.start)}"
        headline = f"{len(play.paid)} false slaps!" if len(play.paid) > 1 else f"False slap, {who}!"
        view = View(headline, detail, penalty.seat)
    return replace(view, centre=centre)


def _won(
    play: Game,
    seat: int,
    face_up: Sequence[Card],
    size: int,
    made: Sequence[Pattern],
    race: Race,
    until_ns: int,
) -> View:
    finish = finish_rows(race, play.start, until_ns)
    what = " and ".join(pattern.name for pattern in made).capitalize() or "Any card will do"
    toss = ", on the toss after a dead heat" if race.slaps(NEVER)[0].dead_heat else ""
    return View(
        f"{play.start.name(seat)} wins the pile!",
        f"{what}: {plural(size, 'card')}{toss}",
        seat,
        replace(pile_view(face_up, size, play.rules, made), finish=finish),
    )


def _collecting(play: Game, taken: Taken, now_ns: int) -> View:
    pile, name = taken.pile, play.start.name(taken.pile.seat)
    if taken.race:
        view = _won(play, pile.seat, taken.face_up, pile.cards, taken.patterns, taken.race, NEVER)
    else:
        why = "Challenge won" if pile.reason == "challenge" else "No one else can play on"
        centre = pile_view(taken.face_up, pile.cards, play.rules)
        view = View(
            f"{name} takes the pile", f"{why}: {plural(pile.cards, 'card')}", pile.seat, centre
        )
    if taken.comeback:
        view = replace(view, headline=f"COMEBACK! {name} is back in!")
    # The sweep fills the last third of the wait, leaving time to read what happened.
    wait_ns = (AFTER_SLAP if taken.race else AFTER_PILE) * play.rules.beat_ms * MS
    progress = min(1.0, round(3.3 * ((now_ns - pile.t_ns) / wait_ns - 0.65), 2))
    if progress > 0 and isinstance(view.centre, PileView):
        view = replace(view, centre=replace(view.centre, sweep=(pile.seat, progress)))
    return view
