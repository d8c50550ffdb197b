"""Press to lamp in real time: the whole program on mock pins, drawing at 1080p and recording.

A 60 Hz loop watches the same pin in the same process, and is timed on the same presses.
"""

import os
import signal
import threading
import time
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

os.environ["GPIOZERO_PIN_FACTORY"] = "mock"

from gpiozero import Device

import ratscrew
from ratscrew.controller.outputs.screen import window

PRESSES = 200
rng, flipped, lit = Random(1), threading.Event(), threading.Event()
ours: list[float] = []
polled: list[float] = []
pressed_s = 0.0


def poll(button: Any) -> None:
    was, next_s = True, time.monotonic()
    while True:
        next_s += 1 / 60
        time.sleep(max(0, next_s - time.monotonic()))
        if was and not button.state:
            polled.append(time.monotonic() - pressed_s)
        was = button.state


def flood(pin: Any) -> None:
    """10,000 edges a second, in bursts as lgpio hands them over."""
    next_s = time.monotonic()
    while True:
        for _ in range(10):
            pin.drive_low()
            pin.drive_high()
        pin.clear_states()
        next_s += 0.002
        time.sleep(max(0, next_s - time.monotonic()))


def measure(label: str, count: int, button: Any) -> None:
    global pressed_s
    ours.clear()
    polled.clear()
    while len(ours) < count:
        flipped.wait()
        time.sleep(rng.uniform(0, 0.06))  # so that some presses land while a frame is being drawn
        lit.clear()
        pressed_s = time.monotonic()
        button.drive_low()
        assert lit.wait(1), "a good slap lit no lamp"
        time.sleep(0.04)
        button.drive_high()
        time.sleep(0.3)
        flipped.clear()
    for name, times in (("ratscrew", ours), ("60 Hz loop", polled)):
        cuts = quantiles([1000 * t for t in times], n=100, method="inclusive")
        print(f"{label}, {name}: median {cuts[49]:.2f} ms, p99 {cuts[98]:.2f} ms, n={len(times)}")


def player() -> None:
    flipped.wait()
    button, lamp, noisy = (Device.pin_factory.pin(number) for number in (4, 12, 27))
    set_state = lamp._set_state

    def timed(value: bool) -> None:
        set_state(value)
        if value and not button.state and not lit.is_set():
            ours.append(time.monotonic() - pressed_s)
            lit.set()

    lamp._set_state = timed
    threading.Thread(target=poll, args=(button,), daemon=True).start()
    try:
        measure("quiet", PRESSES, button)
        threading.Thread(target=flood, args=(noisy,), daemon=True).start()
        measure("10,000 edges a second on another line", PRESSES, button)
    finally:
        os.kill(os.getpid(), signal.SIGTERM)


def listener(event: ratscrew.Event) -> None:
    if isinstance(event, ratscrew.Flip):
        flipped.set()


rules = Path(os.environ["XDG_CONFIG_HOME"], "sevens.toml")
rules.write_text('beat_ms = 120\n[custom_patterns]\nseven = "7"')
window.WINDOW_SIZE = (1920, 1080)
threading.Thread(target=player, daemon=True).start()
deal = "7d 7c/" + "7s 7h " * 999
ratscrew.play("--rules", str(rules), "--deal", deal, listeners=[listener])
