"""Runs the firmware's own main.py under MicroPython's Unix port, with the board stood in.

Arguments: the firmware's folder, a file of changes to sample, and a file for the lamps.
Each line of changes is one burst of `microseconds:buttons` pairs. Those due within 5 ms reach the
ring at one stroke, as if Python had paused; the rest follow as their time comes.
"""

import struct
import sys

import uctypes
import utime

FIRMWARE, CHANGES, LAMPS = sys.argv[1:]
changes, lamps = open(CHANGES, "rb"), open(LAMPS, "a")  # noqa: SIM115
outputs, started = {}, []


class Pin:
    IN, OUT, PULL_UP = 0, 1, 1

    def __init__(self, number, mode, pull=None, value=None):
        self.number = number
        assert pull == Pin.PULL_UP if mode == Pin.IN else value == 0

    def value(self, level):
        if outputs.get(self.number, 0) != level:
            outputs[self.number] = level
            lamps.write(" ".join(str(pin) for pin in sorted(outputs) if outputs[pin]) + "\n")
            lamps.flush()


class StateMachine:
    def __init__(self, number, program, freq, in_base):
        assert (number, freq, in_base.number) == (0, 20_000_000, 0)

    def active(self, on):
        started.append(utime.ticks_us())


class DMA:
    def pack_ctrl(self, *, size, inc_read, ring_size, ring_sel, treq_sel):
        assert (size, inc_read, ring_sel, treq_sel) == (2, False, True, 4)
        return 1 << ring_size

    def config(self, *, read, write, count, ctrl, trigger):
        assert read == 0x50200020 and write % ctrl == 0 and trigger
        self.ring, self.left, self.at = uctypes.bytearray_at(write, ctrl), count, 0
        self.line, self.read_to, self.wires, self.down = b"", 0, 0, 0

    @property
    def count(self):
        if not self.line.endswith(b"\n"):
            self.line += changes.readline()
            self.from_us = utime.ticks_diff(utime.ticks_us(), started[0])
        now_us = utime.ticks_diff(utime.ticks_us(), started[0])
        while self.line.endswith(b"\n"):  # a pair at a time, since the heap is small
            end = self.line.find(b" ", self.read_to)
            after_us, down = map(int, self.line[self.read_to : end].decode().split(":"))
            if self.from_us + after_us > now_us + 5000:
                break
            self.line, self.read_to = self.line if end > 0 else b"", end + 1
            self.wires = down
            self.sample(self.from_us + after_us)
        return self.left

    def sample(self, t_us):
        if (down := self.wires & ~Registers.held_high) != self.down:
            struct.pack_into("<II", self.ring, self.at, ~down & 0x1FFF, t_us)
            self.at, self.left, self.down = (self.at + 8) % len(self.ring), self.left - 2, down

    def active(self, on):
        pass

    def close(self):
        pass


class Registers:
    """Only the input override in each pin's control register, by its set and clear addresses."""

    held_high = 0

    def __setitem__(self, address, value):
        alias, offset = divmod(address - 0x40014000, 0x1000)
        assert alias in (2, 3) and offset % 8 == 4 and value == 3 << 16
        bit = 1 << offset // 8
        Registers.held_high = self.held_high | bit if alias == 2 else self.held_high & ~bit


class machine:
    Pin, mem32 = Pin, Registers()


class rp2:
    StateMachine, DMA = StateMachine, DMA

    class PIO:
        SHIFT_LEFT, JOIN_RX = 0, 2

    @staticmethod
    def asm_pio(**options):
        return lambda program: program


sys.modules.update(machine=machine, rp2=rp2)
sys.path.insert(0, FIRMWARE)
__import__("main")
