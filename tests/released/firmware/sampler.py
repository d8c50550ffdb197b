"""PIO stamps each change and DMA moves it to a ring, so Python's pauses cannot move a time."""

import struct

import rp2
import uctypes
import utime
from machine import Pin
from program import CYCLES_A_SAMPLE, sample
from wiring import BUTTON_PINS

SAMPLE_HZ = 1_000_000
TIME_MASK = (1 << 30) - 1  # utime.ticks_us wraps here too
ALL_BUTTONS = (1 << len(BUTTON_PINS)) - 1
RING_BITS = 14
RING_BYTES = 1 << RING_BITS
RING_CHANGES = RING_BYTES // 8
TRANSFERS = (1 << 28) - 2  # the RP2350's counter has 28 bits
# State machine 0 of PIO 0. Both numbers are the same on the RP2040 and the RP2350.
RX_FIFO, RX_REQUEST = 0x50200020, 4


class Sampler:
    def __init__(self) -> None:
        pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in BUTTON_PINS]
        # A DMA ring must be aligned to its size.
        self._memory = bytearray(2 * RING_BYTES)
        address = uctypes.addressof(self._memory)
        self._offset = -address % RING_BYTES
        self._taken = 0
        self._machine = rp2.StateMachine(
            0, sample, freq=SAMPLE_HZ * CYCLES_A_SAMPLE, in_base=pins[0]
        )
        self._dma = rp2.DMA()
        control = self._dma.pack_ctrl(
            size=2, inc_read=False, ring_size=RING_BITS, ring_sel=True, treq_sel=RX_REQUEST
        )
        self._dma.config(
            read=RX_FIFO, write=address + self._offset, count=TRANSFERS, ctrl=control, trigger=True
        )
        self._machine.active(1)
        self._zero_us = utime.ticks_us()

    def now_us(self) -> int:
        """The timer and the PIO run from one crystal, so they keep in step."""
        return int((utime.ticks_us() - self._zero_us) & TIME_MASK)

    def _written(self) -> int:
        return int(TRANSFERS - self._dma.count) // 2

    def worn_out(self) -> bool:
        return self._written() > TRANSFERS // 2 - RING_CHANGES

    def take(self) -> "tuple[int, int, int] | None":
        """The next change: how many were lost before it, its time, and the buttons down."""
        lost = 0
        while True:
            if self._taken >= self._written():
                return None
            at = self._offset + self._taken % RING_CHANGES * 8
            levels, count = struct.unpack_from("<II", self._memory, at)
            # Checked after reading, since the DMA may have lapped us meanwhile.
            written = self._written()
            if written - self._taken < RING_CHANGES:
                self._taken += 1
                return lost, count & TIME_MASK, ~levels & ALL_BUTTONS
            lost += written - 1 - self._taken
            self._taken = written - 1

    def close(self) -> None:
        self._machine.active(0)
        self._dma.active(0)
        self._dma.close()
