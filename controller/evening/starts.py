"""The start of the next game, from who is there and what they have chosen."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.controller.files.settings import LEARNED
from ratscrew.controller.loop.stage import Stage
from ratscrew.controller.words.evening import bot_name
from ratscrew.engine.events import Mode, Start
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.simulate import new_game
from ratscrew.engine.records.resume import Leftover
from ratscrew.engine.timing.lines import SEATS


def bot_seats(stage: Stage) -> tuple[int, ...]:
    """Bots take the first free seats. One person alone always gets one."""
    free = [seat for seat in SEATS if seat not in stage.roster]
    wanted = max(stage.choices.settings.bots, len(stage.roster.seats) == 1)
    return tuple(free[: 0 if stage.score.heat else wanted])


def names(stage: Stage, bots: Sequence[int] = ()) -> tuple[str, ...]:
    strength = stage.choices.settings.strength
    return tuple(
        bot_name(strength, bots.index(seat)) if seat in bots else stage.roster.name(seat)
        for seat in SEATS
    )


def handicaps_by_hand(stage: Stage) -> dict[int, int]:
    from_file = {n: seat.handicap_ms for n, seat in enumerate(stage.setup.table.seats, 1)}
    chosen = enumerate(stage.choices.settings.handicaps_ms, 1)
    from_menu = {seat: ms for seat, ms in chosen if ms != LEARNED}
    return {seat: ms for seat, ms in (from_file | from_menu).items() if ms is not None}


def balance(stage: Stage, start: Start) -> Balance:
    by_hand = {s: ms for s, ms in handicaps_by_hand(stage).items() if s not in start.bots}
    return Balance(by_hand, dict(enumerate(start.learned_ms, 1)))


def next_game(stage: Stage) -> Start:
    bots, setup = bot_seats(stage), stage.setup
    seats = sorted({*stage.roster.seats, *bots})
    deal = setup.deal if setup.deal and seats == list(range(1, len(setup.deal) + 1)) else None
    start = new_game(stage.now_ns, stage.choices.rules, seats, stage.score.dealt, setup.seed, deal)
    return _so_far(stage, replace(start, bots=bots))


def next_refereed_game(stage: Stage) -> Start:
    seats, rules = stage.buttons[: stage.setup.players or None], stage.choices.referee_rules
    seed = stage.setup.seed + stage.score.dealt
    start = Start(stage.now_ns, Mode.REFEREE, rules, seats[0], (), seats, seed)
    start = _so_far(stage, replace(start, clock_waits=bool(rules.clock_ns)))
    given = balance(stage, start).handicaps_ms(seats)
    handicaps = tuple(given.get(seat, 0) for seat in SEATS[: seats[-1]])
    return replace(start, handicaps_ms=handicaps if rules.balance and any(handicaps) else ())


def _so_far(stage: Stage, start: Start) -> Start:
    seated, standing = names(stage, start.bots)[: start.seats[-1]], stage.score.standing
    return replace(
        start,
        names=seated,
        wins=tuple(map(standing.wins_of, seated)),
        learned_ms=tuple(map(stage.roster.reactions_ms, seated)),
        standing=standing if standing.games or standing.match else None,
        resolution_ns=stage.device.resolution_ns,
    )


def pick_up(stage: Stage, leftover: Leftover) -> Start | None:
    """Put everyone back in their seats. Returns the game to carry on, if one was unfinished."""
    last, roster = leftover.last, stage.roster
    stage.score.pick_up(leftover)
    dealt, played = last.mode == Mode.PLAY, dict(leftover.standing.wins)
    if dealt:
        roster.stand_up(keep_names=False)
        stage.choices.for_now(bots=len(last.bots) if len(last.seats) > 2 else 0)
    for seat in last.seats:
        name = last.name(seat)
        there = dealt or name in played or name != roster.name(seat)
        if there and seat in stage.buttons and seat not in last.bots:
            roster.join(seat, name)
        roster.saw(name, sum(last.learned_ms[seat - 1 : seat], ()))
    if not leftover.unfinished:
        return None
    # A new seed, or the bots' first slaps would repeat those of the first try.
    resolution_ns = stage.device.resolution_ns
    return replace(last, t_ns=stage.now_ns, seed=last.seed + 1, resolution_ns=resolution_ns)
