"""Writes many edits of one statement as one text, since compiling a function costs more than running an edit of it.

An edited expression becomes `(edited) if __edit__ == 3 else (as it was)`, and `__edit__` is set before each run.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from typing import Any, Iterator, Tuple

from .source import Source

SWITCH = "__edit__"
# The bytes to replace, and their new text.
Change = Tuple[int, int, str]
Span = Tuple[int, int]
# These mean something else, or nothing, between brackets or beside another edit.
_NOT_SWITCHED = (ast.Lambda, ast.Starred, ast.Slice, ast.NamedExpr, ast.Yield, ast.YieldFrom)


def _whole_expressions(statement: Any) -> Iterator[Any]:
    """Those that it reads, and that are part of no other."""
    yield from (getattr(statement, field, None) for field in ("test", "iter", "value"))
    for target in (*getattr(statement, "targets", ()), getattr(statement, "target", None)):
        while isinstance(target, ast.Subscript):
            yield target.slice
            target = target.value


def switchable(source: Source, statements: list[Any]) -> list[Span]:
    """Where an edit can be switched, in statements that have not been rewritten."""
    inside = (node for statement in statements for node in ast.walk(statement) if isinstance(node, ast.stmt))
    found = (it for node in inside for it in _whole_expressions(node) if isinstance(it, ast.expr))
    on_one_line = (it for it in found if it.lineno == it.end_lineno)
    return [source.span(it) for it in on_one_line if not any(isinstance(part, _NOT_SWITCHED) for part in ast.walk(it))]


def holder_of(change: Change, spans: list[Span]) -> Span | None:
    start, end, text = change
    holder = next((span for span in spans if span[0] <= start and end <= span[1]), None)
    is_emptied = holder == (start, end) and not text.strip()
    becomes_a_statement = "\n" in text or text.startswith("return")
    return None if is_emptied or becomes_a_statement else holder


def switched(source: Source, top: int, bottom: int, changes: dict[Change, Span]) -> str:
    """The text from `top` to `bottom`, in which each change has its position in `changes` for a number."""
    branches: dict[Span, list[str]] = defaultdict(list)
    for number, ((start, end, text), span) in enumerate(changes.items()):
        edited = source.between(span[0], start) + text + source.between(end, span[1])
        branches[span].append(f"({edited}) if {SWITCH} == {number} else ")
    pieces, at = [], top
    for span in sorted(branches):
        pieces += [source.between(at, span[0]), "(", *branches[span], f"({source.between(*span)}))"]
        at = span[1]
    return "".join(pieces) + source.between(at, bottom)
