"""Where the cards are and where they may go. It knows nothing of time."""

from collections import deque
from copy import copy
from typing import Self

from ratscrew.engine.events import Carried, Start
from ratscrew.engine.rules.cards import ACE, JACK, KING, QUEEN, Card
from ratscrew.engine.rules.patterns import Pattern

FLIPS_OWED = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1}
_OWED_BY_RANK = tuple(FLIPS_OWED.get(rank, 0) for rank in range(KING + 1))


class Position:
    def __init__(self, start: Start) -> None:
        self.rules = start.rules
        self._needs_cards = self.rules.win == "last-holder" or self.rules.slap_in == "never"
        seats = self.seats = start.seats
        self._clockwise = {seat: seats[i:] + seats[:i] for i, seat in enumerate(seats)}
        self._left_of = dict(zip(seats, seats[1:] + seats[:1], strict=True))
        self.stacks = {seat: deque(start.stacks[seat - 1]) for seat in seats}
        self.pile: list[Card] = []  # bottom first, like face_up
        self.face_up: list[Card] = []
        self.patterns: list[Pattern] = []  # what the last flip made
        self.turn = self.flipper = start.first
        self.challenger: int | None = None
        self.owed = 0
        carried = start.carried or Carried()
        self.out = set(carried.out)
        self.sitting_out = set(carried.sitting_out)
        self.skipping = set(carried.skipping)
        self.strikes = dict.fromkeys(seats, 0) | dict(enumerate(carried.strikes, 1))
        self.waited = dict.fromkeys(seats, 0) | dict(enumerate(carried.waited, 1))

    def clone(self) -> Self:
        twin = copy(self)
        twin.stacks = {seat: stack.copy() for seat, stack in self.stacks.items()}
        for name in ("pile", "face_up", "out", "sitting_out", "skipping", "strikes", "waited"):
            setattr(twin, name, getattr(self, name).copy())
        return twin

    def counts(self) -> tuple[int, ...]:
        return tuple([len(self.stacks.get(seat, ())) for seat in range(1, self.seats[-1] + 1)])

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
        if (owed := _OWED_BY_RANK[card.rank]) and self.rules.challenges:
            self.challenger, self.owed, self.turn = seat, owed, self._left_of[seat]
        elif self.challenger:
            self.owed, self.turn = self.owed - 1, seat
        else:
            self.turn = self._left_of[seat]
        return card

    def _spend_skips(self, flipper: int) -> None:
        order = self._clockwise[self.turn]
        passed = order if flipper in self.skipping else order[: order.index(flipper)]
        self.skipping -= {seat for seat in passed if self.stacks[seat]}

    def may_win(self, seat: int) -> bool:
        """Whether a slap by this seat would be good."""
        return bool(self.patterns) or (
            self.rules.slap_in == "any-card" and not self.stacks[seat] and seat != self.flipper
        )

    def claimant(self, flipper: int | None) -> tuple[int, str] | None:
        """Who takes the pile, and why, when a beat ends with no good slap."""
        if flipper is None:
            if self.challenger:
                return self.challenger, "challenge"
            return next(s for s in self._clockwise[self.flipper] if s not in self.out), "unclaimed"
        if (self.out or self._needs_cards) and (winner := self._last_standing()):
            return winner, "unclaimed"
        return None

    def _last_standing(self) -> int | None:
        if all(self.stacks.values()):
            return None
        left = [seat for seat in self.seats if seat not in self.out]
        if len(left) > 1 and self._needs_cards:
            left = [seat for seat in left if self.stacks[seat] or seat == self.challenger]
        return left[0] if len(left) == 1 else None

    def take(self, seat: int, slapped: bool) -> list[int]:
        """Give the pile to a seat. Returns the seats that this puts out."""
        self.stacks[seat].extend(self.pile)
        if self.patterns or slapped:
            self.sitting_out.clear()
        self.pile, self.face_up, self.patterns = [], [], []
        self.challenger, self.owed, self.turn = None, 0, seat
        if self.rules.slap_in != "limited":
            return self.drop_empty()
        for other, stack in self.stacks.items():
            self.waited[other] = 0 if stack else self.waited[other] + 1
        # The first pile waited for is the one that held the seat's last card.
        return self._put_out([s for s in self.seats if self.waited[s] > self.rules.slap_in_piles])

    def drop_empty(self, spare: int | None = None) -> list[int]:
        """Where no one may slap back in, put out the seats with no cards and no challenge."""
        if self.rules.slap_in != "never" or all(self.stacks.values()):
            return []
        spared = (self.challenger, spare)
        return self._put_out([s for s in self.seats if not self.stacks[s] and s not in spared])

    def _put_out(self, seats: list[int]) -> list[int]:
        seats = [seat for seat in seats if seat not in self.out]
        self.out.update(seats)
        return seats

    def penalise(self, seat: int) -> tuple[str, int, int | None]:
        """Charge for a false slap. Returns the kind, the cards lost, and who got them."""
        rules, stack = self.rules, self.stacks[seat]
        self.strikes[seat] += 1
        if self.strikes[seat] == rules.strikes:
            self.out.add(seat)
            if self.challenger == seat:
                self.challenger, self.owed, self.turn = None, 0, self._left_of[self.flipper]
            return "out", self._burn(seat, len(stack), face_up=False), None
        if not stack or rules.penalty == "sit-out":
            self.sitting_out.add(seat)
            return "sit-out", 0, None
        if rules.penalty == "skip-turn":
            self.skipping.add(seat)
            return "skip-turn", 0, None
        if rules.penalty == "give" and self.flipper != seat and self.flipper not in self.out:
            self.stacks[self.flipper].append(stack.popleft())
            self.waited[self.flipper] = 0
            if not stack and rules.slap_in == "limited":
                self.waited[seat] = 1  # no pile holds its last card, so every pile counts
            return "give", 1, self.flipper
        count = rules.burn_cards if rules.penalty == "burn" else 1
        return "burn", self._burn(seat, count, rules.burn_face_up), None

    def _burn(self, seat: int, count: int, face_up: bool) -> int:
        stack = self.stacks[seat]
        burned = [stack.popleft() for _ in range(min(count, len(stack)))][::-1]
        self.pile[:0] = burned
        if face_up:
            self.face_up[:0] = burned
        return len(burned)

    def winner(self) -> int | None:
        """Just after a pile is taken: the seat that has every card."""
        holders = [seat for seat, stack in self.stacks.items() if stack]
        return holders[0] if len(holders) == 1 else None

    def leader(self) -> int | None:
        """The seat with the biggest stack, unless that is shared."""
        most = max(map(len, self.stacks.values()))
        leaders = [seat for seat, stack in self.stacks.items() if len(stack) == most]
        return leaders[0] if len(leaders) == 1 else None

    def position(self) -> tuple[object, ...]:
        """The stacks between piles, with number cards alike."""
        stacks = self.stacks.values()
        return self.turn, *[bytes([_OWED_BY_RANK[card.rank] for card in s]) for s in stacks]
