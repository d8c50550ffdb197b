"""What phones cost, in real time: the whole program on mock pins, at 1080p. Linux only.

Twelve phones and one bad client run in a process of their own, all on this machine's loopback.
In the dealt game phones are sent nothing; the referee sends to them on every slap.
"""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

PRESSES = int(os.environ.get("PRESSES", "120"))
LONGEST_S = 60 + 2 * PRESSES
PAGES = ["table"] * 4 + ["history"] + ["me"] * 7
CROWDS = {
    "off": "phones off",
    "flood": "12 phones, one floods",
    "deaf": "12 phones, one never reads",
}


async def crowd(link: str, bad: str) -> None:
    """Prints each time that a page arrives at a phone which watches the table."""
    from websockets.asyncio.client import connect
    from websockets.exceptions import WebSocketException

    def dial(number: int, **options: Any) -> Any:
        """Each has an address of its own, as it would on Wi-Fi."""
        source = (f"127.0.0.{number + 2}", 0)
        return connect(f"ws{link[4:]}live", proxy=None, local_addr=source, **options)

    def hello(number: int, page: str) -> str:
        return json.dumps({"token": f"{number:032}", "page": page})

    async def phone(number: int, page: str) -> None:
        async with dial(number) as line:
            await line.send(hello(number, page))
            async for message in line:
                if page == "table" and message.startswith('{"about"'):
                    print(number, time.monotonic(), flush=True)

    async def misbehave() -> None:
        while True:
            with suppress(WebSocketException, OSError, EOFError):
                async with dial(99, close_timeout=0, ping_interval=None) as line:
                    await line.send(hello(99, "history"))
                    if bad == "deaf":
                        own = line.transport.get_extra_info("socket")
                        own.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
                        line.transport.pause_reading()
                        await asyncio.sleep(25)  # by then it has been dropped
                    for count in range(1000 if bad == "flood" else 0):
                        tap = {"token": f"{99:032}", "page": "table", "tap": f"{time.time()}"}
                        await line.send(json.dumps(tap | {"control": str(count)}))
            await asyncio.sleep(0.001)

    phones = (phone(*pair) for pair in enumerate(PAGES))
    await asyncio.wait_for(asyncio.gather(*phones, misbehave()), LONGEST_S)


def memory_mb(pid: int, field: str) -> float:
    """Of a process and its children."""
    tasks = Path(f"/proc/{pid}/task").iterdir()
    children = [int(each) for task in tasks for each in (task / "children").read_text().split()]
    own_kb = Path(f"/proc/{pid}/smaps_rollup").read_text().split(f"\n{field}:")[1].split()[0]
    return int(own_kb) / 1024 + sum(memory_mb(child, field) for child in children)


def table(mode: str, *flags: str) -> None:
    """Presses buttons once it is told to, and prints what it timed."""
    from gpiozero import Device

    import ratscrew
    from ratscrew.controller.files.table import TableFile
    from ratscrew.controller.outputs.screen import window

    rng, flipped, lit = Random(1), threading.Event(), threading.Event()
    timed: dict[str, list[float]] = {"pressed": [], "lamp": [], "frame": []}
    show, shown = window.Window.show, None

    def timed_show(self: Any, view: Any, now_ns: int) -> None:
        nonlocal shown
        began_s = time.monotonic()
        show(self, view, now_ns)
        if view is not shown and timed["pressed"]:
            timed["frame"].append(time.monotonic() - began_s)
        shown = view

    def watch(button: Any, lamp: Any) -> None:
        set_state = lamp._set_state

        def lighting(value: bool) -> None:
            set_state(value)
            if value and not button.state and not lit.is_set():
                timed["lamp"].append(time.monotonic() - timed["pressed"][-1])
                lit.set()

        lamp._set_state = lighting

    def player() -> None:
        os.read(0, 1)
        pin, seats = Device.pin_factory.pin, [TableFile().seat(seat) for seat in (1, 2)]
        for seat in seats:
            watch(pin(seat.button), pin(seat.lamp))
        try:
            for count in range(PRESSES):
                button = pin(seats[count % 2 if mode == "referee" else 0].button)
                flipped.clear()
                flipped.wait(5) if mode == "play" else time.sleep(1.3)
                time.sleep(rng.uniform(0, 0.06))
                lit.clear()
                timed["pressed"].append(time.monotonic())
                button.drive_low()
                assert lit.wait(2), "a good slap lit no lamp"
                time.sleep(0.04)
                button.drive_high()
                time.sleep(0.3)
            memory = {field: memory_mb(os.getpid(), field) for field in ("Pss", "Rss")}
            print(json.dumps(timed | memory), flush=True)
        finally:
            os.kill(os.getpid(), signal.SIGTERM)

    def listener(event: ratscrew.Event) -> None:
        if isinstance(event, ratscrew.Flip):
            flipped.set()

    setattr(window.Window, "show", timed_show)  # noqa: B010
    window.WINDOW_SIZE = (1920, 1080)
    threading.Thread(target=player, daemon=True).start()
    if mode == "referee":
        ratscrew.referee("--players", 2, *flags, listeners=[listener])
        return
    rules = Path(os.environ["XDG_CONFIG_HOME"], "sevens.toml")
    rules.write_text('beat_ms = 120\n[custom_patterns]\nseven = "7"')
    deal = "7d 7c/" + "7s 7h " * 999
    ratscrew.play("--rules", rules, "--deal", deal, *flags, listeners=[listener])


def spread(times_s: list[float]) -> str:
    cuts = quantiles([1000 * each for each in times_s], n=20, method="inclusive")
    return f"median {cuts[9]:.2f} ms, p95 {cuts[18]:.2f} ms, worst {1000 * max(times_s):.1f} ms"


def measure(mode: str, bad: str) -> None:
    program, pipe = [sys.executable, __file__], subprocess.PIPE
    flags = [] if bad == "off" else ["--phones", "127.0.0.1:0"]
    env = os.environ | {"GPIOZERO_PIN_FACTORY": "mock"}
    line, phones = [*program, "table", mode, *flags], None
    with subprocess.Popen(line, env=env, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as game:
        assert game.stderr
        if flags:
            link = next(said.split()[-1] for said in game.stderr if "http://" in said)
            phones = subprocess.Popen([*program, "crowd", link, bad], stdout=pipe, text=True)
        time.sleep(5)
        try:
            output, errors = game.communicate("\n", LONGEST_S)
        finally:
            game.kill()
            if phones:
                phones.terminate()
    assert output, errors
    timed = json.loads(output)
    print(f"{mode}, {CROWDS[bad]}")
    print(f"  press to lamp: {spread(timed['lamp'])}, n={len(timed['lamp'])}")
    print(f"  frame: {spread(timed['frame'])}, n={len(timed['frame'])}")
    print(f"  memory, with the server: PSS {timed['Pss']:.0f} MB, RSS {timed['Rss']:.0f} MB")
    arrivals = [row.split() for row in phones.communicate()[0].splitlines()] if phones else []
    if arrivals and mode == "referee":
        waits = [
            min(float(at) - t for who, at in arrivals if int(who) == phone and float(at) > t)
            for t in timed["pressed"]
            for phone in range(PAGES.count("table"))
        ]
        print(f"  press to page: {spread(waits)}, n={len(waits)}", flush=True)


match sys.argv[1:]:
    case ["table", *words]:
        table(*words)
    case ["crowd", link, bad]:
        from websockets.exceptions import ConnectionClosed

        # Real phones have processors of their own, so these get only what the table leaves.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        with suppress(ConnectionClosed):
            asyncio.run(crowd(link, bad))
    case _:
        for mode in ("play", "referee"):
            for bad in CROWDS:
                measure(mode, bad)
