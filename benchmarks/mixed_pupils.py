"""What the classes that teachers really have cost: most of their programs are faulty."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

import classes
from timing import BAREME, ROOT, Figure, in_units, run

ROUNDS = 8


def to_reports(folder: Path, *options: str | Path) -> None:
    results = folder.with_name("results")
    run(BAREME, "grade", folder, "--jobs", "2", "--out", results, *options)
    shutil.rmtree(results)


def life_without_mending(exam: Path) -> Path:
    run(BAREME, "new", exam, "--from", "life")
    with open(exam / "exam.toml", "a", encoding="utf-8") as file:
        file.write("\n[slips]\nmend = false\n")
    return exam


def figures(work: Path) -> list[Figure]:
    thirty = classes.write_mixed(work / "30", 30)
    unmended = life_without_mending(work / "exam")
    header = "def voisins(G, l, c, i, j):\n"
    looping = classes.right_programs(1)[0].replace(header, header + "    while i < l: j = j + 1\n")
    endless = classes.write(work / "endless", [looping])
    off, on, loop = in_units(
        lambda: to_reports(thirty, "--exam", unmended),
        lambda: to_reports(thirty),
        lambda: run(BAREME, "check", endless / "100000"),
        rounds=ROUNDS,
    )
    core = ROOT / "tests/corpus/core/submissions"
    (labelled,) = in_units(lambda: run(BAREME, "grade", core, "--jobs", "1"), rounds=2)
    return [
        Figure("Units for 30 mixed pupils, to reports, mending off", off, 12),
        Figure("The same with mending on", on, 20),
        Figure("Units per pupil of the core corpus, one job", labelled / len(os.listdir(core)), 3),
        Figure("Units for `check` when `Voisins` never ends", loop, 10),
    ]
