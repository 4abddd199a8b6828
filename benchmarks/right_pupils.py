"""What a right program costs, against the least that it could and against a plain grader."""

from __future__ import annotations

import json
import os
import statistics
import sys
from pathlib import Path

import classes
from timing import BAREME, ROOT, Figure, in_units, run, seconds

PUPILS = 200
PLAIN_PUPILS = 3
ROUNDS = 8


def mark(folder: Path, jobs: int, no_fork: str = "0") -> None:
    command = ("grade", folder, "--jobs", str(jobs), "--format", "json")
    marks = json.loads(run(BAREME, *command, env={**os.environ, "BAREME_NO_FORK": no_fork}))
    if marks["mean"] != 20:
        sys.exit("a right program lost points")


def mark_plainly(folder: Path, cases: Path) -> None:
    """One interpreter for each whole-program case, and no function case at all."""
    for program in sorted(folder.glob("*/Vie.py"))[:PLAIN_PUPILS]:
        for case in cases.glob("*.in"):
            run(os.environ["BAREME_PYTHON"], program, input=case.read_text(encoding="utf-8"))


def figures(work: Path) -> list[Figure]:
    right = classes.write(work / "right", classes.right_programs(PUPILS))
    run(BAREME, "cases", "--write", work / "cases")
    run(BAREME, "export", work / "copy")
    floor = (os.environ["BAREME_PYTHON"], ROOT / "benchmarks/floor.py", right, work / "copy/expected.json")
    floors: list[float] = []
    marked: list[float] = []
    check, _, one_job, two_jobs = in_units(
        lambda: run(BAREME, "check", right / "100000"),
        lambda: floors.append(float(run(*floor))),
        lambda: marked.append(seconds(lambda: mark(right, 1))),
        lambda: mark(right, 2),
        rounds=ROUNDS,
    )
    no_fork, plain = in_units(lambda: mark(right, 1, "1"), lambda: mark_plainly(right, work / "cases"), rounds=1)
    return [
        Figure("Units per right pupil, one job", one_job / PUPILS, 0.5),
        Figure("The same without fork", no_fork / PUPILS, 2.5),
        Figure("Times the floor", statistics.mean(marked) / statistics.mean(floors), 1.4),
        Figure("Times faster than a plain grader", plain / PLAIN_PUPILS / (one_job / PUPILS), 40, is_a_floor=True),
        Figure("Speed-up from two jobs", one_job / two_jobs, 1.7, is_a_floor=True),
        Figure("Units for `check` on a right program", check, 3),
    ]
