"""Lists small changes to a reference solution, for the audit of an exam's cases."""

from __future__ import annotations

import ast

from .edits import tokens
from .edits.source import Source
from .edits.vocabulary import walk
from .program import Program


def mutations(program: Program) -> list[str]:
    """The source of each mutant that compiles."""
    source = Source(program.source)
    mutants: dict[str, None] = {}
    for edit in sorted(edit for node, _ in walk(ast.parse(program.source).body) for edit in tokens.usual(source, node)):
        mutant = source.applied(edit)
        try:
            compile(mutant, "<mutant>", "exec")
        except SyntaxError:
            continue
        mutants[mutant] = None
    return list(mutants)
