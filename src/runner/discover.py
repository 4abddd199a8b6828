"""Tells bareme what this Python is, where its files are, and whether it has numpy and PyQt5."""

import json
import os
import sys
import sysconfig
from importlib.machinery import PathFinder

path = [entry for entry in sys.path if entry and os.path.exists(entry)]
numpy = PathFinder.find_spec("numpy", path)
qt = PathFinder.find_spec("PyQt5", path)
json.dump(
    {
        "executable": sys.executable,
        "base_executable": getattr(sys, "_base_executable", sys.executable),
        "version": sys.version_info[:3],
        "platform": sysconfig.get_platform(),
        "prefixes": [sys.base_prefix, sys.base_exec_prefix, sys.prefix],
        "path": path,
        "is_embeddable": bool(sys.flags.isolated),
        "numpy": os.path.dirname(numpy.origin) if numpy and numpy.origin else None,
        "qt": os.path.dirname(qt.origin) if qt and qt.origin else None,
    },
    sys.stdout,
)
