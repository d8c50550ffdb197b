"""The hub's half of the protocol. It is all text, so Ctrl-C still reaches MicroPython."""

import select
import sys
from binascii import crc32

import utime
from machine import Pin
from noise import Noise
from sampler import Sampler
from wiring import LAMP_PINS

VERSION = 1
QUIET_MS = 1000
LONGEST_LINE = 32
CHANGES_A_PASS = 16  # so that a noisy line cannot keep pings and lamps waiting


class Hub:
    def __init__(self) -> None:
        self._lamps = [Pin(number, Pin.OUT, value=0) for number in LAMP_PINS]
        self._sampler = Sampler()
        self._noise = Noise()
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._line = b""
        self._sequence = self._sampled = self._pressed = self._lit = 0
        self._heard_ms = utime.ticks_ms()

    def run(self) -> None:
        try:
            self._hello()
            while not self._sampler.worn_out():
                busy = self._report()
                self._listen(0 if busy else 1)
                if self._lit and utime.ticks_diff(utime.ticks_ms(), self._heard_ms) > QUIET_MS:
                    self._light(0)
        finally:
            self._light(0)
            self._sampler.close()

    def _send(self, kind: str, fields: str) -> None:
        body = "%s %d %s" % (kind, self._sequence, fields)
        self._sequence = (self._sequence + 1) & 0xFFFF
        sys.stdout.write("%s*%08x\n" % (body, crc32(body.encode())))

    def _hello(self) -> None:
        self._send("HELLO", "ratscrew %d" % VERSION)

    def _report(self) -> bool:
        for _ in range(CHANGES_A_PASS):
            now_us = self._sampler.now_us()  # first, so that no earlier change is still to come
            change = self._sampler.take()
            lost, t_us, sampled = change or (0, now_us, self._sampled)
            if lost:
                self._send("OVERFLOW", "%d" % lost)
            self._tell(t_us, sampled, lost > 0)
            if change is None:
                return False
        return True

    def _tell(self, t_us: int, sampled: int, regardless: bool) -> None:
        """A noisy line is reported as standing still. Its true level follows once it is quiet."""
        noise = self._noise
        again = noise.new_window(t_us) and noise.lines
        if noise.count(sampled ^ self._sampled) or again:
            self._send("NOISY", "%04x" % noise.lines)
        self._sampled = sampled
        pressed = sampled & ~noise.lines | self._pressed & noise.lines
        if pressed != self._pressed or regardless:
            self._pressed = pressed
            self._send("EDGE", "%d %04x" % (t_us, pressed))

    def _listen(self, wait_ms: int) -> None:
        for _ in range(LONGEST_LINE):
            if not self._input.poll(wait_ms):
                return
            wait_ms, byte = 0, sys.stdin.buffer.read(1)
            if byte in (b"\r", b"\n"):
                line, self._line = self._line, b""
                self._obey(line.upper().split())
            elif len(self._line) < LONGEST_LINE:
                self._line += byte

    def _obey(self, words: "list[bytes]") -> None:
        try:
            if words == [b"HELLO"]:
                self._hello()
            elif len(words) == 2 and words[0] == b"PING":
                token = int(words[1].decode())
                self._send("PONG", "%d %d %04x" % (token, self._sampler.now_us(), self._pressed))
            elif len(words) == 2 and words[0] == b"LAMPS":
                self._light(int(words[1].decode(), 16))
            else:
                return
        except ValueError:
            return
        self._heard_ms = utime.ticks_ms()

    def _light(self, lit: int) -> None:
        self._lit = lit
        for bit, lamp in enumerate(self._lamps):
            lamp.value(lit >> bit & 1)
