"""Start-up: import what programs need once, then serve one pupil or fork a worker for each."""

from __future__ import annotations

import gc
import json
import sys

from . import allowances, serve

if sys.platform != "win32":
    from . import forkserver


def main() -> None:
    settings = json.loads(sys.argv[1])
    sys.path[:] = settings["path"]
    allowances.install(settings["numpy"])
    # What is loaded by now is never garbage, and a collection would copy it into every fork.
    gc.freeze()
    if sys.platform != "win32" and settings["fork"]:
        forkserver.serve(serve.one_pupil, settings["scratch"])
    else:
        serve.one_pupil()


main()
