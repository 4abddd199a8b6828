"""Start-up: import what programs need once, then serve one pupil or fork a worker for each."""

from __future__ import annotations

import gc
import json
import os
import sys
from functools import partial

from . import allowances, guard, paths, serve
from .contain import Containment
from .messages import Start

if sys.platform != "win32":
    from . import forkserver


def main() -> None:
    with open(sys.argv[1], encoding="utf-8") as file:
        start: Start = json.load(file)
    sys.path[:] = start["path"]
    paths.install()
    if start["qt"]:
        os.environ.setdefault("PATH", "")  # PyQt5 adds its libraries to it on Windows
        import pickle  # noqa: F401, since most papers with a window keep records

        from . import qt, qt_scenario  # noqa: F401

        qt.install(start["scratch"])
    allowances.install(start["numpy"])
    containment = Containment(start["limits"], bytes.fromhex(start["filter"]))
    work = partial(serve.one_pupil, start["limits"], containment, guard.folders(start["readable"]))
    # What is loaded by now is never garbage, and a collection would copy it into every fork.
    gc.freeze()
    # A request alone holds thousands of lists, and none of them is garbage.
    gc.set_threshold(10_000)
    gc.enable()
    if sys.platform != "win32" and start["fork"]:
        forkserver.serve(work, start["scratch"])
    else:
        work()
