"""What can be said of a program without running it."""

from __future__ import annotations

import ast
import builtins
from collections import Counter

from .borrowed import Borrowed
from .messages import Block, Function, Outline
from .names import Scope
from .program import Program
from .project import Project


def _constants(program: Program) -> set[str]:
    """Variables that are set once, to a literal, and so are no part of a function's input."""
    stores = Counter(name for scope in program.statements for name in scope.stored)
    stores.update(name for scope in program.functions.values() for name in scope.declared)
    return {
        scope.stored[0]
        for scope in program.statements
        if isinstance(scope.node, ast.Assign)
        and isinstance(scope.node.value, ast.Constant)
        and len(scope.stored) == 1
        and stores[scope.stored[0]] == 1
    }


def _undefined(project: Project) -> dict[str, list[str | None]]:
    """Functions that the main file calls and that nothing defines, with the names of their arguments."""
    main = project.main
    scopes = main.statements + list(main.functions.values())
    known = {name for scope in scopes for name in scope.stored}.union(main.functions, vars(builtins))
    known.update(*(module.needs.binders for module in project.modules.values()))
    calls = {name: arguments for scope in scopes for name, arguments in scope.calls.items() if name not in known}
    return dict(sorted(calls.items()))


def _has_code(program: Program) -> bool:
    """A file of comments and strings has none."""
    return bool(program.errors) or any(
        not isinstance(getattr(scope.node, "value", None), ast.Constant) or scope.stored for scope in program.statements
    )


class _Describer:
    """Describes the blocks of one file."""

    def __init__(self, project: Project, program: Program, callables: set[str], import_line: int | None) -> None:
        self._project = project
        self._program = program
        self._callables = callables
        self._import_line = import_line
        self._borrowed = Borrowed(program, project.packages)
        self._constants = _constants(program)

    def block(self, scopes: list[Scope]) -> Block:
        names, constructs, functions = self._borrowed.uses(scopes)
        if self._project.homes:
            names = {name: line for name, line in names.items() if name not in self._project.homes}
            functions = {name: line for name, line in functions.items() if name not in self._project.homes}
        if self._import_line is not None:
            names, constructs, functions = (
                dict.fromkeys(it, self._import_line) for it in (names, constructs, functions)
            )
        outside = {name for scope in scopes for name in scope.outside}
        methods = {name for scope in scopes for name in scope.methods}
        called = self._project.leads_to(self._program, outside, methods)
        return {
            "calls": sorted(called & self._callables),
            "names": names,
            "constructs": constructs,
            "functions": functions,
        }

    def function(self, name: str) -> Function:
        scope = self._program.functions[name]
        header = scope.node.args
        parameters = [given.arg for given in header.posonlyargs + header.args]
        variables = [found for found in self._program.needs.globals_of(name) if found not in self._constants]
        return {
            "name": name,
            "parameters": parameters,
            "required": len(parameters) - len(header.defaults),
            "globals": variables,
            "needs_staging": scope.nested or bool(variables),
            "block": self.block([scope]),
        }


def describe(project: Project) -> Outline:
    undefined = _undefined(project)
    callables = set(project.main.functions).union(project.homes, undefined)
    main = _Describer(project, project.main, callables, None)
    modules = {
        name: _Describer(project, module, callables, project.import_lines[name])
        for name, module in project.modules.items()
    }
    imported = [modules[module].function(name) for name, module in project.homes.items()]
    return {
        "has_code": _has_code(project.main),
        "functions": [*map(main.function, project.main.functions), *imported],
        "undefined": undefined,
        "main": main.block(project.main.statements),
        "errors": project.errors(),
    }
