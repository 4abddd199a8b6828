"""Ends a run that prints too much. A loop that has done so is stopped sooner when it is stuck again."""

from __future__ import annotations

from .budget import Budget, Sighting, is_stuck

# Such a loop is looked at twice, this many characters apart, which is more than one turn prints.
_GAP = 8192
_ECHO = 256


def _repeats_itself(printed: str) -> bool:
    return printed[-_ECHO:] in printed[-_GAP:-1]


class Floods:
    """Of one program."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        # The first lines of the loops that have reached the limit.
        self._known: set[int] = set()
        self._earlier: Sighting | None = None

    def start(self) -> int:
        """What a new run may print before `more_room` is asked."""
        self._earlier = None
        return min(self._limit, _GAP) if self._known else self._limit

    def more_room(self, budget: Budget, printed: str, coming: int) -> int:
        """What may be printed after the `coming` characters, unless the run ends here."""
        left, found = self._limit - len(printed) - coming, budget.in_a_while()
        if found is not None and left < 0:
            self._known.add(found[0].first_line)
        elif found is not None and found[0].first_line in self._known:
            (loop, now), then = found, self._earlier
            if then is None:
                self._earlier = now
                return min(left, _GAP)
            if then.frame is now.frame and is_stuck(loop, then, now) and _repeats_itself(printed):
                left = -1
        if left < 0:
            budget.halt({"kind": "limit", "limit": "output", "endless": found is not None})
        return left
