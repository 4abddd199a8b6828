"""Runs one case: the whole program, or one of its functions."""

from __future__ import annotations

import gc
from contextlib import suppress
from functools import partial
from typing import Any, Callable

from . import allowances, objects
from .adapter import Binding
from .budget import Halt
from .definitions import Definitions
from .messages import Outcome, Run, Runs
from .program import Variant
from .surroundings import Loaded, Surroundings
from .values import decode, drain, encode


class Executor:
    """Runs the cases of one request. None finds anything that another has left."""

    def __init__(self, loaded: Loaded, request: Runs, beat: Callable[[], None], is_brief: bool = False) -> None:
        """If it `is_brief`, a call that does not come back reports nothing of what it left."""
        self._is_brief = is_brief
        self._beat = beat
        self._project = project = loaded.project
        self._binding = binding = Binding(request["call"]) if request["call"] else None
        self._around = Surroundings(loaded, request, beat)
        self._definitions = Definitions(loaded, request, self._around)
        self._grids = binding.grids if binding else set()
        self._only_declares = False
        if binding:
            home = project.home_of(binding.name)
            self._assigned = home.assigned_globals(binding.name)
            # Importing a module of the program's own runs its code.
            parts = home.parts(binding.name, request["asked"])
            self._only_declares = not project.modules and all(it.is_declaration for it in parts)
            if self._around.keyboard.text_type:
                for layout in binding.layouts.values():
                    layout.store_text_as(self._around.keyboard.text_type)

    def vary(self, variant: Variant) -> None:
        """Until it is called again, runs take `variant` in place of the statements that it replaces."""
        self._project.main.variant_in_use = variant
        self._definitions.forget()

    def run(self, run: Run) -> Outcome:
        outcome = self._run_once(run)
        # What earlier runs left in cycles may have taken the room. Collecting after each would cost every program.
        if self._around.lacked_memory and gc.collect():
            self._beat()
            outcome = self._run_once(run)
        return outcome

    def _run_once(self, run: Run) -> Outcome:
        self._around.forget_settings()
        objects.blanks.clear()
        allowances.waiting_threads.clear()
        try:
            values = {
                role: given if type(given) is int or role in self._grids else decode(given)
                for role, given in run["values"].items()
            }
            self._definitions.start(values, may_reuse=not objects.blanks and run["stage"] is None)
            try:
                return self._outcome_of(run, values)
            finally:
                self._definitions.end()
        except Exception as error:
            self._around.note_exception(error)
            return {"ending": {"kind": "fault", "message": f"{type(error).__name__}: {error}"}}

    def _outcome_of(self, run: Run, values: dict[str, Any]) -> Outcome:
        around, definitions = self._around, self._definitions
        outcome: Outcome
        if "window" in run:
            outcome = self._play(run)
        elif self._binding is None:
            around.begin(run["stdin"], run)
            outcome = {"ending": around.attempt(definitions.run_main)}
            definitions.namespace.clear()  # as on leaving Python, which flushes what the program still holds
        else:
            outcome = self._call(self._binding, run, values)
        around.report(outcome)
        definitions.set_up.report(outcome)
        if definitions.watches:
            outcome["watched"] = {name: watch.record for name, watch in definitions.watches.items()}
        if definitions.missing_modules:
            outcome["missing_modules"] = definitions.missing_modules
        return outcome

    def _play(self, run: Run) -> Outcome:
        from .qt_scenario import Player  # only an exam with a window has PyQt5

        self._around.begin([], run)
        player = Player(run["window"], self._project, self._around, self._definitions.namespace)
        ending, window = player.play(self._definitions.run_main, self._forget_calls)
        self._definitions.namespace.clear()
        return {"ending": ending, "window": window}

    def _forget_calls(self) -> None:
        for watch in self._definitions.watches.values():
            watch.record["count"], watch.record["calls"] = 0, []

    def _call(self, binding: Binding, run: Run, values: dict[str, Any]) -> Outcome:
        around, definitions, name = self._around, self._definitions, binding.name
        staged = None
        if run["stage"] is not None:
            staged = definitions.stage(name, run["stage"], run)
        only_declares = self._only_declares and not objects.blanks
        if not only_declares:
            definitions.set_up.run_statements(partial(definitions.define, name), run)
        sweep = run["sweep"]
        swept: list[str] = []
        points: list[Any] = [()]
        if sweep:
            values.update(zip(sweep["roles"], sweep["points"][0]))
            swept, points = sweep["roles"], binding.own_points(sweep["roles"], sweep["points"])
        own = {role: binding.own(role, values) for role in binding.roles}
        results: list[Any] = []

        def function() -> Any:
            return definitions.functions.get(name) if staged is None else staged

        def call() -> None:
            if only_declares:
                definitions.define_once(name)
            if definitions.staged_arguments:
                own.update(binding.adopt(definitions.staged_arguments, values))
            called = function()
            if binding.files:
                own.update(binding.open_files())
            for point in points:
                if point:
                    own.update(zip(swept, point))
                if binding.globals:
                    binding.set_globals(definitions.variables(name, called), own)
                results.append(drain(binding.call(called, own)))

        around.begin(run["stdin"], run)
        outcome: Outcome = {"ending": around.attempt(call)}
        if self._is_brief and outcome["ending"]["kind"] != "finished":
            return outcome
        returned = results if sweep else next(iter(results), None)
        if returned is not None:
            outcome["returned"] = encode(returned)
        with suppress(Exception, Halt):  # the program may have left anything in its tables
            if returned is not None and binding.filled:
                outcome["returned_table"] = encode(binding.returned_table(returned, values))
            if binding.globals or self._assigned:
                variables = definitions.variables(name, function())
                own.update(binding.unpassed_globals(variables))
                outcome["globals"] = {it: encode(variables.get(it)) for it in self._assigned if variables.has(it)}
            outcome["after"], outcome["unchanged"] = binding.left(own, values, run["values"])
        return outcome
