"""Which names and constructs each part of a program uses."""

from __future__ import annotations

import ast
from typing import Any

_CONSTRUCTS: dict[type, str] = {
    ast.Slice: "slice",
    ast.Break: "break",
    ast.Continue: "continue",
    ast.While: "while",
    ast.For: "for",
    ast.Lambda: "lambda",
    ast.Global: "global",
    ast.Try: "try",
    ast.ListComp: "comprehension",
    ast.SetComp: "comprehension",
    ast.DictComp: "comprehension",
    ast.GeneratorExp: "comprehension",
}


class Scope:
    """A function, or one statement of the main program."""

    def __init__(self, node: ast.AST, name: str | None = None, nested: bool = False) -> None:
        self.node: Any = node
        self.name = name
        self.nested = nested
        self.loaded: dict[str, int] = {}
        self.stored: list[str] = []
        self.declared: set[str] = set()
        self.methods: dict[str, int] = {}
        self.constructs: dict[str, int] = {}
        self.calls: dict[str, list[str | None]] = {}
        self.inner: list[Scope] = []
        self._walk()

    def _walk(self) -> None:
        # One hand-written pass: `ast.walk` would cost as much as marking the program.
        pending: list[Any] = [self.node]
        line = self.node.lineno
        while pending:
            node = pending.pop()
            kind = type(node)
            if kind is ast.Name:
                line = node.lineno
                if type(node.ctx) is ast.Load:
                    self.loaded[node.id] = line
                else:
                    self.stored.append(node.id)
                continue
            if kind is ast.Constant:
                continue
            if kind is ast.FunctionDef and (node is not self.node or self.name is None):
                self.inner.append(Scope(node, node.name, self.name is not None))
                continue
            if kind is ast.Assign and self.name is None and is_named_lambda(node):
                self.inner.append(Scope(node.value, node.targets[0].id))
                continue
            if kind is ast.ClassDef:
                self.stored.append(node.name)
                for member in ast.walk(node):
                    if isinstance(member, ast.Name) and isinstance(member.ctx, ast.Load):
                        self.loaded[member.id] = member.lineno
                continue
            if kind is ast.Call and type(node.func) is ast.Name:
                self.calls[node.func.id] = [getattr(given, "id", None) for given in node.args]
            elif kind is ast.Attribute:
                self.methods[node.attr] = node.lineno
            elif kind is ast.arg:
                self.stored.append(node.arg)
            elif kind is ast.alias:
                self.stored.append((node.asname or node.name).partition(".")[0])
            elif kind is ast.Global or kind is ast.Nonlocal:
                self.declared.update(node.names)
            if kind in _CONSTRUCTS:
                self.constructs[_CONSTRUCTS[kind]] = getattr(node, "lineno", line)
            for field in node._fields:
                child = getattr(node, field, None)
                if type(child) is list:
                    pending += [item for item in child if isinstance(item, ast.AST)]
                elif isinstance(child, ast.AST) and child._fields:
                    pending.append(child)

    def defines(self) -> set[str]:
        return {*self.stored, *(str(inner.name) for inner in self.inner)}

    def outside(self) -> set[str]:
        """The names that this scope takes from around it."""
        if self.name is None:
            return set(self.loaded)
        return set(self.loaded).difference(self.stored) | self.declared


def is_named_lambda(node: ast.Assign) -> bool:
    return type(node.value) is ast.Lambda and type(node.targets[0]) is ast.Name
