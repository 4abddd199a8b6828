"""Runs one case: the whole program, or one of its functions."""

from __future__ import annotations

import sys
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Callable, NoReturn

from . import allowances, objects
from .adapter import Binding, Variables
from .budget import Halt
from .declared import Declared
from .endings import SUBSTITUTE_FILE
from .messages import Outcome, Run, Runs
from .program import Program, Variant
from .project import Project
from .substitute import Substitute
from .surroundings import Loaded, Surroundings
from .values import decode, drain, encode
from .watch import Watch


@lru_cache(maxsize=None)
def _substitute_project(source: str) -> Project:
    return Project(source, {}, SUBSTITUTE_FILE)


@lru_cache(maxsize=16)
def _star_for(project: Project) -> dict[str, Any]:
    return allowances.numpy_star(project.used)


def _import_numpy_star(project: Project) -> None:
    """Stands for `from numpy import *` in the module that calls it."""
    sys._getframe(1).f_globals.update(_star_for(project))


class Executor:
    """Runs the cases of one request, each in a namespace that is as new."""

    def __init__(self, loaded: Loaded, request: Runs, beat: Callable[[], None], is_brief: bool = False) -> None:
        """If it `is_brief`, a call that does not come back reports nothing of what it left."""
        self._is_brief = is_brief
        self._project = project = loaded.project
        self._importer = loaded.importer
        self._watched = request["watch"]
        self._binding = binding = Binding(request["call"]) if request["call"] else None
        self._substitutes = {it.pupil.name: it for it in map(Substitute, request["substitutes"])}
        self._references = {name: _substitute_project(it.source) for name, it in self._substitutes.items()}
        self._undefined = [name for name in self._substitutes if not project.has_function(name)]
        hooks = {
            "__defined__": self._on_definition,
            "__definer__": lambda name: partial(self._on_definition, name),
            "__missing__": self._on_missing_module,
            "__numpy_star__": partial(_import_numpy_star, project),
        }
        self._around = Surroundings(loaded, request, beat, hooks)
        self._grids = binding.grids if binding else set()
        # Set while the last case's namespace can serve again.
        self._declared: Declared | None = None
        if binding:
            home = project.home_of(binding.name)
            self._assigned = home.assigned_globals(binding.name)
            # Importing a module of the program's own runs its code.
            self._only_declares = (
                all(part.is_declaration for part in home.parts([binding.name])) and not project.modules
            )
            if self._around.keyboard.text_type:
                for layout in binding.layouts.values():
                    layout.store_text_as(self._around.keyboard.text_type)

    def vary(self, variant: Variant) -> None:
        """Until it is called again, runs take `variant` in place of the statements that it replaces."""
        self._project.main.variant_in_use, self._declared = variant, None

    def _start_anew(self) -> None:
        self._declared = None
        self._defined: dict[str, Any] = {}
        self._namespace = self._importer.new_main()

    def run(self, run: Run) -> Outcome:
        around = self._around
        self._outcome: Outcome = {"ending": {"kind": "finished"}}
        self._watches: dict[str, Watch] = {}
        if self._declared is None:
            self._start_anew()
        self._staged_arguments: tuple[Any, ...] = ()
        self._staging = False
        around.forget_settings()
        objects.blanks.clear()
        allowances.waiting_threads.clear()
        try:
            self._values = {
                role: given if type(given) is int or role in self._grids else decode(given)
                for role, given in run["values"].items()
            }
            if "window" in run:
                self._play(run)
            elif self._binding is None:
                around.begin(run["stdin"], run)
                self._outcome["ending"] = around.attempt(self._run_main)
                self._namespace.clear()  # as on leaving Python, which flushes what the program still holds
            else:
                self._call(self._binding, run)
            around.report(self._outcome)
            if self._watches:
                self._outcome["watched"] = {name: watch.record for name, watch in self._watches.items()}
            return self._outcome
        except Exception as error:
            return {"ending": {"kind": "fault", "message": f"{type(error).__name__}: {error}"}}
        finally:
            if self._declared is None or not self._declared.is_intact():
                self._declared = None
                self._namespace.clear()

    def _play(self, run: Run) -> None:
        from .qt_scenario import Player  # only an exam with a window has PyQt5

        self._around.begin([], run)
        player = Player(run["window"], self._project, self._around, self._namespace)
        self._outcome["ending"], self._outcome["window"] = player.play(self._run_main, self._forget_calls)
        self._namespace.clear()

    def _forget_calls(self) -> None:
        for watch in self._watches.values():
            watch.record["count"], watch.record["calls"] = 0, []

    def _on_missing_module(self, module: str, star: bool) -> None:
        self._outcome.setdefault("missing_modules", {})[module] = star

    def _variables(self, name: str, function: Any) -> Variables:
        return Variables(self._importer.namespace_of(name, self._namespace), function)

    def _on_definition(self, name: str, function: Any) -> Any:
        self._defined[name] = function
        if name in self._substitutes or name in self._watched:
            variables = self._variables(name, function)
            if name in self._substitutes:
                function = self._stand_in(name, variables)
            if name in self._watched:
                function = self._watch(name, function, variables)
        if self._staging and self._binding is not None and name == self._binding.name:
            return self._end_staging
        return function

    def _end_staging(self, *arguments: Any, **named: Any) -> NoReturn:
        self._staged_arguments = arguments
        self._around.budget.halt({"kind": "finished", "line": None})

    def _watch(self, name: str, function: Any, variables: Variables) -> Any:
        home = self._project.home_of(name)
        scope = home.functions.get(name)
        if name not in self._watches:
            self._watches[name] = Watch(
                self._watched[name],
                home.needs.globals_of(name) if scope else [],
                lambda: self._around.keyboard.taken,
                self._around.files,
            )
        parameters = [given.arg for given in scope.node.args.args] if scope else []
        return self._watches[name].around(function, parameters, variables)

    def _stand_in(self, name: str, variables: Variables) -> Any:
        substitute, reference = self._substitutes[name], self._references[name]
        namespace: dict[str, Any] = {
            "__name__": "__main__",
            "__definer__": lambda name: lambda function: function,
            "__defined__": lambda name, function: function,
            "__numpy_star__": partial(_import_numpy_star, reference),
        }
        self._define_in(namespace, reference.main, substitute.reference.name)
        return substitute.stand_in(namespace[substitute.reference.name], variables, self._values)

    def _supply_missing_functions(self) -> None:
        for name in self._undefined:
            self._namespace[name] = self._on_definition(name, None)

    def _run_main(self) -> None:
        self._supply_missing_functions()
        self._project.main.run(self._namespace)
        # `Thread(target=main).start()`, for a larger stack: all the work is in a thread that nobody waits for.
        if len(allowances.waiting_threads) == 1 and not self._around.screen.tell():
            allowances.waiting_threads[0].join()

    def _stage(self, name: str, lines: list[str], run: Run) -> Any:
        """Runs the main program up to its first call of the function, which sets its globals."""
        self._staging = True
        self._around.begin(lines, run)
        self._around.attempt(self._run_main)
        self._staging = False
        staged = self._defined.get(name)
        if staged is not None:
            self._variables(name, staged).set(name, staged)
        return staged

    def _define_in(self, namespace: dict[str, Any], program: Program, name: str) -> None:
        """Gives `namespace` what `name` needs and it lacks, without running the main program."""
        present = set(namespace)
        for part in program.parts([name]):
            if not part.names or not present.issuperset(part.names):
                try:
                    exec(program.code_of(part), namespace)
                except (Exception, SystemExit):
                    continue
                except Halt:
                    if not self._around.defining:
                        raise
                    self._around.refill_budget()  # a statement of the main program hangs, not the function

    def _define(self, name: str) -> None:
        self._supply_missing_functions()
        namespace = self._importer.namespace_of(name, self._namespace)
        self._define_in(namespace, self._project.home_of(name), name)
        for instance in objects.blanks:
            self._give_own_class(instance, namespace)

    def _declare(self, name: str, run: Run) -> None:
        """`_define`, for a function that needs nothing but imports and other functions."""
        if self._declared is None:
            self._define(name)
            # These belong to one run.
            is_tied = (
                self._substitutes or self._watched or run["stage"] is not None or "missing_modules" in self._outcome
            )
            self._declared = None if is_tied else Declared(self._namespace)

    def _give_own_class(self, instance: object, namespace: dict[str, Any]) -> None:
        """An object among the arguments gets the methods of the program's class of the same name."""
        name = type(instance).__name__
        if name not in namespace:
            self._define_in(namespace, self._project.main, name)
        objects.adopt(instance, namespace.get(name))

    def _call(self, binding: Binding, run: Run) -> None:
        around, values, name = self._around, self._values, binding.name
        if self._declared is not None and (objects.blanks or run["stage"] is not None):
            self._start_anew()
        staged = None if run["stage"] is None else self._stage(name, run["stage"], run)
        only_declares = self._only_declares and not objects.blanks
        if not only_declares:  # what those statements read, print or use up is not the function's
            around.begin([], run)
            around.defining = True
            around.attempt(partial(self._define, name))
            around.defining = False
        sweep = run["sweep"]
        swept: list[str] = []
        points: list[Any] = [()]
        if sweep:
            values.update(zip(sweep["roles"], sweep["points"][0]))
            swept, points = sweep["roles"], binding.own_points(sweep["roles"], sweep["points"])
        own = {role: binding.own(role, values) for role in binding.roles}
        built = binding.as_built(own, values)
        results: list[Any] = []

        def function() -> Any:
            return self._defined.get(name) if staged is None else staged

        def call() -> None:
            if only_declares:
                self._declare(name, run)
            if self._staged_arguments:
                own.update(binding.adopt(self._staged_arguments, values))
            called = function()
            if binding.files:
                own.update(binding.open_files())
            for point in points:
                if point:
                    own.update(zip(swept, point))
                if binding.globals:
                    binding.set_globals(self._variables(name, called), own)
                results.append(drain(binding.call(called, own)))

        around.begin(run["stdin"], run)
        self._outcome["ending"] = around.attempt(call)
        if self._is_brief and self._outcome["ending"]["kind"] != "finished":
            return
        returned = results if sweep else next(iter(results), None)
        if returned is not None:
            self._outcome["returned"] = encode(returned)
        with suppress(Exception, Halt):  # the program may have left anything in its tables
            if returned is not None and binding.filled:
                self._outcome["returned_table"] = encode(binding.returned_table(returned, values))
            if binding.globals or self._assigned:
                variables = self._variables(name, function())
                own.update(binding.unpassed_globals(variables))
                self._outcome["globals"] = {it: encode(variables.get(it)) for it in self._assigned if variables.has(it)}
            self._outcome["after"], self._outcome["unchanged"] = binding.left(own, built, values, run["values"])
