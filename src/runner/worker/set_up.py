"""Runs the code that comes before a function. What it reads, prints or uses up is not the function's."""

from __future__ import annotations

from typing import Callable

from .budget import Halt
from .messages import Ending, Outcome, Run
from .surroundings import Surroundings


class SetUp:
    """Of one run."""

    def __init__(self, around: Surroundings) -> None:
        self._around = around
        self._steps = 0
        self._limit: Ending | None = None

    def run_main(self, main: Callable[[], None], lines: list[str], run: Run) -> None:
        self._around.begin(lines, run)
        self._note(self._around.attempt(main))

    def run_statements(self, statements: Callable[[], None], run: Run) -> None:
        self._around.begin([], run)
        self._around.defining = True
        self._note(self._around.attempt(statements))
        self._around.defining = False

    def pass_over(self, error: BaseException) -> None:
        """One of the statements has failed. The function may do without it."""
        around = self._around
        around.note_exception(error)
        if around.defining:
            self._note(around.ending_of(error))
        if isinstance(error, Halt):
            if not around.defining:
                raise error
            around.refill_budget()

    def _note(self, ending: Ending) -> None:
        self._steps = max(self._steps, self._around.budget.used())
        if ending["kind"] == "limit":
            self._limit = self._limit or ending

    def report(self, outcome: Outcome) -> None:
        """It has a budget of its own, so the run needs the larger of the two."""
        outcome["steps"] = max(outcome["steps"], self._steps)
        if self._limit:
            outcome["set_up_limit"] = self._limit
