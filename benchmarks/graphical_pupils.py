"""What a PyQt5 program costs, right or faulty."""

from __future__ import annotations

import shutil
from pathlib import Path

from timing import BAREME, ROOT, Figure, in_units, run

ROUNDS = 3
# So that the class is as large as a real one.
COPIES = 2


def drafted(subject: Path, exam: Path) -> Path:
    solution, functions = next((subject / "solution").glob("*.py")), (subject / "functions.txt").read_text().strip()
    run(BAREME, "new", exam, "--from", solution, "--input", subject / "input.txt", "--functions", functions)
    return exam


def figure(subject: Path, work: Path) -> Figure:
    exam, folder = drafted(subject, work / "exam"), work / "class"
    for pupil in (subject / "class").iterdir():
        for copy in range(COPIES):
            shutil.copytree(pupil, folder / f"{pupil.name}-{copy}")
    (cost,) = in_units(lambda: run(BAREME, "grade", folder, "--exam", exam, "--jobs", "1"), rounds=ROUNDS)
    return Figure(f"Units per graphical pupil of `{subject.name}`, one job", cost / len(list(folder.iterdir())), 2)


def figures(work: Path) -> list[Figure]:
    return [figure(subject, work / subject.name) for subject in sorted((ROOT / "tests/corpus/windows").iterdir())]
