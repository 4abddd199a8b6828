"""Lists small changes to a reference solution, for the audit of an exam's cases."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .edits import tokens
from .edits.source import Edit, Source
from .edits.vocabulary import walk
from .program import Program


def mutations(program: Program, omissions: bool) -> list[str]:
    """The source of each mutant that compiles. With `omissions`, those that leave out a test, and no others."""
    source = Source(program.source)
    changes = _without_a_test if omissions else tokens.usual
    mutants: dict[str, None] = {}
    for edit in sorted(edit for node, _ in walk(ast.parse(program.source).body) for edit in changes(source, node)):
        mutant = source.applied(edit)
        try:
            compile(mutant, "<mutant>", "exec")
        except SyntaxError:
            continue
        mutants[mutant] = None
    return list(mutants)


def _without_a_test(source: Source, node: Any) -> Iterator[Edit]:
    """A pupil who forgets one of the subject's conditions writes it as always true, or never."""
    if isinstance(node, ast.BoolOp):
        neutral = repr(isinstance(node.op, ast.And))
        yield from (source.replace(part, neutral, "constant") for part in node.values)
    elif isinstance(node, (ast.If, ast.IfExp)):
        yield source.replace(node.test, "False", "constant")
    elif isinstance(node, (ast.Assign, ast.Return)) and isinstance(node.value, ast.Compare):
        yield from (source.replace(node.value, text, "constant") for text in ("True", "False"))
