"""Rewrites a program so that its work is counted and its functions can be reached."""

from __future__ import annotations

import ast
from copy import copy
from typing import Any, Container, NamedTuple

from .names import bound_name, is_named_lambda

# A wrong name imported from these is the pupil's mistake, not a missing package.
ALWAYS_THERE = ("numpy", "math", "random")


class Loop(NamedTuple):
    first_line: int
    last_line: int
    is_while: bool
    # The variables of a `for`.
    counters: list[str]
    node: Any = None

    def deciding_names(self) -> set[str] | None:
        """The variables that say whether a `while` goes on. `None` if any may, since it can be left from inside."""
        pending = list(self.node.body)
        while pending:
            node = pending.pop()
            if isinstance(node, (ast.Break, ast.Return, ast.Raise)):
                return None
            if type(node) is not _Step:
                pending += ast.iter_child_nodes(node)
        return {node.id for node in ast.walk(self.node.test) if isinstance(node, ast.Name)}


def _place(node: Any) -> dict[str, Any]:
    line = node.lineno
    return {"lineno": line, "col_offset": 0, "end_lineno": line, "end_col_offset": 0}


def _call(name: str, at: ast.AST, *arguments: Any) -> ast.Call:
    place = _place(at)
    given: list[ast.expr] = [
        value if isinstance(value, ast.expr) else ast.Constant(value, **place) for value in arguments
    ]
    return ast.Call(ast.Name(name, ast.Load(), **place), given, [], **place)


def call_statement(name: str, at: ast.AST, *arguments: Any) -> ast.stmt:
    return ast.Expr(_call(name, at, *arguments), **_place(at))


class _Step(ast.For):
    """A loop that bareme wrote."""


def _step(at: ast.AST) -> ast.stmt:
    """`for __step__ in __steps__: break`, which takes one item faster than a call does."""
    place = _place(at)
    item, items = ast.Name("__step__", ast.Store(), **place), ast.Name("__steps__", ast.Load(), **place)
    return _Step(item, items, [ast.Break(**place)], [], **place)


def _has_docstring(node: ast.FunctionDef) -> bool:
    first = node.body[0]
    return isinstance(first, ast.Expr) and isinstance(first.value, ast.Constant) and type(first.value.value) is str


def _mentions(nodes: list[Any], name: str) -> bool:
    return any(getattr(part, "id", None) == name for node in nodes for part in ast.walk(node))


class Instrumenter:
    def __init__(self, used: set[str], own_modules: Container[str], reachable: Container[ast.AST]) -> None:
        """`reachable` are the functions that a question may call, watch or replace."""
        self._used = used
        self._own_modules = own_modules
        self._reachable = reachable
        self.loops: list[Loop] = []
        # The program calls `input` inside a `try` that catches `EOFError`.
        self.expects_end_of_input = False

    def rewrite(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        """Without recursion, since each `elif` is a level deeper."""
        rewritten = list(statements)
        pending = [(rewritten, False)]
        while pending:
            block, in_try = pending.pop()
            for at, node in enumerate(block):
                if isinstance(node, (ast.Import, ast.ImportFrom)):
                    block[at] = self._import(node, in_try)
                elif type(node) is not _Step:
                    pending += [(inner, in_try or type(node) is ast.Try) for inner in self._rewrite(node)]
        return rewritten

    def _rewrite(self, node: Any) -> list[list[ast.stmt]]:
        """Changes one statement in place, and returns the blocks inside it."""
        kind = type(node)
        if kind is ast.Assign and is_named_lambda(node) and node.value in self._reachable:
            node.value = _call("__defined__", node, node.targets[0].id, node.value)
        if not hasattr(node, "body"):
            return [branch.body for branch in getattr(node, "cases", ())]
        handlers = getattr(node, "handlers", ())
        for handler in handlers:
            # A bare `except` must not swallow the end of the run.
            handler.body.insert(0, call_statement("__halted__", handler))
            if handler.type and _mentions([handler.type], "EOFError") and _mentions(node.body, "input"):
                self.expects_end_of_input = True
        if kind is ast.While or kind is ast.For:
            targets = getattr(node.target, "elts", [node.target]) if kind is ast.For else []
            counters = [target.id for target in targets if type(target) is ast.Name]
            self.loops.append(Loop(node.lineno, node.end_lineno, kind is ast.While, counters, node))
            node.body.insert(0, _step(node))
        if kind is ast.FunctionDef:
            if node in self._reachable:
                node.decorator_list.insert(0, _call("__definer__", node, node.name))
            node.body.insert(1 if _has_docstring(node) else 0, _step(node))
        blocks = [getattr(node, field, []) for field in ("body", "orelse", "finalbody")]
        return blocks + [handler.body for handler in handlers]

    def _import(self, node: ast.Import | ast.ImportFrom, in_try: bool) -> ast.stmt:
        """Drops an import that is never used, and lets the program go on without a package that is missing."""
        place = _place(node)
        module = getattr(node, "module", None) or node.names[0].name
        star = node.names[0].name == "*"
        if star and module == "numpy":
            return call_statement("__numpy_star__", node)
        modules = [module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
        is_own = getattr(node, "level", 0) or any(name.partition(".")[0] in self._own_modules for name in modules)
        if in_try or is_own or module.partition(".")[0] in ALWAYS_THERE:
            return node
        kept = copy(node)
        kept.names = [alias for alias in node.names if star or bound_name(alias) in self._used]
        if not kept.names or module == "__future__":
            return ast.Pass(**place)
        note = call_statement("__missing__", node, module, star)
        handler = ast.ExceptHandler(ast.Name("ImportError", ast.Load(), **place), None, [note], **place)
        return ast.Try([kept], [handler], [], [], **place)
