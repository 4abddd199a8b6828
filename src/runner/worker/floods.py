"""Ends a run that prints too much. A loop that has filled the screen again and again is stopped much sooner."""

from __future__ import annotations

from collections import Counter

from .budget import Budget

_STRIKES = 3
# Such a loop is stopped at this fraction of the limit, or at this many times the longest output that ended by itself.
_DIVISOR = 128
_MARGIN = 4


class Floods:
    """Of one program."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._longest = 0
        # By the first line of a `while`.
        self._strikes: Counter[int | None] = Counter()

    def first_room(self) -> int:
        """What a run may print before `more_room` is asked."""
        return min(self._limit, max(self._limit // _DIVISOR, self._longest * _MARGIN))

    def more_room(self, budget: Budget, printed: int) -> int:
        loop = budget.current_while()
        if printed > self._limit:
            self._strikes[loop] += 1
        elif loop is None or self._strikes[loop] < _STRIKES:
            return self._limit - printed
        budget.halt({"kind": "limit", "limit": "output"})

    def note_ended(self, printed: int) -> None:
        self._longest = max(self._longest, printed)
