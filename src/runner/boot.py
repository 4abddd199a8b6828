"""Starts a worker from the package beside this file. `python -m` would not find it in an embeddable Python."""

import gc
import os
import sys

# Nothing that start-up loads is garbage.
gc.disable()
sys.path.insert(0, os.path.dirname(__file__))
__import__("bareme_worker.start").start.main()
