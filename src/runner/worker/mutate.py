"""Lists small changes to a reference solution, for the audit of an exam's cases."""

from __future__ import annotations

import ast
import re
from typing import Any, Iterator

from .program import Program

_OPERATORS: dict[type, tuple[str, tuple[str, ...]]] = {
    ast.Lt: ("<", ("<=", ">=")),
    ast.LtE: ("<=", ("<", ">")),
    ast.Gt: (">", (">=", "<=")),
    ast.GtE: (">=", (">", "<")),
    ast.Eq: ("==", ("!=", "<=", ">=")),
    ast.NotEq: ("!=", ("==", "<", ">")),
    ast.In: ("in", ("not in",)),
    ast.NotIn: ("not in", ("in",)),
    ast.Add: ("+", ("-", "*")),
    ast.Sub: ("-", ("+",)),
    ast.Mult: ("*", ("+",)),
    ast.Div: ("/", ("*", "//")),
    ast.FloorDiv: ("//", ("*", "%")),
    ast.Mod: ("%", ("//",)),
    ast.And: ("and", ("or",)),
    ast.Or: ("or", ("and",)),
}
_DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)


class _Mutator:
    """Changes are (start, end, new text), in bytes of the source."""

    def __init__(self, source: str) -> None:
        self.data = source.encode()
        self._starts = [0] + [found.end() for found in re.finditer(b"\n", self.data)]

    def _span(self, node: Any) -> tuple[int, int]:
        start = self._starts[node.lineno - 1] + node.col_offset
        return start, self._starts[node.end_lineno - 1] + node.end_col_offset

    def _operator(self, left: Any, operator: Any, right: Any) -> Iterator[tuple[int, int, str]]:
        symbol, others = _OPERATORS.get(type(operator), ("", ()))
        at = self.data.find(symbol.encode(), self._span(left)[1], self._span(right)[0])
        if at >= 0:
            yield from ((at, at + len(symbol), other) for other in others)

    def changes(self, node: Any) -> Iterator[tuple[int, int, str]]:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return  # a docstring
        called = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
        if called == "input" or isinstance(node, ast.JoinedStr):
            return  # prompts are free, and old Pythons misplace what is inside an f-string
        if isinstance(node, _DROPPED):
            yield (*self._span(node), "pass")
        if isinstance(node, ast.While) and not node.orelse:
            start = self._span(node)[0]
            yield start, start + len("while"), "if"
        elif isinstance(node, ast.Compare):
            for triple in zip([node.left, *node.comparators], node.ops, node.comparators):
                yield from self._operator(*triple)
        elif isinstance(node, ast.BoolOp):
            for left, right in zip(node.values, node.values[1:]):
                yield from self._operator(left, node.op, right)
        elif isinstance(node, ast.BinOp):
            yield from self._operator(node.left, node.op, node.right)
        elif isinstance(node, ast.AugAssign):
            yield from self._operator(node.target, node.op, node.value)
        elif isinstance(node, ast.Constant):
            yield from ((*self._span(node), text) for text in _other_constants(node.value))
        elif called == "range":
            for bound in node.args[:2]:
                start, end = self._span(bound)
                if isinstance(bound, (ast.Name, ast.Call)):
                    yield from ((end, end, " - 1"), (end, end, " + 1"))
            if len(node.args) == 1:
                yield start, start, "1, "
        for child in ast.iter_child_nodes(node):
            yield from self.changes(child)


def _other_constants(value: object) -> list[str]:
    if isinstance(value, bool):
        return [repr(not value)]
    if isinstance(value, (int, float)):
        return [repr(value + 1), repr(value - 1)]
    if isinstance(value, str) and len(value) == 1:
        return ['"?"']
    return []


def mutations(program: Program) -> list[str]:
    """The source of each mutant that compiles."""
    mutator = _Mutator(program.source)
    mutants: dict[str, None] = {}
    for start, end, text in sorted(mutator.changes(ast.parse(program.source))):
        mutant = (mutator.data[:start] + text.encode() + mutator.data[end:]).decode()
        try:
            compile(mutant, "<mutant>", "exec")
        except SyntaxError:
            continue
        mutants[mutant] = None
    return list(mutants)
