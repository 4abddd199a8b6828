"""Writes classes of distinct right numpy programs, in the styles that pupils use."""

from __future__ import annotations

import itertools
import random
from pathlib import Path

PARTS = Path(__file__).with_name("parts.txt")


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
