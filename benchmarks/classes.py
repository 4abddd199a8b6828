"""Writes classes of distinct programs, in the styles that pupils use."""

from __future__ import annotations

import itertools
import random
from pathlib import Path

PARTS = Path(__file__).with_name("parts.txt")
YEAR_GROUP = Path(__file__).resolve().parents[1] / "tests/corpus/year-group/submissions"


def right_programs(count: int) -> list[str]:
    """Each is one choice of every part in `parts.txt`, and no two make the same choices."""
    parts = [part.split("\n--\n") for part in PARTS.read_text(encoding="utf-8").split("\n====\n")]
    choices = list(itertools.product(*parts))
    return ["\n".join(choice) for choice in random.Random(0).sample(choices, count)]


def write(folder: Path, programs: list[str]) -> Path:
    for number, source in enumerate(programs, 100_000):
        (folder / str(number)).mkdir(parents=True)
        (folder / str(number) / "Vie.py").write_text(source, encoding="utf-8")
    return folder


def write_mixed(folder: Path, count: int) -> Path:
    """Every third pupil of the year-group corpus, of whom a third are right; then the others; then all again."""
    pupils = sorted(YEAR_GROUP.iterdir())
    in_turn = itertools.cycle(pupils[0::3] + pupils[1::3] + pupils[2::3])
    for number, pupil in zip(range(100_000, 100_000 + count), in_turn):
        (folder / str(number)).mkdir(parents=True)
        for file in pupil.iterdir():
            (folder / str(number) / file.name).write_bytes(file.read_bytes() + b"\n# %d\n" % number)
    return folder
