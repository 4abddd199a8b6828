"""`python -m bareme` is the `bareme` command."""

import os
import signal
import subprocess
import sys

from ._binary import environment, find

command = [find(), *sys.argv[1:]]
if sys.platform == "win32":
    # Windows cannot replace a process. Ctrl-C reaches both, and is the binary's to handle.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command, env=environment()))
else:
    os.execve(command[0], command, environment())
