"""Plays one scenario: starts the program, fills its window, clicks, and reads what the last click left.

A start-up that fails does not end the run. What went wrong is noted, and the handlers are tried all the same.
"""

from __future__ import annotations

import builtins
import sys
from functools import partial
from types import CodeType
from typing import Any, Callable, NoReturn

from . import qt, qt_picture, qt_widgets
from .budget import Halt
from .endings import ending_of
from .messages import Ending
from .project import Project
from .qt_messages import Content, Press, Report, Scenario, StartError, Step
from .qt_spare import is_plain
from .qt_stage import Stage
from .qt_uses import uses_of
from .surroundings import Surroundings

_FINISHED: Ending = {"kind": "finished"}
_real_exit = sys.exit


class _Left(BaseException):
    """A handler called `exit`. PyQt5 would answer a `SystemExit` by ending the worker."""


class Player:
    def __init__(self, scenario: Scenario, project: Project, around: Surroundings, namespace: dict[str, Any]) -> None:
        self._scenario = scenario
        self._project = project
        self._around = around
        self._namespace = namespace
        self._uses = uses_of(project)
        only_opens = not scenario["steps"]
        self._stage = Stage(self._uses, only_opens, is_plain(project), needs_new=only_opens or scenario["picture"])
        self._errors: list[StartError] = []
        self._has_application = self._runs = self._is_playing = False
        self._boxes: list[tuple[str, str]] = []
        self._statement = 0
        self._ending = _FINISHED
        self._report: Report = {}

    def play(self, run_main: Callable[[], None], before_last_click: Callable[[], None]) -> tuple[Ending, Report]:
        """The ending is the last click's, or the start-up's in a scenario without any."""
        self._before_last_click = before_last_click
        qt.audience, sys.excepthook = self, self._on_exception
        vars(sys)["exit"] = self._exit
        try:
            self._start(run_main)
            if not self._report:  # it never reached its event loop
                self._around.refill_budget()
                failure = self._around.attempt(self._play_late)
                if failure["kind"] != "finished" and self._ending is _FINISHED:
                    self._ending = failure
        finally:
            qt.audience, sys.excepthook = None, sys.__excepthook__
            vars(sys)["exit"] = _real_exit
            self._stage.clear()
        if self._errors and not self._scenario["steps"]:
            return self._errors[0]["ending"], self._report
        return self._ending, self._report

    def _start(self, run_main: Callable[[], None]) -> None:
        """After a statement that fails, goes on with the next, so that one slip does not hide the rest."""
        remaining: list[CodeType] | None = None
        action = run_main
        while True:
            ending = self._around.attempt(partial(self._run, action))
            if self._report:
                if ending["kind"] != "finished" and "after" not in self._report and self._ending is _FINISHED:
                    self._ending = ending
                return
            if ending["kind"] != "finished":
                self._errors.append({"ending": ending, "statement": self._statement})
                self._around.refill_budget()
                self._around.attempt(self._lend_if_needed)
                remaining = self._project.main.following(self._statement) if remaining is None else remaining
            if not remaining:
                return
            action = partial(exec, remaining.pop(0), self._namespace)

    def _run(self, action: Callable[[], None]) -> None:
        vars(builtins).update(exit=self._exit, quit=self._exit, __halted__=self._on_except_clause)
        try:
            action()
        except BaseException as error:
            trace = error.__traceback__
            while trace is not None and trace.tb_frame.f_code.co_filename != self._project.main.file:
                trace = trace.tb_next
            self._statement = trace.tb_lineno if trace else self._statement
            raise

    def _lend_if_needed(self) -> None:
        line = self._project.main.source.split("\n")[self._statement - 1]
        if "loadui" in line.lower():
            self._stage.lend(self._namespace)

    def _play_late(self) -> None:
        self._stage.lend(self._namespace)
        self._run(self._play)

    def _exit(self, status: object = None) -> NoReturn:
        raise _Left if self._is_playing else SystemExit(status)

    def _ending_of(self, error: BaseException | None) -> Ending:
        return ending_of(error, self._project.main.file, self._project.loops)

    def _on_exception(self, kind: object, error: BaseException, trace: Any) -> None:
        self._around.note_exception(error)
        if not isinstance(error, (_Left, Halt)) and self._ending is _FINISHED:
            self._ending = self._ending_of(error.with_traceback(trace))

    def _on_except_clause(self) -> None:
        """A bare `except` that is meant for the end of a file also hides a misspelt name."""
        self._around.on_except_clause()
        error = sys.exc_info()[1]
        if self._is_playing and isinstance(error, (NameError, AttributeError, TypeError, KeyError)):
            self._report.setdefault("swallowed", self._ending_of(error))

    def on_application(self) -> None:
        self._has_application |= self._stage.window() is None or self._stage.source == "not_loaded"

    def on_load(self, path: str, base: Any) -> Any:
        return self._stage.load(path, base)

    def on_box(self, title: str, text: str) -> None:
        self._boxes.append((title, qt_widgets.plain(text)))

    def on_event_loop(self, dialog: Any) -> None:
        # A dialog that opens before the window is closed at once, and the start-up goes on.
        if self._report or (dialog is not None and self._stage.window() not in (None, dialog)):
            return
        self._runs = True
        if dialog is not None:
            dialog.show()
        # After an error, a handler may be defined further down, or lack its window.
        if not self._errors and self._stage.window() is not None:
            self._play()

    def _play(self) -> None:
        stage, report, window = self._stage, self._report, self._stage.window()
        report["start"] = {
            "source": stage.source,
            "file_asked": stage.file_asked,
            "has_application": self._has_application,
            "is_shown": window.isVisible(),
            "runs": self._runs,
            "errors": self._errors,
        }
        self._found = stage.widgets_of(window)
        steps = self._scenario["steps"]
        if not steps:
            report["widgets"] = qt_widgets.describe(window, self._found, stage.designed, self._uses)
        self._is_playing = True
        for step in steps:
            self._take(step, is_last=step is steps[-1])
        self._is_playing = False
        report["after"] = self._contents()
        report["boxes"] = [text for _, text in self._boxes]
        if self._scenario["picture"] and stage.source != "improvised":
            widgets = [widget for widget, _ in self._found]
            picture = qt_picture.take(window, widgets, self._boxes[-1] if self._boxes else None)
            if picture is not None:
                report["picture"] = picture
        if self._around.budget.ending is not None and self._around.budget.ending["kind"] != "finished":
            self._ending = self._around.budget.ending
        self._around.budget.check()

    def _contents(self) -> list[Content]:
        return [qt_widgets.content(widget, kind) for widget, kind in self._found]

    def _take(self, step: Step, is_last: bool) -> None:
        """What an earlier click does wrong is judged where that click is the last."""
        self._around.refill_budget()
        self._ending = _FINISHED
        self._report.pop("swallowed", None)
        taken = [qt_widgets.fill(*self._found[entry["widget"]], entry["text"]) for entry in step["entries"]]
        self._boxes.clear()
        earlier = len(self._around.files.written)
        if is_last:
            self._report["is_prevented"] = not all(taken)
            self._report["before"] = self._contents()
            self._before_last_click()
        self._press(step["press"])
        self._report["written"] = self._around.files.written[earlier:]

    def _press(self, press: Press) -> None:
        if "button" in press:
            self._found[press["button"]][0].click()
        elif callable(handler := self._namespace.get(press["call"])):
            scope = self._project.home_of(press["call"]).functions.get(press["call"])
            try:
                # As a button does, which passes its state to a handler that has room for it.
                handler(*([False] if scope and scope.node.args.args else []))
            except SystemExit:
                pass
            except BaseException as error:
                self._on_exception(None, error, error.__traceback__)
