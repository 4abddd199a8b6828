"""Measures bareme against Python's start-up, in one run: python3 benchmarks/speed.py [PART...]

It builds the release binary, unless BAREME names one, and needs Linux or macOS. It exits 1 if a target is missed.
"""

from __future__ import annotations

import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import BAREME, ROOT, Figure, run, unit

# Each is a file beside this one, with a function `figures`.
PARTS = ["mixed_pupils", "right_pupils", "graphical_pupils", "many_pupils", "saved_change"]


def share_python() -> None:
    """From here on, the Python that bareme uses is the benchmark's too, with the same numpy."""
    run(BAREME, "check", ROOT / "submissions/104201")
    lines = run(BAREME, "doctor", "--lang", "en").splitlines()
    print(*lines[:-1], sep="\n")
    python, numpy = (line.split(": ", 1)[1] for line in lines[:2])
    os.environ.update(BAREME_PYTHON=python, PYTHONPATH=str(Path(numpy).parent))


def main() -> int:
    if "BAREME" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    share_python()
    print(f"One unit: {unit() * 1000:.0f} ms, on {os.cpu_count()} cores.\n")
    print("| Figure | Measured | Target |\n| --- | --- | --- |")
    missed = False
    for part in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as work:
            figures: list[Figure] = importlib.import_module(part).figures(Path(work))
        print(*(figure.row() for figure in figures), sep="\n", flush=True)
        missed |= any(figure.misses() for figure in figures)
    return int(missed)


sys.exit(main())
