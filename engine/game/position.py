"""Where the cards are and where they may go. It knows nothing of time."""

from collections import deque
from typing import Self

from ratscrew.engine.events import Carried, Claim, Start
from ratscrew.engine.rules.cards import Card
from ratscrew.engine.rules.patterns import Pattern
from ratscrew.engine.rules.rules import Cost, SlapIn, Win
from ratscrew.engine.twins import twin_of

_COPIED = (
    "pile",
    "face_up",
    "out",
    "sitting_out",
    "skipping",
    "strikes",
    "waited",
    "locked",
    "away",
)


class Position:
    def __init__(self, start: Start) -> None:
        rules = self.rules = start.rules
        self.no_way_back = rules.slap_in == SlapIn.NEVER
        self._limited = rules.slap_in == SlapIn.LIMITED
        self._any_card = rules.slap_in == SlapIn.ANY_CARD
        self._needs_cards = rules.win == Win.LAST_HOLDER or self.no_way_back
        self._demands = rules.demands if rules.challenges else (0,) * len(rules.demands)
        self._cancels = rules.cancels
        self._likeness = [99 if r == self._cancels else n for r, n in enumerate(rules.demands)]
        self._seat(start.seats)
        self.stacks = {seat: deque(start.stacks[seat - 1]) for seat in self.seats}
        self.pile: list[Card] = []  # bottom first, like face_up
        self.face_up: list[Card] = []
        self.patterns: list[Pattern] = []  # what the last flip made
        self.turn = self.flipper = start.first
        self.challenger: int | None = None
        self.owed = self.demanded = 0
        carried = start.carried or Carried()
        self.out = set(carried.out)
        self.sitting_out = set(carried.sitting_out)
        self.skipping = set(carried.skipping)
        self.strikes = dict.fromkeys(self.seats, 0) | dict(enumerate(carried.strikes, 1))
        self.waited = dict.fromkeys(self.seats, 0) | dict(enumerate(carried.waited, 1))
        self.locked = {seat: flips for seat, flips in enumerate(carried.locked, 1) if flips}
        self.away: dict[int, tuple[Card, ...]] = {}  # they count as out, and their cards are kept
        for seat in carried.away:
            self.step_away(seat)

    def _seat(self, seats: tuple[int, ...]) -> None:
        self.seats = seats
        self._clockwise = {seat: seats[i:] + seats[:i] for i, seat in enumerate(seats)}
        self._left_of = dict(zip(seats, seats[1:] + seats[:1], strict=True))

    def clone(self) -> Self:
        twin = twin_of(self)
        twin.stacks = {seat: stack.copy() for seat, stack in self.stacks.items()}
        for name in _COPIED:
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def cards_of(self, seat: int) -> tuple[Card, ...]:
        return self.away.get(seat) or tuple(self.stacks.get(seat, ()))

    def counts(self) -> tuple[int, ...]:
        held = self.stacks | self.away if self.away else self.stacks
        return tuple([len(held.get(seat, ())) for seat in range(1, self.seats[-1] + 1)])

    def next_flipper(self) -> int | None:
        """Who flips next, or None when no one can."""
        challenger, skipper = self.challenger, None
        if challenger and not self.owed:
            return None
        for seat in self._clockwise[self.turn]:
            if self.stacks[seat] and seat != challenger:
                if challenger or seat not in self.skipping:
                    return seat
                skipper = skipper or seat
        return skipper

    def flip(self, seat: int) -> Card:
        if self.skipping and not self.challenger:
            self._spend_skips(seat)
        if self.patterns:
            self.sitting_out.clear()
        if self.locked:
            self.locked = {other: flips - 1 for other, flips in self.locked.items() if flips}
        card = self.stacks[seat].popleft()
        face_up = self.face_up
        self.pile.append(card)
        face_up.append(card)
        self.patterns = patterns = []
        depth = len(face_up)
        for pattern in self.rules.in_force:
            if depth >= pattern.size and pattern.test(face_up):
                patterns.append(pattern)
        self.flipper = seat
        if self.challenger and card.rank == self._cancels:
            self._call_off()
        elif owed := self._demands[card.rank]:
            self.challenger, self.turn = seat, self._left_of[seat]
            self.owed = self.demanded = owed
        elif self.challenger:
            self.owed, self.turn = self.owed - 1, seat
        else:
            self.turn = self._left_of[seat]
        return card

    def _call_off(self) -> None:
        self.challenger, self.owed, self.turn = None, 0, self._left_of[self.flipper]

    def _spend_skips(self, flipper: int) -> None:
        order = self._clockwise[self.turn]
        passed = order if flipper in self.skipping else order[: order.index(flipper)]
        self.skipping -= {seat for seat in passed if self.stacks[seat]}

    def may_win(self, seat: int) -> bool:
        """Whether a slap by this seat would be good."""
        return bool(self.patterns) or (
            self._any_card and not self.stacks[seat] and seat != self.flipper
        )

    def claimant(self, flipper: int | None) -> tuple[int, Claim] | None:
        """Who takes the pile, and why, when a beat ends with no good slap."""
        if flipper is None:
            if self.challenger:
                return self.challenger, Claim.CHALLENGE
            present = (seat for seat in self._clockwise[self.flipper] if seat not in self.out)
            return next(present, self.flipper), Claim.UNCLAIMED
        if (self.out or self._needs_cards) and (winner := self._last_standing()):
            return winner, Claim.UNCLAIMED
        return None

    def _last_standing(self) -> int | None:
        if all(self.stacks.values()):
            return None
        left = self.present
        if len(left) > 1 and self._needs_cards:
            left = [seat for seat in left if self.stacks[seat] or seat == self.challenger]
        return left[0] if len(left) == 1 else None

    @property
    def present(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    def take(self, seat: int, slapped: bool) -> list[int]:
        """Give the pile to a seat. Returns the seats that this puts out."""
        self.stacks[seat].extend(self.pile)
        if self.patterns or slapped:
            self.sitting_out.clear()
        self.pile, self.face_up, self.patterns = [], [], []
        self.challenger, self.owed, self.turn = None, 0, seat
        if not self._limited:
            return self.drop_empty()
        for other, stack in self.stacks.items():
            self.waited[other] = 0 if stack else self.waited[other] + (other not in self.away)
        # The first pile waited for is the one that held the seat's last card.
        return self._put_out([s for s in self.seats if self.waited[s] > self.rules.slap_in_piles])

    def drop_empty(self, spare: int | None = None) -> list[int]:
        """Where no one may slap back in, put out the seats with no cards and no challenge."""
        if not self.no_way_back or all(self.stacks.values()):
            return []
        spared = (self.challenger, spare)
        return self._put_out([s for s in self.seats if not self.stacks[s] and s not in spared])

    def _put_out(self, seats: list[int]) -> list[int]:
        seats = [seat for seat in seats if seat not in self.out]
        self.out.update(seats)
        return seats

    def penalise(self, seat: int, flipper: int) -> tuple[Cost, int, int | None]:
        """Charge for a false slap on this flipper's card: the cost, the cards, and who got them."""
        rules, stack = self.rules, self.stacks[seat]
        self.strikes[seat] += 1
        if self.strikes[seat] == rules.strikes:
            return Cost.OUT, self.remove(seat), None
        if not stack or rules.penalty == Cost.SIT_OUT:
            self.sitting_out.add(seat)
            return Cost.SIT_OUT, 0, None
        if rules.penalty == Cost.SKIP_TURN:
            self.skipping.add(seat)
            return Cost.SKIP_TURN, 0, None
        if rules.penalty == Cost.LOCK_OUT:
            self.locked[seat] = rules.lock_out_flips
            return Cost.LOCK_OUT, 0, None
        if rules.penalty == Cost.PAY_ALL:
            others = [other for other in self._clockwise[seat][1:] if other not in self.out]
            return Cost.PAY_ALL, self._give(seat, others[: len(stack)]), None
        if rules.penalty == Cost.GIVE and flipper != seat and flipper not in self.out:
            return Cost.GIVE, self._give(seat, [flipper]), flipper
        count = rules.burn_cards if rules.penalty == Cost.BURN else 1
        return Cost.BURN, self._burn(seat, count, rules.burn_face_up), None

    def _give(self, seat: int, others: list[int]) -> int:
        for other in others:
            self.stacks[other].append(self.stacks[seat].popleft())
            self.waited[other] = 0
        if self._limited and not self.stacks[seat]:
            self.waited[seat] = 1  # no pile holds its last card, so every pile counts
        return len(others)

    def _burn(self, seat: int, count: int, face_up: bool) -> int:
        stack = self.stacks[seat]
        burned = [stack.popleft() for _ in range(min(count, len(stack)))][::-1]
        self.pile[:0] = burned
        if face_up:
            self.face_up[:0] = burned
        return len(burned)

    def join(self, seat: int) -> None:
        """With no cards. A seat that is out may be taken afresh."""
        self._seat(tuple(sorted({*self.seats, seat})))
        self.stacks = {other: self.stacks.get(other, deque()) for other in self.seats}
        self.strikes[seat], self.waited[seat] = 0, 1
        self.out.discard(seat)

    def step_away(self, seat: int) -> None:
        self.away[seat], self.stacks[seat] = tuple(self.stacks[seat]), deque()
        self._bench(seat)

    def come_back(self, seat: int) -> None:
        self.stacks[seat] = deque(self.away.pop(seat))
        self.out.discard(seat)

    def _bench(self, seat: int) -> None:
        self.out.add(seat)
        if self.challenger == seat:
            self._call_off()

    def remove(self, seat: int) -> int:
        """Put a seat out. Returns how many cards it leaves face down under the pile."""
        if seat in self.away:
            self.come_back(seat)
        self._bench(seat)
        return self._burn(seat, len(self.stacks[seat]), face_up=False)

    def winner(self) -> int | None:
        """Just after a pile is taken: the seat that has every card in play."""
        holders = [seat for seat, stack in self.stacks.items() if stack]
        return holders[0] if len(holders) == 1 else None

    def leader(self) -> int | None:
        """The seat with the biggest stack, unless that is shared."""
        most = max(map(len, self.stacks.values()))
        leaders = [seat for seat, stack in self.stacks.items() if len(stack) == most]
        return leaders[0] if len(leaders) == 1 else None

    def likeness(self) -> tuple[object, ...]:
        """The stacks between piles, with number cards alike."""
        alike = self._likeness
        return self.turn, *[bytes([alike[card.rank] for card in s]) for s in self.stacks.values()]
