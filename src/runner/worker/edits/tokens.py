"""The edits of one token, which the audit makes and mending undoes."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .source import Edit, Source

# Each operator, what it is usually mistaken for, and what it sometimes is. The audit keeps to the usual ones.
OPERATORS: dict[type, tuple[str, tuple[str, ...], tuple[str, ...]]] = {
    ast.Lt: ("<", ("<=", ">="), (">", "==", "!=")),
    ast.LtE: ("<=", ("<", ">"), (">=", "==", "!=")),
    ast.Gt: (">", (">=", "<="), ("<", "!=", "==")),
    ast.GtE: (">=", (">", "<"), ("<=", "==", "!=")),
    ast.Eq: ("==", ("!=", "<=", ">="), ("<", ">", "in")),
    ast.NotEq: ("!=", ("==", "<", ">"), ("<=", ">=", "not in")),
    ast.In: ("in", ("not in",), ("==",)),
    ast.NotIn: ("not in", ("in",), ("!=",)),
    ast.Is: ("is", (), ("==", "is not")),
    ast.IsNot: ("is not", (), ("!=", "is")),
    ast.Add: ("+", ("-", "*"), ()),
    ast.Sub: ("-", ("+",), ("*", "%")),
    ast.Mult: ("*", ("+",), ("/", "//", "**", "-")),
    ast.Div: ("/", ("*", "//"), ("%",)),
    ast.FloorDiv: ("//", ("*", "%"), ("/",)),
    ast.Mod: ("%", ("//",), ("/", "-", "*")),
    ast.Pow: ("**", (), ("*",)),
    ast.BitXor: ("^", (), ("**", "&", "|")),
    ast.BitAnd: ("&", (), ("and", "|", "^")),
    ast.BitOr: ("|", (), ("or", "&", "^")),
    ast.LShift: ("<<", (), (">>",)),
    ast.RShift: (">>", (), ("<<",)),
    ast.And: ("and", ("or",), ()),
    ast.Or: ("or", ("and",), ()),
}
_DROPPED = (ast.Assign, ast.AugAssign, ast.Expr, ast.Return, ast.Break, ast.Continue)


def called(node: Any) -> str:
    """The name of the function that `node` calls, if it is such a call."""
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def is_left_alone(node: Any) -> bool:
    """Docstrings and prompts change nothing, and old Pythons misplace what is inside an f-string."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or called(node) == "input" or isinstance(node, ast.JoinedStr)


def operators(source: Source, node: Any, rare: bool) -> Iterator[Edit]:
    for left, operator, right in _operations(node):
        symbol, usual, others = OPERATORS.get(type(operator), ("", (), ()))
        at = source.data.find(symbol.encode(), source.span(left)[1], source.span(right)[0])
        for other in (others if rare else usual) if at >= 0 else ():
            # A word needs room, where `a==b` had none.
            is_tight = other[0].isalpha() and not symbol[0].isalpha() and source.data[at - 1 : at] != b" "
            text = f" {other} " if is_tight else other
            yield Edit(at, at + len(symbol), text, "operator", node.lineno, 0.7 if rare else 0.9)


def _operations(node: Any) -> list[tuple[Any, Any, Any]]:
    if isinstance(node, ast.Compare):
        return list(zip([node.left, *node.comparators], node.ops, node.comparators))
    if isinstance(node, ast.BoolOp):
        return [(left, node.op, right) for left, right in zip(node.values, node.values[1:])]
    if isinstance(node, ast.BinOp):
        return [(node.left, node.op, node.right)]
    return [(node.target, node.op, node.value)] if isinstance(node, ast.AugAssign) else []


def usual(source: Source, node: Any) -> Iterator[Edit]:
    """The changes to `node` itself that an exam's cases must catch."""
    yield from operators(source, node, rare=False)
    if isinstance(node, _DROPPED):
        yield source.replace(node, "pass", "extra", 0.5)
    if isinstance(node, ast.While) and not node.orelse:
        start = source.span(node)[0]
        yield Edit(start, start + len("while"), "if", "operator", node.lineno, 0.3)
    elif isinstance(node, ast.Constant):
        yield from (source.replace(node, text, "constant", 0.7) for text in _next_constants(node.value))
    elif called(node) == "range":
        for bound in node.args[:2]:
            end = source.span(bound)[1]
            if isinstance(bound, (ast.Name, ast.Call)):
                yield from (Edit(end, end, step, "bound", bound.lineno, 0.9) for step in (" - 1", " + 1"))
        if len(node.args) == 1:
            start = source.span(node.args[0])[0]
            yield Edit(start, start, "1, ", "bound", node.lineno, 0.6)


def _next_constants(value: object) -> list[str]:
    if isinstance(value, bool):
        return [repr(not value)]
    if isinstance(value, (int, float)):
        return [repr(value + 1), repr(value - 1)]
    return ['"?"'] if isinstance(value, str) and len(value) == 1 else []
