"""The namespace of a run. As each function is defined there, a substitute or a watch may take its place."""

from __future__ import annotations

import sys
from functools import lru_cache, partial
from typing import Any, NoReturn

from . import allowances, objects
from .adapter import Variables
from .budget import Halt
from .declared import Declared, can_be_kept
from .endings import SUBSTITUTE_FILE
from .messages import Run, Runs
from .program import Program
from .project import Project
from .set_up import SetUp
from .substitute import Substitute
from .surroundings import Loaded, Surroundings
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


class Definitions:
    """Made once for the runs of a request, each of which goes from `start` to `end`."""

    def __init__(self, loaded: Loaded, request: Runs, around: Surroundings) -> None:
        self._project = project = loaded.project
        self._importer = loaded.importer
        self._around = around
        self._watched = request["watch"]
        self._asked = request["asked"]
        self._substitutes = {it.pupil.name: it for it in map(Substitute, request["substitutes"])}
        self._references = {name: _substitute_project(it.source) for name, it in self._substitutes.items()}
        self._undefined = [name for name in self._substitutes if not project.has_function(name)]
        # Substitutes and watches belong to one run.
        self._can_keep = not self._substitutes and not self._watched and can_be_kept(project.main)
        # Set while the last run's namespace can serve again.
        self._declared: Declared | None = None
        around.hooks.update(
            __defined__=self._on_definition,
            __definer__=lambda name: partial(self._on_definition, name),
            __missing__=self._on_missing_module,
            __numpy_star__=partial(_import_numpy_star, project),
        )

    def start(self, values: dict[str, Any], may_reuse: bool) -> None:
        """`values` are the case's. A run that `may_reuse` shares what `define_once` makes with the runs beside it."""
        self._values, self._may_reuse = values, may_reuse
        self.set_up = SetUp(self._around)
        self._staging: str | None = None
        self.staged_arguments: tuple[Any, ...] = ()
        self.watches: dict[str, Watch] = {}
        self.missing_modules: dict[str, bool] = {}
        if self._declared is None or not may_reuse:
            self._declared = None
            # As the program wrote them, by name.
            self.functions: dict[str, Any] = {}
            self.namespace = self._importer.new_main()

    def end(self) -> None:
        if self._declared is None or not self._declared.is_intact():
            self.forget()
            self.namespace.clear()

    def forget(self) -> None:
        """The next run gets a new namespace."""
        self._declared = None

    def variables(self, name: str, function: Any) -> Variables:
        return Variables(self._importer.namespace_of(name, self.namespace), function)

    def run_main(self) -> None:
        self._supply_missing_functions()
        self._project.main.run(self.namespace)
        # `Thread(target=main).start()`, for a larger stack: all the work is in a thread that nobody waits for.
        if len(allowances.waiting_threads) == 1 and not self._around.screen.tell():
            allowances.waiting_threads[0].join()

    def stage(self, name: str, lines: list[str], run: Run) -> Any:
        """Runs the main program up to its first call of the function, which sets its globals."""
        self._staging = name
        self.set_up.run_main(self.run_main, lines, run)
        self._staging = None
        staged = self.functions.get(name)
        if staged is not None:
            self.variables(name, staged).set(name, staged)
        return staged

    def define(self, name: str) -> None:
        """Runs what the function needs, without the main program."""
        self._supply_missing_functions()
        namespace = self._importer.namespace_of(name, self.namespace)
        self._define_in(namespace, self._project.home_of(name), name, self._asked)
        for instance in objects.blanks:
            self._give_own_class(instance, namespace)

    def define_once(self, name: str) -> None:
        """The same for a function that needs nothing but imports and other functions, which may be there already."""
        if self._declared is None:
            self.define(name)
            if self._can_keep and self._may_reuse and not self.missing_modules:
                self._declared = Declared(self.namespace)

    def _on_missing_module(self, module: str, star: bool) -> None:
        self.missing_modules[module] = star

    def _on_definition(self, name: str, function: Any) -> Any:
        self.functions[name] = function
        if name in self._substitutes or name in self._watched:
            variables = self.variables(name, function)
            if name in self._substitutes:
                function = self._stand_in(name, variables)
            if name in self._watched:
                function = self._watch(name, function, variables)
        return self._end_staging if name == self._staging else function

    def _end_staging(self, *arguments: Any, **named: Any) -> NoReturn:
        self.staged_arguments = arguments
        self._around.budget.halt({"kind": "finished", "line": None})

    def _watch(self, name: str, function: Any, variables: Variables) -> Any:
        home = self._project.home_of(name)
        scope = home.functions.get(name)
        if name not in self.watches:
            self.watches[name] = Watch(
                self._watched[name],
                home.needs.globals_of(name) if scope else [],
                lambda: self._around.keyboard.taken,
                self._around.files,
            )
        parameters = [given.arg for given in scope.node.args.args] if scope else []
        return self.watches[name].around(function, parameters, variables)

    def _stand_in(self, name: str, variables: Variables) -> Any:
        substitute, reference = self._substitutes[name], self._references[name]
        namespace: dict[str, Any] = {
            "__name__": "__main__",
            "__definer__": lambda name: lambda function: function,
            "__defined__": lambda name, function: function,
            "__numpy_star__": partial(_import_numpy_star, reference),
        }
        own_name = substitute.reference.name
        self._define_in(namespace, reference.main, own_name, [own_name])
        return substitute.stand_in(namespace[own_name], variables, self._values)

    def _supply_missing_functions(self) -> None:
        for name in self._undefined:
            self.namespace[name] = self._on_definition(name, None)

    def _define_in(self, namespace: dict[str, Any], program: Program, name: str, asked: list[str]) -> None:
        """Gives `namespace` what `name` needs and it lacks, without running the main program."""
        present = set(namespace)
        for part in program.parts(name, asked):
            if not part.names or not present.issuperset(part.names):
                try:
                    exec(program.code_of(part), namespace)
                except (Exception, SystemExit, Halt) as error:
                    self.set_up.pass_over(error)

    def _give_own_class(self, instance: object, namespace: dict[str, Any]) -> None:
        """An object among the arguments gets the methods of the program's class of the same name."""
        name = type(instance).__name__
        if name not in namespace:
            self._define_in(namespace, self._project.main, name, self._asked)
        objects.adopt(instance, namespace.get(name))
