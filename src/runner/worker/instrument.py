"""Rewrites a program so that its work is counted and its functions can be reached."""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from .names import is_named_lambda

# A wrong name imported from these is the pupil's mistake, not a missing package.
_ALWAYS_THERE = ("numpy", "math", "random")


class Loop(NamedTuple):
    first_line: int
    last_line: int
    is_while: bool
    # The variables of a `for`.
    counters: list[str]


def _place(node: Any) -> dict[str, Any]:
    line = node.lineno
    return {"lineno": line, "col_offset": 0, "end_lineno": line, "end_col_offset": 0}


def _call(name: str, at: ast.AST, *arguments: Any) -> ast.Call:
    place = _place(at)
    given: list[ast.expr] = [
        value if isinstance(value, ast.expr) else ast.Constant(value, **place) for value in arguments
    ]
    return ast.Call(ast.Name(name, ast.Load(), **place), given, [], **place)


def _statement(name: str, at: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.Expr(_call(name, at, *arguments), **_place(at))


def _step(at: ast.AST) -> ast.stmt:
    """`for __step__ in __steps__: break`, which takes one item faster than a call does."""
    place = _place(at)
    item, items = ast.Name("__step__", ast.Store(), **place), ast.Name("__steps__", ast.Load(), **place)
    return ast.For(item, items, [ast.Break(**place)], [], **place)


class Instrumenter:
    def __init__(self, used: set[str]) -> None:
        self._used = used
        self.loops: list[Loop] = []

    def block(self, statements: list[ast.stmt], in_try: bool = False) -> list[ast.stmt]:
        return [self._rewrite(statement, in_try) for statement in statements]

    def _rewrite(self, node: Any, in_try: bool) -> Any:
        kind = type(node)
        if kind is ast.Import or kind is ast.ImportFrom:
            return self._import(node, in_try)
        if kind is ast.Assign and is_named_lambda(node):
            node.value = _call("__defined__", node, node.targets[0].id, node.value)
        for field in ("body", "orelse", "finalbody"):
            if hasattr(node, field):
                setattr(node, field, self.block(getattr(node, field), in_try or kind is ast.Try))
        for branch in getattr(node, "cases", ()):
            branch.body = self.block(branch.body, in_try)
        for handler in getattr(node, "handlers", ()):
            # A bare `except` must not swallow the end of the run.
            handler.body = [_statement("__halted__", handler), *self.block(handler.body, in_try)]
        if kind is ast.While:
            self.loops.append(Loop(node.lineno, node.end_lineno, True, []))
        if kind is ast.For:
            counters = [part.id for part in getattr(node.target, "elts", [node.target]) if type(part) is ast.Name]
            self.loops.append(Loop(node.lineno, node.end_lineno, False, counters))
        if kind is ast.FunctionDef:
            node.decorator_list.insert(0, _call("__definer__", node, node.name))
        if kind in (ast.While, ast.For, ast.FunctionDef):
            node.body.insert(0, _step(node))
        return node

    def _import(self, node: ast.Import | ast.ImportFrom, in_try: bool) -> ast.stmt:
        place = _place(node)
        module = getattr(node, "module", None) or node.names[0].name
        star = node.names[0].name == "*"
        if star and module == "numpy":
            return _statement("__numpy_star__", node)
        if in_try or module.partition(".")[0] in _ALWAYS_THERE:
            return node
        node.names = [
            alias for alias in node.names if star or (alias.asname or alias.name).partition(".")[0] in self._used
        ]
        if not node.names or module == "__future__":
            return ast.Pass(**place)
        note = _statement("__missing__", node, module, star)
        handler = ast.ExceptHandler(ast.Name("ImportError", ast.Load(), **place), None, [note], **place)
        return ast.Try([node], [handler], [], [], **place)
