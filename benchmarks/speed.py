"""Measures bareme against Python's start-up, in one run: python3 benchmarks/speed.py

It builds the release binary, and needs Linux or macOS. It exits 1 if a target is missed.
"""

from __future__ import annotations

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable

import classes

ROOT = Path(__file__).resolve().parent.parent
BAREME = ROOT / "target/release/bareme"
PUPILS = 200
PLAIN_PUPILS = 3
ROUNDS = 12


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
    if done.returncode not in (0, 1):
        sys.exit(done.stderr)
    return str(done.stdout)


def seconds(action: Callable[[], object], repeats: int) -> float:
    """The median of `repeats` runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def find_python() -> str:
    """The Python that bareme uses, which from then on finds the same numpy."""
    run(BAREME, "check", ROOT / "submissions/104201")
    lines = run(BAREME, "doctor", "--lang", "en").splitlines()
    print(*lines[:-1], sep="\n")
    python, numpy = (line.split(": ", 1)[1] for line in lines[:2])
    os.environ.update(BAREME_PYTHON=python, PYTHONPATH=str(Path(numpy).parent))
    return python


def mark_right_class(folder: Path, jobs: int, no_fork: str = "0") -> None:
    command = ("grade", folder, "--jobs", str(jobs), "--format", "json")
    marks = json.loads(run(BAREME, *command, env={**os.environ, "BAREME_NO_FORK": no_fork}))
    if marks["mean"] != 20:
        sys.exit("a right program lost points")


def mark_plainly(python: str, folder: Path, cases: Path) -> None:
    """One interpreter for each whole-program case, and no function case at all."""
    for program in sorted(folder.glob("*/Vie.py"))[:PLAIN_PUPILS]:
        for case in cases.glob("*.in"):
            run(python, program, input=case.read_text(encoding="utf-8"))


def time_and_memory(folder: Path) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process, which bounds bareme's own."""
    if sys.platform == "win32":
        sys.exit("the benchmark needs Linux or macOS")
    start = time.perf_counter()
    command: list[str | Path] = [BAREME, "grade", folder, "--format", "json"]
    usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)[2]
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(work: Path) -> list[tuple[str, float, str, float]]:
    python, programs = find_python(), classes.right_programs(3000)
    right = classes.write(work / "right", programs[:PUPILS])
    header = "def voisins(G, l, c, i, j):\n"
    looping = programs[0].replace(header, header + "    while i < l: j = j + 1\n")
    endless = classes.write(work / "endless", [looping])
    thirty = classes.write(work / "30", programs[:30])
    corpus = ROOT / "tests/corpus/core/submissions"
    run(BAREME, "cases", "--write", work / "cases")
    run(BAREME, "export", work / "copy")

    # Taken in turns, so that a slow spell of the machine weighs on both sides of a ratio.
    rounds = [
        (
            seconds(lambda: run(python, "-c", "import numpy"), 5),
            seconds(lambda: run(BAREME, "check", right / "100000"), 1),
            seconds(lambda: run(BAREME, "check", endless / "100000"), 1),
            seconds(lambda: run(BAREME, "grade", thirty), 1),
            float(run(python, ROOT / "benchmarks/floor.py", right, work / "copy/expected.json")),
            seconds(lambda: mark_right_class(right, 1), 1),
            seconds(lambda: mark_right_class(right, 2), 1),
        )
        for _ in range(ROUNDS)
    ]
    unit, check, loop, a_class, floor, one_job, two_jobs = map(statistics.mean, zip(*rounds))
    no_fork = seconds(lambda: mark_right_class(right, 1, "1"), 1)
    plain = seconds(lambda: mark_plainly(python, right, work / "cases"), 1) / PLAIN_PUPILS
    labelled = seconds(lambda: run(BAREME, "grade", corpus, "--jobs", "1"), 3) / len(os.listdir(corpus))
    small, _ = time_and_memory(classes.write(work / "300", programs[:300]))
    large, memory = time_and_memory(classes.write(work / "3000", programs))
    print(f"One unit: {unit * 1000:.0f} ms. A class of 30, on {os.cpu_count()} cores: {a_class / unit:.1f} units.\n")
    return [
        ("Units per right pupil, one job", one_job / PUPILS / unit, "at most", 1),
        ("The same without fork", no_fork / PUPILS / unit, "at most", 2.5),
        ("Times faster than a plain grader", plain / (one_job / PUPILS), "at least", 40),
        ("Times the floor", one_job / floor, "at most", 2),
        ("Units for `check` on a right program", check / unit, "at most", 3),
        ("Units for `check` when `Voisins` never ends", loop / unit, "at most", 10),
        ("Units per pupil of the core corpus, one job", labelled / unit, "at most", 3),
        ("Speed-up from two jobs", one_job / two_jobs, "at least", 1.7),
        ("Time per pupil at 3,000 pupils, against 300", large / small / 10, "at most", 1.2),
        ("Peak memory at 3,000 pupils, MB", memory, "at most", 200),
    ]


def main() -> int:
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as work:
        figures = measure(Path(work))
    print("| Figure | Measured | Target |\n| --- | --- | --- |")
    missed = False
    for name, value, bound, target in figures:
        misses = value > target if bound == "at most" else value < target
        print(f"| {name} | {value:.2f} | {bound} {target}{', MISSED' if misses else ''} |")
        missed |= misses
    return int(missed)


sys.exit(main())
