"""Cuts out the source of one function and of what it needs: all that a substitute takes from a reference."""

from __future__ import annotations

import ast
from typing import Sequence

from .names import Scope
from .program import Program
from .project import Project


def slice_for(project: Project, function: str, asked: Sequence[str] = ()) -> str:
    """One text, in which what comes from the reference's own modules replaces their import."""
    return "\n".join(_pieces(project, project.home_of(function), {function}, asked, ()))


def _pieces(
    project: Project, program: Program, wanted: set[str], asked: Sequence[str], importers: tuple[Program, ...]
) -> list[str]:
    lines = program.source.split("\n")
    statements = [scope for scope in program.needs.statements_for(sorted(wanted), asked) if scope.name is None]
    scopes = [inside for statement in statements for inside in statement.all_inside()]
    loaded = wanted.union(*(scope.loaded for scope in scopes))
    methods = {name for scope in scopes for name in scope.methods}

    def taken_from(name: str, names: set[str]) -> list[str]:
        module = project.modules[name]
        return [] if module in importers else _pieces(project, module, names, asked, (*importers, program))

    pieces: list[str] = []
    for statement in statements:
        node = statement.node
        if isinstance(node, ast.ImportFrom) and node.module in project.modules:
            names = {alias.name for alias in node.names if (alias.asname or alias.name) in loaded}
            pieces += taken_from(str(node.module), loaded if node.names[0].name == "*" else names)
            pieces += [f"{alias.asname} = {alias.name}" for alias in node.names if alias.asname in loaded]
        elif isinstance(node, ast.Import) and all(alias.name in project.modules for alias in node.names):
            for alias in node.names:
                names = methods.intersection(project.modules[alias.name].needs.binders)
                members = ", ".join(f"{name}={name}" for name in sorted(names))
                pieces += taken_from(alias.name, names)
                pieces.append(f"{alias.asname or alias.name} = __import__('types').SimpleNamespace({members})")
        else:
            pieces.append(_text(statement, lines))
    return pieces


def _text(statement: Scope, lines: list[str]) -> str:
    node = statement.node
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    text = "\n".join(lines[first - 1 : node.end_lineno])
    # A statement that stood under the guard keeps its indentation, which a string inside it may depend on.
    return f'if __name__ == "__main__":\n{text}' if text[:1] in (" ", "\t") else text
