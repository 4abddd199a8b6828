"""What can be said of a program without running it."""

from __future__ import annotations

import ast
import builtins
from typing import Any

from .names import Scope
from .program import Program


def _uses(scopes: list[Scope], own: set[str]) -> dict[str, Any]:
    """The borrowed names and the constructs in `scopes`, each with a line."""
    names: dict[str, int] = {}
    constructs: dict[str, int] = {}
    for scope in scopes:
        names.update(scope.methods)
        names.update({name: scope.loaded[name] for name in scope.loaded if name not in own})
        constructs.update(scope.constructs)
    return {"names": names, "constructs": constructs}


def describe(program: Program) -> dict[str, Any]:
    functions = program.functions
    everything = program.statements + list(functions.values())
    own = {name for scope in everything for name in scope.stored} - program.imported
    own.update(functions)
    stores = [name for scope in program.statements for name in scope.stored]
    stores += [name for scope in functions.values() for name in scope.declared]
    constants = {
        scope.stored[0]
        for scope in program.statements
        if isinstance(scope.node, ast.Assign)
        and isinstance(scope.node.value, ast.Constant)
        and len(scope.stored) == 1
        and stores.count(scope.stored[0]) == 1
    }
    undefined = {
        name: arguments
        for scope in everything
        for name, arguments in scope.calls.items()
        if name not in own and name not in program.imported and not hasattr(builtins, name)
    }
    callable_names = set(functions).union(undefined)

    def block(scopes: list[Scope], reached: set[str]) -> dict[str, Any]:
        return {"reaches": sorted(reached & callable_names), **_uses(scopes, own)}

    def function(name: str, scope: Scope) -> dict[str, Any]:
        header = scope.node.args
        parameters = [given.arg for given in header.posonlyargs + header.args]
        variables = [found for found in program.globals_of(name) if found not in constants]
        return {
            "name": name,
            "parameters": parameters,
            "required": len(parameters) - len(header.defaults),
            "globals": variables,
            "needs_staging": scope.nested or bool(variables),
            "block": block([scope], program.reach[name]),
        }

    in_main = program.reached({name for scope in program.statements for name in scope.loaded})
    return {
        "has_code": bool(program.errors)
        or any(
            not isinstance(getattr(scope.node, "value", None), ast.Constant) or scope.stored
            for scope in program.statements
        ),
        "functions": [function(name, scope) for name, scope in functions.items()],
        "undefined": dict(sorted(undefined.items())),
        "main": block(program.statements, in_main),
        "errors": program.errors,
    }


def slice_for(program: Program, function: str) -> str:
    """The source of `function` and what it needs: all that a substitute takes from a reference."""
    lines = program.source.split("\n")
    kept = [
        "\n".join(lines[scope.node.lineno - 1 : scope.node.end_lineno])
        for scope, _ in program.needed_by(function)
        if scope.node.lineno
    ]
    return "\n".join(kept)
