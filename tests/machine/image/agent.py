"""In the guest: runs the tests' requests, which come over a serial port as lines of JSON."""

import json
import sys
import traceback
import tty

sys.path.insert(0, "/srv")

with open("/dev/ttyS1", "r+b", buffering=0) as port:
    tty.setraw(port)
    requests, replies = (open(port.fileno(), mode, closefd=False) for mode in ("rb", "wb"))  # noqa: SIM115
    replies.write(b'"ready"\n')
    replies.flush()
    for line in requests:
        try:
            module, function, args = json.loads(line)
            reply = {"value": getattr(__import__(module), function)(*args)}
        except Exception:
            reply = {"error": traceback.format_exc()}
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()
