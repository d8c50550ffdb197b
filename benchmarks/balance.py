"""How often a 400 ms player beats a 550 ms one: honestly, and by slapping slowly on purpose."""

from dataclasses import dataclass
from random import Random

from ratscrew.engine.game.bots import Bot
from ratscrew.engine.game.simulate import Tally, simulate
from ratscrew.engine.rules.presets import PRESETS
from ratscrew.engine.units import MS

EVENINGS, GAMES = 200, 5


@dataclass(frozen=True)
class Sandbagger(Bot):
    slow_ms: int = 0
    pounce_at: int = 999

    def reaction_ns(self, rng: Random, pile_cards: int) -> int:
        held_back_ns = self.slow_ms * MS * (pile_cards < self.pounce_at)
        return super().reaction_ns(rng, pile_cards) + held_back_ns


def wins(rules: str, quick: Bot) -> str:
    tally = Tally()
    for seed in range(EVENINGS):
        for events in simulate(PRESETS[rules], {1: quick, 2: Bot(550)}, GAMES, seed):
            tally.add(events)
    return f"{tally.wins[1] / tally.games:.0%}"


print(f"party (no balance): {wins('party', Bot(400))}\nfamily: {wins('family', Bot(400))}")
for slow_ms in (75, 150, 300):
    shares = (f"{n}: {wins('family', Sandbagger(400, 0, slow_ms, n))}" for n in (10, 15, 20, 999))
    print(f"family, {slow_ms} ms slow except on piles of at least", ", ".join(shares))
