"""Runs one case: the whole program, or one of its functions."""

from __future__ import annotations

import builtins
import io
import os
import sys
from contextlib import suppress
from functools import partial
from typing import Any, Callable, NoReturn

from . import allowances
from .adapter import Binding, Substitute, Variables
from .budget import Budget, Halt
from .console import Keyboard, Screen
from .files import Files
from .program import Program
from .values import decode, encode, is_integer_matrix
from .watch import Watch, watched_text

_BUILTINS = vars(builtins)
_real_exit = os._exit
# Frames of the worker under the program's, which must not count against its recursion.
_OWN_DEPTH = 30
_substitute_programs: dict[str, Program] = {}


def define(program: Program, function: str, namespace: dict[str, Any]) -> None:
    """Gives `namespace` what `function` needs and it lacks, without running the main program."""
    present = set(namespace)
    for names, code in program.parts(function):
        if not present.issuperset(names):
            try:
                exec(code, namespace)
            except (Exception, SystemExit):
                continue


class Executor:
    """Runs the cases of one request, each in a new namespace."""

    def __init__(
        self, program: Program, request: dict[str, Any], limits: dict[str, int], beat: Callable[[], None]
    ) -> None:
        self._beat = beat
        self._program = program
        self._request = request
        self._limits = limits
        self._binding = Binding(request["call"]) if request["call"] else None
        self._substitutes = {s.pupil.name: s for s in map(Substitute, request["substitutes"])}
        self._undefined = [name for name in self._substitutes if name not in program.functions]
        self._clean_builtins = dict(_BUILTINS)
        self._uses_chance = "rand" in program.source
        self._stars: dict[str, dict[str, Any]] = {}

    def run(self, run: dict[str, Any]) -> dict[str, Any]:
        self._values = {role: it if type(it) is int else decode(it) for role, it in run["values"].items()}
        self._outcome: dict[str, Any] = {}
        self._watches: dict[str, Watch] = {}
        self._defined: dict[str, Any] = {}
        self._namespace: dict[str, Any] = {"__name__": "__main__", "__file__": "main.py"}
        self._staged_arguments: tuple[Any, ...] = ()
        self._defining = False
        self._screen = Screen(
            self._limits["output_kb"] << 10,
            lambda: self._budget.halt({"kind": "limit", "limit": "output"}),
        )
        self._keyboard = Keyboard(self._screen, self._starve)
        try:
            if self._binding is None:
                self._begin(run["stdin"], run)
                self._attempt(self._run_main)
            else:
                self._call(self._binding, run)
            return self._report()
        except Exception as error:
            return {"ending": {"kind": "fault", "message": f"{type(error).__name__}: {error}"}}
        finally:
            self._namespace.clear()

    def _starve(self) -> NoReturn:
        if self._defining:  # a statement that reads input fails, and is passed over
            raise EOFError
        self._budget.halt({"kind": "out_of_input"})

    def _begin(self, lines: list[str], run: dict[str, Any]) -> None:
        self._budget = Budget(self._program, self._request["steps"], self._beat)
        self._screen.clear()
        self._keyboard.offer(lines, run["spare"])
        self._files = Files(run["files"], self._request["collect"], self._limits["output_kb"] << 10)
        if self._request["transcript"]:
            self._keyboard.prompts = []
        if self._request["watch_text"]:
            self._keyboard.text_type = watched_text(lambda: self._outcome.update(compared_text=True))
        if self._uses_chance:
            allowances.seed_chance("numpy" in self._program.source)

    def _attempt(self, action: Callable[[], None]) -> None:
        """Runs some of the program's code, and notes how that ended."""
        budget = self._budget
        streams: Any = sys
        streams.stdin, streams.stdout, streams.stderr = self._keyboard, self._screen, io.StringIO()
        sys.argv = ["main.py"]
        vars(os)["_exit"] = lambda status: budget.halt({"kind": "finished", "line": None})
        _BUILTINS.update(
            input=self._keyboard.input,
            open=self._files.open,
            __step__=budget.step,
            __halted__=budget.check,
            __defined__=self._on_definition,
            __definer__=lambda name: partial(self._on_definition, name=name),
            __missing__=self._on_missing_module,
            __numpy_star__=partial(self._star, self._program, self._namespace),
        )
        sys.setrecursionlimit(self._limits["recursion"] + _OWN_DEPTH)
        failure = None
        try:
            action()
        except BaseException as error:
            failure = error
        _BUILTINS.update(self._clean_builtins)
        vars(os)["_exit"] = _real_exit
        sys.settrace(None)
        sys.setprofile(None)
        self._outcome["ending"] = budget.explain(failure)

    def _star(self, program: Program, namespace: dict[str, Any]) -> None:
        if program.source not in self._stars:
            self._stars[program.source] = allowances.numpy_star(program.used)
        namespace.update(self._stars[program.source])

    def _on_missing_module(self, module: str, star: bool) -> None:
        self._outcome.setdefault("missing_modules", {})[module] = star

    def _on_definition(self, function: Any, name: str) -> Any:
        self._defined[name] = function
        if name in self._substitutes or name in self._request["watch"]:
            variables = Variables(self._namespace, function)
            if name in self._substitutes:
                function = self._stand_in(self._substitutes[name], variables)
            if name in self._request["watch"]:
                function = self._watch(name, function, variables)
        if self._binding is not None and name == self._binding.name and self._staging:
            return self._end_staging
        return function

    def _end_staging(self, *arguments: Any, **named: Any) -> NoReturn:
        self._staged_arguments = arguments
        self._budget.halt({"kind": "finished", "line": None})

    def _watch(self, name: str, function: Any, variables: Variables) -> Any:
        scope = self._program.functions.get(name)
        if name not in self._watches:
            self._watches[name] = Watch(
                self._request["watch"][name],
                self._program.globals_of(name) if scope else [],
                lambda: self._keyboard.taken,
                self._files.written,
            )
        parameters = [given.arg for given in scope.node.args.args] if scope else []
        return self._watches[name].around(function, parameters, variables)

    def _stand_in(self, substitute: Substitute, variables: Variables) -> Any:
        if substitute.source not in _substitute_programs:
            _substitute_programs[substitute.source] = Program(substitute.source, "<substitute>")
        program = _substitute_programs[substitute.source]
        namespace: dict[str, Any] = {
            "__definer__": lambda name: lambda function: function,
            "__defined__": lambda function, name: function,
        }
        namespace["__numpy_star__"] = partial(self._star, program, namespace)
        define(program, substitute.reference.name, namespace)
        return substitute.stand_in(namespace[substitute.reference.name], variables, self._values)

    def _supply_missing_functions(self) -> None:
        for name in self._undefined:
            self._namespace[name] = self._on_definition(None, name)

    def _run_main(self) -> None:
        self._supply_missing_functions()
        exec(self._program.main, self._namespace)

    def _prepare(self, binding: Binding, run: dict[str, Any]) -> Any:
        """Finds the function, with the globals that the program would have given it."""
        namespace = self._namespace
        staged = None
        self._staging = run["stage"] is not None
        if self._staging:
            self._begin(run["stage"], run)
            self._attempt(self._run_main)
            self._staging = False
            staged = self._defined.get(binding.name)
            if staged is not None:
                Variables(namespace, staged).set(binding.name, staged)
        self._begin([], run)

        def define_the_rest() -> None:
            self._supply_missing_functions()
            define(self._program, binding.name, namespace)

        self._defining = True
        self._attempt(define_the_rest)
        self._defining = False
        return self._defined.get(binding.name) if staged is None else staged

    def _call(self, binding: Binding, run: dict[str, Any]) -> None:
        function = self._prepare(binding, run)
        values, outcome = self._values, self._outcome
        roles = {a["role"] for a in binding.arguments if "role" in a}
        roles.update(binding.globals.values())
        sweep = run["sweep"]
        points = [dict(zip(sweep["roles"], at)) for at in sweep["points"]] if sweep else [{}]
        values.update(points[0])
        if self._keyboard.text_type:
            for layout in binding.layouts.values():
                layout.store_text_as(self._keyboard.text_type)
        own = {role: binding.own(role, values) for role in roles}
        variables = Variables(self._namespace, function)
        results: list[Any] = []

        def call() -> None:
            if self._staged_arguments:
                own.update(binding.adopt(self._staged_arguments, values))
            for point in points:
                for role in point:
                    own[role] = binding.own(role, point)
                for name, role in binding.globals.items():
                    variables.set(name, own[role])
                results.append(binding.call(function, own))

        self._begin(run["stdin"], run)
        self._attempt(call)
        returned = results if sweep else next(iter(results), None)
        outcome["returned"] = encode(returned)
        with suppress(Exception, Halt):  # the program may have left anything in them
            outcome["returned_table"] = encode(binding.returned_table(returned, values))
            passed = [a.get("role") for a in binding.arguments]
            for name, role in binding.globals.items():
                if role not in passed:
                    own[role] = variables.get(name)
            after = {
                role: binding.plain(role, own[role], values)
                for role in own
                if role in binding.layouts or role in binding.filled
            }
            given = run["values"]
            same = [role for role, cells in after.items() if is_integer_matrix(cells) and cells == given.get(role)]
            outcome["after"] = {role: encode(cells) for role, cells in after.items() if role not in same}
            outcome["unchanged"] = same

    def _report(self) -> dict[str, Any]:
        keyboard, outcome = self._keyboard, self._outcome
        printed = self._screen.getvalue()
        outcome.update(
            printed=printed[keyboard.mark :],
            taken=keyboard.taken,
            spare_taken=keyboard.spare_taken,
            steps=self._budget.used(),
            files=self._files.collect(),
            written=self._files.written,
            watched={name: watch.record for name, watch in self._watches.items()},
        )
        if keyboard.prompts is not None:
            starts = [0] + [at for at, _ in keyboard.prompts]
            outcome["dialogue"] = [
                (printed[start:at], prompt) for start, (at, prompt) in zip(starts, keyboard.prompts)
            ] + [(printed[starts[-1] :], None)]
        return outcome
