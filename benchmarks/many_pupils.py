"""How time and memory grow from a school's pupils to a region's."""

from __future__ import annotations

from pathlib import Path

import classes
from timing import BAREME, Figure, time_and_memory


def to_reports(work: Path, pupils: int) -> tuple[float, float]:
    folder = classes.write_mixed(work / str(pupils), pupils)
    return time_and_memory(BAREME, "grade", folder, "--out", work / f"results-{pupils}")


def figures(work: Path) -> list[Figure]:
    small, _ = to_reports(work, 300)
    large, memory = to_reports(work, 3000)
    return [
        Figure("Time per pupil at 3,000 mixed pupils, against 300", large / small / 10, 1.2),
        Figure("Peak memory at 3,000 mixed pupils, MB", memory, 200),
    ]
