"""Tells a misspelling from another word."""

from __future__ import annotations

from typing import Iterable

# A word of this many letters can take two slips and still be recognised.
_LONG = 6


def distance(first: str, second: str) -> int:
    """Letters added, dropped, changed or swapped with the next."""
    rows = [list(range(len(second) + 1))]
    for i, a in enumerate(first, 1):
        row = [i]
        for j, b in enumerate(second, 1):
            best = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (a != b))
            is_swap = i > 1 and j > 1 and a == second[j - 2] and first[i - 2] == b
            row.append(min(best, rows[-2][j - 2] + 1) if is_swap else best)
        rows.append(row)
    return rows[-1][-1]


def nearest(written: str, known: Iterable[str]) -> list[str]:
    """The known words that `written` may be a misspelling of, the likeliest first."""
    found = []
    for word in dict.fromkeys(known):
        a, b = (it.lower().replace("_", "") for it in (written, word))
        allowed = 2 if max(len(a), len(b)) >= _LONG else 1
        if word == written or abs(len(a) - len(b)) > allowed:
            continue
        # Any one letter is a slip away from any other, so `i` for `j` is a slip of logic.
        slips = distance(a, b) if max(len(a), len(b)) > 1 or a == b else allowed + 1
        if slips <= allowed:
            found.append((slips, sorted(a) != sorted(b), word))
    return [word for _, _, word in sorted(found, key=lambda it: it[:2])]
