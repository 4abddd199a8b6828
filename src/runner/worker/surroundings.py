"""What a program's code runs with: a keyboard, a screen, files, a budget, and the builtins that lead to them."""

from __future__ import annotations

import builtins
import io
import os
import sys
from typing import Any, Callable, NoReturn

from . import allowances
from .budget import Budget
from .console import Keyboard, Screen
from .endings import ending_of
from .files import Files
from .messages import Ending
from .program import Program
from .watch import watched_text

_BUILTINS = vars(builtins)
_SYS, _OS = vars(sys), vars(os)
_real_exit = os._exit
# Frames of the worker under the program's, which must not count against its recursion.
_OWN_DEPTH = 30
# What the worker needs to encode a deep value, whatever limit the exam or the program has set.
_WORKER_DEPTH = 1000


class Surroundings:
    """Made once for the runs of a request. `begin` gives each of them a clean start."""

    def __init__(
        self,
        program: Program,
        request: dict[str, Any],
        limits: dict[str, int],
        beat: Callable[[], None],
        hooks: dict[str, Any],
    ) -> None:
        room = limits["output_kb"] << 10
        self._program = program
        self.budget = Budget(program, request["steps"], beat)
        self.screen = Screen(room, lambda: self.budget.halt({"kind": "limit", "limit": "output"}))
        self.keyboard = Keyboard(self.screen, self._starve)
        self.files = Files(request["collect"], room)
        # While this is set, a statement that reads input fails instead of ending the run.
        self.defining = False
        self.compared_text = False
        if request["watch_text"]:
            self.keyboard.text_type = watched_text(lambda: setattr(self, "compared_text", True))
        self._transcript: bool = request["transcript"]
        self._depth = limits["recursion"] + _OWN_DEPTH
        self._uses_chance = "rand" in program.source
        self._uses_numpy = "numpy" in program.source
        self._hooks = {**hooks, "input": self.keyboard.input, "open": self.files.open, "__halted__": self.budget.check}

    def _starve(self) -> NoReturn:
        if self.defining:
            raise EOFError
        self.budget.halt({"kind": "out_of_input"})

    def _exit(self, status: object) -> NoReturn:
        self.budget.halt({"kind": "finished", "line": None})

    def begin(self, lines: list[str], run: dict[str, Any]) -> None:
        _BUILTINS["__steps__"] = self.budget.restart()
        _SYS["stdin"], _SYS["stdout"] = self.keyboard, self.screen
        self.screen.clear()
        self.keyboard.offer(lines, run["spare"], self._transcript)
        self.files.supply(run["files"])
        if self._uses_chance:
            allowances.seed_chance(self._uses_numpy)

    def attempt(self, action: Callable[[], None]) -> Ending:
        """Runs some of the program's code, and says how that ended."""
        _SYS["stderr"], _SYS["argv"], _OS["_exit"] = io.StringIO(), ["main.py"], self._exit
        _BUILTINS.update(self._hooks)
        sys.setrecursionlimit(self._depth)
        failure = None
        try:
            action()
        except BaseException as error:
            failure = error
        _BUILTINS.update(allowances.clean_builtins)
        _OS["_exit"] = _real_exit
        sys.setrecursionlimit(max(self._depth, _WORKER_DEPTH))
        if sys.gettrace() is not None or sys.getprofile() is not None:
            sys.settrace(None)
            sys.setprofile(None)
        return self.budget.ending or ending_of(failure, self._program.file, self._program.loops)

    def report(self, outcome: dict[str, Any]) -> None:
        """Adds what the run read and left, where there is any."""
        keyboard, printed = self.keyboard, self.screen.getvalue()
        outcome["steps"] = self.budget.used()
        if printed:
            outcome["printed"] = printed[keyboard.mark :]
        if keyboard.earlier:
            outcome["earlier"] = [(taken, printed[start:end]) for taken, start, end in keyboard.earlier]
        if keyboard.taken:
            outcome["taken"], outcome["spare_taken"] = keyboard.taken, keyboard.spare_taken
        if self.files.are_used:
            outcome["files"], outcome["written"] = self.files.collect(), self.files.written
        if self.compared_text:
            outcome["compared_text"] = True
        if keyboard.prompts is not None:
            starts = [0] + [at for at, _ in keyboard.prompts]
            outcome["dialogue"] = [
                (printed[start:at], prompt) for start, (at, prompt) in zip(starts, keyboard.prompts)
            ] + [(printed[starts[-1] :], None)]
