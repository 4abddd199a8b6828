"""What a program's code runs with: a keyboard, a screen, files, a budget, and the builtins that lead to them."""

from __future__ import annotations

import builtins
import io
import os
import re
import sys
from functools import partial
from typing import Any, Callable, NamedTuple, NoReturn

from . import allowances, chance
from .budget import Budget
from .channel import Channel
from .console import ErrorScreen, Keyboard, Screen
from .endings import ending_of
from .files import Files
from .floods import Floods
from .importer import Importer
from .messages import Ending, Limits, Outcome, Run, Runs
from .project import Project
from .settings import Settings
from .watch import watched_text

_BUILTINS = vars(builtins)
_SYS, _OS, _IO = vars(sys), vars(os), vars(io)
_real_exit = os._exit
_mentions_os = re.compile(r"\bos\b").search
# Frames of the worker under the program's, which must not count against its recursion.
_OWN_DEPTH = 30
# What the worker needs to encode a deep value or compile a long function, whatever the exam's limit.
_WORKER_DEPTH = 4000


class Loaded(NamedTuple):
    """What lasts from one request to the next."""

    project: Project
    importer: Importer
    files: Files
    limits: Limits
    floods: Floods


class Surroundings:
    """Made once for the runs of a request. `begin` gives each of them a clean start."""

    def __init__(self, loaded: Loaded, request: Runs, beat: Callable[[], None]) -> None:
        self._project = project = loaded.project
        self._room = loaded.limits["output_kb"] << 10
        self.budget = Budget(project, request["steps"], beat)
        self._floods = loaded.floods
        self.screen = Screen(partial(loaded.floods.more_room, self.budget))
        self.keyboard = Keyboard(self.screen, self._starve, project.expects_end_of_input)
        self.files = loaded.files
        self.files.wanted = request["collect"]
        self.files.openings = [] if request["watch_files"] else None
        # While this is set, a statement that reads input fails instead of ending the run.
        self.defining = False
        self._compared_text = False
        # What each attempt of this run raised. A window that a failed function had made lives on in the traceback.
        self._failures: list[BaseException | None] = []
        # In this run, even if the program caught the error.
        self.lacked_memory = False
        if request["watch_text"]:
            self.keyboard.text_type = watched_text(lambda: setattr(self, "_compared_text", True))
        self._transcript = request["transcript"]
        self._depth = self._exam_depth = loaded.limits["recursion"] + _OWN_DEPTH
        texts = [project.text, *(substitute["source"] for substitute in request["substitutes"])]
        self._settings = Settings(texts)
        self._uses_chance = any(map(chance.is_mentioned, texts))
        self._uses_numpy = any("numpy" in text for text in texts)
        self._may_close_streams = "close" in project.text and _mentions_os(project.text)
        # Built in while the program's code runs.
        self.hooks: dict[str, Any] = {
            "input": self.keyboard.input,
            "open": self.files.open,
            "__halted__": self.on_except_clause,
        }
        clean = allowances.clean_builtins
        self._builtins_to_restore = clean if "builtins" in project.text else {it: clean[it] for it in ("input", "open")}
        streams = {"stdin": self.keyboard, "stdout": self.screen, "stderr": ErrorScreen()}
        self._streams = {**streams, **{f"__{name}__": stream for name, stream in streams.items()}}
        _IO["open"] = self.files.open

    def _starve(self) -> NoReturn:
        if self.defining:
            raise EOFError
        self.budget.halt({"kind": "out_of_input"})

    def _exit(self, status: object) -> NoReturn:
        self.budget.halt({"kind": "finished", "line": None})

    def note_exception(self, error: BaseException | None) -> None:
        self.lacked_memory |= isinstance(error, MemoryError)

    def on_except_clause(self) -> None:
        self.budget.check()
        self.note_exception(sys.exc_info()[1])

    def ending_of(self, error: BaseException | None) -> Ending:
        return self.budget.ending or ending_of(error, self._project.main.file, self._project.loops)

    def forget_settings(self) -> None:
        """Starts a run. What a program sets lasts from its main program to the call, and no longer."""
        self._depth, self._compared_text, self.lacked_memory = self._exam_depth, False, False
        if self._may_close_streams:
            Channel.silence_standard_streams()
        self._settings.put_back()

    def refill_budget(self) -> None:
        _BUILTINS["__steps__"] = self.budget.restart()

    def begin(self, lines: list[str], run: Run) -> None:
        self.refill_budget()
        _SYS.update(self._streams)
        self.screen.clear(self._floods.start())
        self.keyboard.offer(lines, run["spare"], self._transcript)
        self.files.supply(run["files"])
        if self._uses_chance:
            chance.restart(self._uses_numpy, run.get("chance"))

    def attempt(self, action: Callable[[], None]) -> Ending:
        """Runs some of the program's code, and says how that ended."""
        _SYS["argv"], _OS["_exit"] = ["main.py"], self._exit
        _BUILTINS.update(self.hooks)
        sys.setrecursionlimit(self._depth)
        self._failures.append(None)
        try:
            try:
                action()
            finally:
                self.screen.catch_up()
        except BaseException as error:
            self._failures[-1] = error
            self.note_exception(error)
        _BUILTINS.update(self._builtins_to_restore)
        _OS["_exit"] = _real_exit
        self._depth = max(sys.getrecursionlimit(), self._exam_depth)
        sys.setrecursionlimit(_WORKER_DEPTH)
        if sys.gettrace() is not None or sys.getprofile() is not None:
            sys.settrace(None)
            sys.setprofile(None)
        ending = self.ending_of(self._failures[-1])
        if self.keyboard.has_ended and ending["kind"] == "raised":  # as `int(sys.stdin.readline())` does
            return {"kind": "out_of_input", "line": ending["line"]}
        return ending

    def report(self, outcome: Outcome) -> None:
        """Ends a run, and adds what it read and left, where there is any."""
        keyboard, printed = self.keyboard, self.screen.getvalue()
        outcome["steps"] = self.budget.used()
        if self.budget.is_stuck:
            outcome["stuck"] = True
        if printed:
            outcome["printed"] = printed[keyboard.mark :]
        if keyboard.earlier:
            outcome["earlier"] = [(taken, printed[start:end]) for taken, start, end in keyboard.earlier]
        if keyboard.taken:
            outcome["taken"] = keyboard.taken
        if keyboard.spare_taken:
            outcome["spare_taken"] = keyboard.spare_taken
        if keyboard.ran_dry:
            outcome["ran_dry"] = True
        self.files.close_all()
        if self.files.wanted or self.files.written:
            outcome["files"], outcome["written"] = self.files.collect(self._room), self.files.written
        if self._compared_text:
            outcome["compared_text"] = True
        if keyboard.prompts is not None:
            starts = [0] + [at for at, _ in keyboard.prompts]
            dialogue = [(printed[start:at], prompt) for start, (at, prompt) in zip(starts, keyboard.prompts)]
            outcome["dialogue"] = [*dialogue, (printed[starts[-1] :], None)]
        self._failures.clear()
