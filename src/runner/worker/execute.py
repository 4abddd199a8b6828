"""Runs one case: the whole program, or one of its functions."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable, NoReturn

from . import allowances
from .adapter import Binding, Substitute, Variables
from .budget import Halt
from .program import Program
from .surroundings import Surroundings
from .values import decode, drain, encode, is_integer_matrix
from .watch import Watch

_substitute_programs: dict[str, Program] = {}


def define(program: Program, function: str, namespace: dict[str, Any]) -> None:
    """Gives `namespace` what `function` needs and it lacks, without running the main program."""
    present = set(namespace)
    for part in program.parts(function):
        if not present.issuperset(part.names):
            try:
                exec(part.code, namespace)
            except (Exception, SystemExit):
                continue


class Executor:
    """Runs the cases of one request, each in a new namespace."""

    def __init__(
        self, program: Program, request: dict[str, Any], limits: dict[str, int], beat: Callable[[], None]
    ) -> None:
        self._program = program
        self._watched: dict[str, int] = request["watch"]
        self._binding = Binding(request["call"]) if request["call"] else None
        self._substitutes = {s.pupil.name: s for s in map(Substitute, request["substitutes"])}
        self._undefined = [name for name in self._substitutes if name not in program.functions]
        self._stars: dict[str, dict[str, Any]] = {}
        hooks = {
            "__defined__": self._on_definition,
            "__definer__": lambda name: partial(self._on_definition, name),
            "__missing__": self._on_missing_module,
            "__numpy_star__": lambda: self._star(program, self._namespace),
        }
        self._around = Surroundings(program, request, limits, beat, hooks)
        self._assigned = program.assigned_globals(self._binding.name) if self._binding else []
        self._grids = self._binding.grids if self._binding else set()
        self._only_declares = self._binding is not None and program.only_declares(self._binding.name)
        if self._binding and self._around.keyboard.text_type:
            for layout in self._binding.layouts.values():
                layout.store_text_as(self._around.keyboard.text_type)

    def run(self, run: dict[str, Any]) -> dict[str, Any]:
        """The outcome. Its empty parts may be left out."""
        around = self._around
        self._values = values = dict(run["values"])
        for role, given in values.items():
            if type(given) is not int and role not in self._grids:
                values[role] = decode(given)
        self._outcome: dict[str, Any] = {}
        self._watches: dict[str, Watch] = {}
        self._defined: dict[str, Any] = {}
        self._namespace: dict[str, Any] = {"__name__": "__main__", "__file__": "main.py"}
        self._staged_arguments: tuple[Any, ...] = ()
        self._staging = around.compared_text = False
        try:
            if self._binding is None:
                around.begin(run["stdin"], run)
                self._outcome["ending"] = around.attempt(self._run_main)
            else:
                self._call(self._binding, run)
            around.report(self._outcome)
            if self._watches:
                self._outcome["watched"] = {name: watch.record for name, watch in self._watches.items()}
            return self._outcome
        except Exception as error:
            return {"ending": {"kind": "fault", "message": f"{type(error).__name__}: {error}"}}
        finally:
            self._namespace.clear()

    def _star(self, program: Program, namespace: dict[str, Any]) -> None:
        if program.source not in self._stars:
            self._stars[program.source] = allowances.numpy_star(program.used)
        namespace.update(self._stars[program.source])

    def _on_missing_module(self, module: str, star: bool) -> None:
        self._outcome.setdefault("missing_modules", {})[module] = star

    def _on_definition(self, name: str, function: Any) -> Any:
        self._defined[name] = function
        if name in self._substitutes or name in self._watched:
            variables = Variables(self._namespace, function)
            if name in self._substitutes:
                function = self._stand_in(self._substitutes[name], variables)
            if name in self._watched:
                function = self._watch(name, function, variables)
        if self._staging and self._binding is not None and name == self._binding.name:
            return self._end_staging
        return function

    def _end_staging(self, *arguments: Any, **named: Any) -> NoReturn:
        self._staged_arguments = arguments
        self._around.budget.halt({"kind": "finished", "line": None})

    def _watch(self, name: str, function: Any, variables: Variables) -> Any:
        scope = self._program.functions.get(name)
        if name not in self._watches:
            self._watches[name] = Watch(
                self._watched[name],
                self._program.globals_of(name) if scope else [],
                lambda: self._around.keyboard.taken,
                self._around.files.written,
            )
        parameters = [given.arg for given in scope.node.args.args] if scope else []
        return self._watches[name].around(function, parameters, variables)

    def _stand_in(self, substitute: Substitute, variables: Variables) -> Any:
        if substitute.source not in _substitute_programs:
            _substitute_programs[substitute.source] = Program(substitute.source, "<substitute>")
        program = _substitute_programs[substitute.source]
        namespace: dict[str, Any] = {
            "__definer__": lambda name: lambda function: function,
            "__defined__": lambda name, function: function,
        }
        namespace["__numpy_star__"] = partial(self._star, program, namespace)
        define(program, substitute.reference.name, namespace)
        return substitute.stand_in(namespace[substitute.reference.name], variables, self._values)

    def _supply_missing_functions(self) -> None:
        for name in self._undefined:
            self._namespace[name] = self._on_definition(name, None)

    def _run_main(self) -> None:
        self._supply_missing_functions()
        exec(self._program.main, self._namespace)

    def _stage(self, name: str, run: dict[str, Any]) -> Any:
        """Runs the main program up to its first call of the function, which sets its globals."""
        self._staging = True
        self._around.begin(run["stage"], run)
        self._around.attempt(self._run_main)
        self._staging = False
        staged = self._defined.get(name)
        if staged is not None:
            Variables(self._namespace, staged).set(name, staged)
        return staged

    def _define(self, name: str) -> None:
        self._supply_missing_functions()
        define(self._program, name, self._namespace)

    def _call(self, binding: Binding, run: dict[str, Any]) -> None:
        around, values, name = self._around, self._values, binding.name
        staged = None if run["stage"] is None else self._stage(name, run)
        if not self._only_declares:  # what those statements read, print or use up is not the function's
            around.begin([], run)
            around.defining = True
            around.attempt(partial(self._define, name))
            around.defining = False
        sweep = run["sweep"]
        swept, points = (sweep["roles"], sweep["points"]) if sweep else ((), [()])
        values.update(zip(swept, points[0]))
        own = {role: binding.own(role, values) for role in binding.roles}
        points = binding.own_points(swept, points)
        results: list[Any] = []

        def function() -> Any:
            return self._defined.get(name) if staged is None else staged

        def call() -> None:
            if self._only_declares:
                self._define(name)
            if self._staged_arguments:
                own.update(binding.adopt(self._staged_arguments, values))
            called = function()
            for point in points:
                own.update(zip(swept, point))
                if binding.globals:
                    binding.set_globals(Variables(self._namespace, called), own)
                results.append(drain(binding.call(called, own)))

        around.begin(run["stdin"], run)
        self._outcome["ending"] = around.attempt(call)
        returned = results if sweep else next(iter(results), None)
        if returned is not None:
            self._outcome["returned"] = encode(returned)
        try:
            if returned is not None and binding.filled:
                self._outcome["returned_table"] = encode(binding.returned_table(returned, values))
            if binding.globals:
                own.update(binding.unpassed_globals(Variables(self._namespace, function())))
            if self._assigned:
                held = self._namespace
                self._outcome["globals"] = {name: encode(held[name]) for name in self._assigned if name in held}
            self._report_tables(binding, own, run["values"])
        except (Exception, Halt):  # the program may have left anything in them
            return

    def _report_tables(self, binding: Binding, own: dict[str, Any], given: dict[str, Any]) -> None:
        after, unchanged = {}, []
        for role in binding.reported:
            cells = binding.plain(role, own[role], self._values)
            if role not in binding.filled and is_integer_matrix(cells) and cells == given.get(role):
                unchanged.append(role)
            else:
                after[role] = encode(cells)
        for role in binding.roles.difference(binding.reported):
            if type(given.get(role)) in (list, dict):
                now = encode(own[role])
                if now == given[role] or now == encode(decode(given[role])):
                    unchanged.append(role)
                else:
                    after[role] = now
        self._outcome["after"], self._outcome["unchanged"] = after, unchanged
