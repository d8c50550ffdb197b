"""Whether a place in the turn order gains by mashing, or by timing its own flip.

All four seats have the same reactions. The one under test turns its card in its own way, and the
others 300 ms after their lamps light. A fair share of the piles won by slaps is 25%.
"""

from collections import Counter
from dataclasses import replace
from heapq import heappop, heappush
from multiprocessing import Pool
from random import Random

from ratscrew.engine.events import Command, End, Lift, Slap, Verdict
from ratscrew.engine.game.balance import Balance
from ratscrew.engine.game.by_hand import HandDealer
from ratscrew.engine.game.game import OVER
from ratscrew.engine.game.simulate import new_game
from ratscrew.engine.rules.presets import PRESETS
from ratscrew.engine.rules.rules import FlipBy
from ratscrew.engine.timing.debounce import Press
from ratscrew.engine.timing.lines import flip_line
from ratscrew.engine.timing.live import feed
from ratscrew.engine.units import MS, NEVER

SEATS, GAMES = (1, 2, 3, 4), 400
RULES = replace(PRESETS["party"], flip=FlipBy.HAND)
# When the flip is pressed, from the end of the beat; and how many more presses follow, how quickly.
WAYS = {
    "as the others": (300, 0, 0),
    "150 ms early": (-150, 0, 0),
    "after 2.5 s": (2500, 0, 0),
    "then mashing, 150 ms apart": (0, 6, 150),
    "then a blind slap at 500 ms": (0, 1, 500),
    "flip button, at once": (-2000, 0, 0),
}


def game(way: str, odd: int, number: int) -> Counter[str]:
    start, rng = new_game(0, RULES, SEATS, number, odd, None), Random(f"{odd}/{number}")
    dealer, presses = HandDealer(start, {}, Balance()), list[tuple[int, bool, int]]()
    own_button = way.startswith("flip button")
    dealer.flip_buttons = SEATS if own_button else ()
    now_ns, flips, asked = 0, 0, None

    def press(line: int, t_ns: int) -> None:
        heappush(presses, (t_ns, True, line))
        heappush(presses, (t_ns + 120 * MS, False, line))

    while dealer.game.phase is not OVER:
        if dealer.game.flips != flips:
            flips = dealer.game.flips
            for seat in SEATS if dealer.game.position.patterns else ():
                press(seat, now_ns + round(max(150, rng.gauss(450, 80)) * MS))
        if (seat_up := dealer.awaited) and (seat_up, dealer.ready_ns) != asked:
            asked = seat_up, dealer.ready_ns
            after_ms, more, apart_ms = WAYS[way if seat_up == odd else "as the others"]
            t_ns = max(now_ns + 251 * MS, dealer.ready_ns + after_ms * MS)
            t_ns = t_ns if dealer.game.position.pile else max(t_ns, dealer.ready_ns)
            for i in range(1 + more):
                press(flip_line(seat_up) if own_button else seat_up, t_ns + i * apart_ms * MS)
        now_ns = min(dealer.due_ns, presses[0][0] if presses else NEVER)
        moves: list[Press | Command] = []
        while presses and presses[0][0] == now_ns:
            _, down, line = heappop(presses)
            moves.append(Press(now_ns, line) if down else Lift(now_ns, line, 60 * MS))
        feed(dealer, moves)
        dealer.advance(now_ns)
    won = [e.seat for e in dealer.events if isinstance(e, Slap) and e.verdict == Verdict.WON]
    wins = sum(isinstance(e, End) and e.winner == odd for e in dealer.events)
    return Counter(own=won.count(odd), piles=len(won), wins=wins)


def row(way: str, odd: int) -> str:
    total = sum((game(way, odd, number) for number in range(GAMES)), Counter[str]())
    return f"{total['own'] / total['piles']:.0%} of slaps, {total['wins'] / GAMES:.0%} of games"


if __name__ == "__main__":
    with Pool() as pool:
        for way in WAYS:
            cells = pool.starmap(row, [(way, seat) for seat in SEATS])
            print(f"{way}, by seat: {'; '.join(cells)}", flush=True)
