"""`python -m bareme` is the `bareme` command."""

import os
import sys


def main() -> None:
    # The current folder may be a class's, where a pupil's `csv.py` would be imported for Python's own.
    sys.path[:] = [entry for entry in sys.path if entry != os.getcwd()]
    import signal
    import subprocess

    from ._binary import environment, find

    command = [find(), *sys.argv[1:]]
    if sys.platform == "win32":
        # Windows cannot replace a process. Ctrl-C reaches both, and is the binary's to handle.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command, env=environment()))
    else:
        os.execve(command[0], command, environment())


main()
