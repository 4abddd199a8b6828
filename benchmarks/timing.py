"""Runs commands and times them."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, Callable, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BAREME = Path(os.environ.get("BAREME", ROOT / "target/release/bareme"))


class Figure(NamedTuple):
    name: str
    value: float
    target: float
    is_a_floor: bool = False

    def misses(self) -> bool:
        return self.value < self.target if self.is_a_floor else self.value > self.target

    def row(self) -> str:
        bound = "at least" if self.is_a_floor else "at most"
        return f"| {self.name} | {self.value:.2f} | {bound} {self.target}{', MISSED' if self.misses() else ''} |"


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return str(done.stdout)


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def unit() -> float:
    """The seconds that bareme's Python takes to import numpy."""
    return statistics.median(seconds(lambda: run(os.environ["BAREME_PYTHON"], "-c", "import numpy")) for _ in range(5))


def in_units(*actions: Callable[[], object], rounds: int) -> list[float]:
    """The mean cost of each action. They are timed in turns with the unit, so that a slow spell weighs on all."""
    times = [[unit(), *map(seconds, actions)] for _ in range(rounds)]
    one, *others = map(statistics.mean, zip(*times))
    return [it / one for it in others]


def time_and_memory(*command: str | Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process, which bounds bareme's own."""
    if sys.platform == "win32":
        sys.exit("the benchmark needs Linux or macOS")
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
