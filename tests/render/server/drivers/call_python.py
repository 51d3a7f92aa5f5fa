"""Calls copied Python snippets, one per line of input. It can connect to one loopback port only."""

import json
import os
import runpy
import sys
import traceback

PORT = int(sys.argv[1])


def confine(name, arguments):
    if name in ("socket.getaddrinfo", "socket.connect"):
        target = arguments[1] if name == "socket.connect" else arguments
        if tuple(target[:2]) != ("127.0.0.1", PORT):
            raise PermissionError("only the stand-in may be reached")


def answer(call):
    from facebook_business.session import FacebookSession

    FacebookSession.GRAPH = call["graph"]
    os.environ.clear()
    os.environ.update(call["env"])
    try:
        sent = runpy.run_path(call["file"])[call["function"]](call["record"])
    except Exception:
        return {"sent": False, "error": traceback.format_exc()}
    return {"sent": sent, "error": None, "crash_reporter": sys.excepthook is not sys.__excepthook__}


sys.addaudithook(confine)
for line in sys.stdin:
    sys.stdout.write(json.dumps(answer(json.loads(line))) + "\n")
    sys.stdout.flush()
