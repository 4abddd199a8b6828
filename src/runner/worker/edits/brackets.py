"""Slips of logic in brackets that parse: operations in another order than was meant, an item for a list of one."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .source import Edit, Source

_OPERATIONS = (ast.BinOp, ast.BoolOp, ast.UnaryOp)


def edits(source: Source, node: Any, parent: Any) -> Iterator[Edit]:
    if isinstance(node, _OPERATIONS):
        yield from _too_many(source, node, parent)
        yield from _missing(source, node)
    elif isinstance(parent, ast.Assign) and node is parent.value and isinstance(node, (ast.Name, ast.Subscript)):
        yield source.replace(node, f"[{source.of(node)}]", "bracket", 0.2)
    elif isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Load) and source.of(node)[0] == "(":
        yield source.replace(node, f"[{source.of(node)[1:-1]}]", "bracket", 0.25)
    elif isinstance(node, ast.List) and len(node.elts) > 1:
        yield source.replace(node, f"({source.of(node)[1:-1]})", "bracket", 0.2)


def _operands(node: Any) -> list[Any]:
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    return [node.operand] if isinstance(node, ast.UnaryOp) else list(getattr(node, "values", ()))


def _too_many(source: Source, node: Any, parent: Any) -> Iterator[Edit]:
    start, end = source.span(node)
    if isinstance(parent, _OPERATIONS) and (source.data[start - 1 : start], source.data[end : end + 1]) == (b"(", b")"):
        yield Edit(start - 1, end + 1, source.of(node), "bracket", node.lineno, 0.4)


def _missing(source: Source, node: Any) -> Iterator[Edit]:
    """Each operator comes before the one next to it: `(a + b) / 2`, `a / (2 * b)`, `(-1) ** n`."""
    (first, last), operands = source.span(node), _operands(node)
    for at, inner in enumerate(operands):
        parts = _operands(inner) if isinstance(inner, _OPERATIONS) else []
        spans = []
        if len(parts) > 1 and (at > 0 or len(operands) == 1):
            spans.append((first if at < 2 else source.span(operands[at - 1])[0], source.span(parts[0])[1]))
        if parts and at + 1 < len(operands):
            spans.append(
                (source.span(parts[-1])[0], last if at + 2 == len(operands) else source.span(operands[at + 1])[1])
            )
        for start, end in spans:
            yield Edit(start, end, f"({source.between(start, end)})", "bracket", node.lineno, 0.4)
