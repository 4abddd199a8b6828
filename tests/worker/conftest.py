"""The worker's pure parts are imported from the source, and need no process."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[2] / "src" / "runner"))
