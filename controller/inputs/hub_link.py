"""The host's half of the hub protocol, with no port: bytes in, edges and commands out."""

import re
from binascii import crc32

from ratscrew.controller.inputs.hub_clock import HubClock
from ratscrew.controller.loop.inbox import Inbox, Noisy, Trouble
from ratscrew.engine.errors import RatscrewError
from ratscrew.engine.timing.buttons import HOST
from ratscrew.engine.units import MS, SECOND

VERSION = 1
SEATS = tuple(range(1, 13))
LINES = (*SEATS, HOST)  # by bit
SEQUENCE = 1 << 16
PING_NS = 40 * MS
FIRST_PINGS, FIRST_PING_NS = 60, 4 * MS
HELLO_NS = 300 * MS
LONGEST_LINE = 200

# Searching, not matching, recovers a line that follows half of another.
_FRAME = re.compile(
    rb"((HELLO|EDGE|PONG|OVERFLOW|NOISY) (\d{1,5})((?: [0-9a-z]{1,10})+))\*([0-9a-f]{8})\s*$"
)
_FIELDS = {
    b"HELLO": (None, 10),
    b"EDGE": (10, 16),
    b"PONG": (10, 10, 16),
    b"OVERFLOW": (10,),
    b"NOISY": (16,),
}


class HubReset(Exception):
    pass


class HubLink:
    """One connection, from hello until the board or the cable goes."""

    def __init__(self, inbox: Inbox, inverted: frozenset[int] = frozenset()) -> None:
        self._inbox, self._inverted = inbox, inverted
        self._clock = HubClock()
        self._buffer = b""
        self._expected: int | None = None  # the next sequence number, once greeted
        self._pressed: int | None = None  # None after a loss, until the hub says again
        self._sent: dict[int, int] = {}
        self._token = self._due_ns = self._complained_ns = 0
        self.ready = False
        self.heard_ns = inbox.clock()

    def outgoing(self, now_ns: int) -> bytes:
        """Pings also tell the hub that the host is still there."""
        if now_ns < self._due_ns:
            return b""
        if self._expected is None:
            self._due_ns = now_ns + HELLO_NS
            return b"\nHELLO\n"
        self._due_ns = now_ns + (PING_NS if self.ready else FIRST_PING_NS)
        self._token = (self._token + 1) % 1000
        self._sent[self._token] = now_ns
        return b"PING %d\n" % self._token

    def incoming(self, data: bytes, now_ns: int) -> None:
        *lines, rest = (self._buffer + data).split(b"\n")
        self._buffer = rest[-LONGEST_LINE:]
        for line in lines:
            frame = _FRAME.search(line[-LONGEST_LINE:])
            try:
                if not frame or crc32(frame[1]) != int(frame[5], 16):
                    raise ValueError
                words = zip(frame[4].split(), _FIELDS[frame[2]], strict=frame[2] != b"HELLO")
                fields = [int(word, base) for word, base in words if base]
                if not fields:
                    raise ValueError
            except ValueError:
                if line.strip():  # if it was a frame, the next sequence number will show the loss
                    self._complain("The hub sent a garbled line", now_ns)
                continue
            self.heard_ns = now_ns
            self._hear(frame[2], int(frame[3]), fields, now_ns)

    def _hear(self, kind: bytes, sequence: int, fields: list[int], now_ns: int) -> None:
        if kind == b"HELLO":
            if fields[0] != VERSION:
                raise RatscrewError(
                    f"it speaks protocol {fields[0]}, not {VERSION}. Run: ratscrew hub flash"
                )
            if self._expected is not None and sequence != self._expected:
                raise HubReset
            self._due_ns = 0
        elif self._expected is None:
            return
        elif sequence != self._expected:
            self._pressed = None
            self._complain("Lines from the hub were lost", now_ns)
        self._expected = (sequence + 1) % SEQUENCE
        if kind == b"OVERFLOW":
            self._pressed = None
            self._complain(f"The hub's buffer overflowed and lost {fields[0]} changes", now_ns)
        elif kind == b"NOISY":
            self._inbox.post(Noisy(tuple(s for i, s in enumerate(LINES) if fields[0] >> i & 1)))
        elif kind == b"PONG" and fields[0] in self._sent:
            self._clock.ping(self._sent.pop(fields[0]), fields[1], now_ns)
            self.ready |= self._clock.pings >= FIRST_PINGS
            if self.ready and self._pressed is None:
                self._levels(now_ns, fields[2])
        elif kind == b"EDGE" and self.ready:
            self._levels(self._clock.host_ns(fields[0]), fields[1])

    def _levels(self, t_ns: int, pressed: int) -> None:
        """After a loss there is no telling when a line changed, so that change is no press."""
        before, self._pressed = self._pressed, pressed
        for bit, seat in enumerate(LINES):
            down = bool(pressed >> bit & 1) != (seat in self._inverted)
            if before is None:
                self._inbox.level(seat, t_ns, down)
            elif (before ^ pressed) >> bit & 1:
                self._inbox.edge(seat, t_ns, down)

    def _complain(self, what: str, now_ns: int) -> None:
        if self.ready and now_ns >= self._complained_ns:
            self._complained_ns = now_ns + 10 * SECOND
            self._inbox.post(Trouble(f"{what}. A press may have been missed; check the cables."))
