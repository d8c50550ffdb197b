"""Written against the first release. It must keep working as it is."""

import ratscrew
from ratscrew import Card, End, Event, Flip, Penalty, Pile, RatscrewError, Slap, Start


def listener(event):
    assert isinstance(event, Event)
    match event:
        case Start(_, mode, rules, first, stacks):
            print(mode, rules.name, rules.penalty, rules.patterns, first, len(stacks), event.name(2))
        case Flip(_, seat, card):
            print(seat, card, card.rank, card.suit)
        case Pile(_, seat, reason, counts, cards):
            print(seat, reason, reason == "challenge", counts, cards)
        case End(_, winner, reason):
            print(winner, f"{reason}", event.abandoned)


print(Card(7, "d"), Slap(1, 2, "won", 3, 4, 5, True).dead_heat, Penalty(1, 2, "burn", 1).kind)
try:
    ratscrew.referee("--players", "13")
except RatscrewError as error:
    print(isinstance(error, ValueError))
ratscrew.play("--deal", "Jc/2d", "--games", "1", "--rules", "strict", listeners=[listener])
