"""Times the firmware in the given folder on changes that are already in its ring.

To standard error: median microseconds and heap bytes for a burst; microseconds for the same burst
over five passes; and for a flood on one line.
"""

import gc
import struct
import sys

import utime

sys.argv.extend(["/dev/null", "/dev/null"])
sys.modules["main"] = sys  # so that boot.py sets the board up without running the hub
import boot  # noqa: E402

boot.DMA.count = 0
hub = __import__("hub").Hub()
dma = hub._sampler._dma
dma.count = dma.left


def cost(bursts):
    gc.collect()
    spent, heap = 0, gc.mem_alloc()
    for burst in bursts:
        for down in burst:
            struct.pack_into("<II", dma.ring, dma.at, ~down & 0x1FFF, hub._sampler.now_us())
            dma.at, dma.count = (dma.at + 8) % len(dma.ring), dma.count - 2
        heap, began = gc.mem_alloc(), utime.ticks_us()
        while hub._report():
            pass
        spent += utime.ticks_diff(utime.ticks_us(), began)
    return spent, gc.mem_alloc() - heap


def typical(bursts):
    costs = []
    for _ in range(21):
        utime.sleep_ms(260)  # a fresh window for noise
        hub._report()
        costs.append(cost(bursts))
    return sorted(costs)[10]


down, changes = 0, []
for i in range(12 * 21):
    down ^= 1 << i % 12
    changes.append(down)
spread = [changes[i : i + 51] for i in range(0, len(changes), 51)]
flood = [[i % 2 for i in range(2000)]]
print(*typical([changes]), typical(spread)[0], typical(flood)[0], file=sys.stderr)
