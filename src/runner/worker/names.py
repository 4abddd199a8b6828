"""Which names and constructs each part of a program uses."""

from __future__ import annotations

import ast
import re
from collections import Counter
from typing import Any, Dict, Set, Tuple

# For each function, by name and line: the names that Python looks up in the module, even from a scope inside it.
GlobalNames = Dict[Tuple[str, int], Set[str]]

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
    """A function, or one statement of the main program. A name that is used comes with one of its lines."""

    def __init__(self, node: ast.AST, global_names: GlobalNames, name: str | None = None, nested: bool = False) -> None:
        self.node: Any = node
        self.name = name
        self.nested = nested
        self.loaded: dict[str, int] = {}
        self.stored: list[str] = []
        self.declared: set[str] = set()
        self.methods: dict[str, int] = {}
        self.constructs: dict[str, int] = {}
        # The names that it calls, with those of the arguments that are plain names.
        self.calls: dict[str, list[str | None]] = {}
        # The calls of a method, or of a function in a module.
        self.dotted_calls: list[ast.Attribute] = []
        # The variables that it may change in place, as in `T[i] = 0` or `T.append(0)`.
        self.changed: set[str] = set()
        self.assigned_attributes: set[str] = set()
        self.imports: list[ast.Import | ast.ImportFrom] = []
        self.inner: list[Scope] = []
        # For each class that it defines, the methods and the other statements of the body.
        self.members: list[Scope] = []
        self._global_names = global_names
        # The variables of its comprehensions, which are among `stored` and do not outlive them.
        self._passing: list[str] = []
        self._evaluated: set[str] = set()
        self._walk()
        # Of the names that it loads, those that are the module's or built in.
        self.globals = (
            set(self.loaded) if name is None else self._function_globals() | self._evaluated.difference(self.stored)
        )
        # The names that it takes from around it.
        self.outside = set(self.loaded) if name is None else set(self.loaded).difference(self.stored)
        self.outside.update(self.globals, *(member.outside for member in self.members))
        if name is not None:
            self.outside |= self.declared

    def _function_globals(self) -> set[str]:
        name = "lambda" if type(self.node) is ast.Lambda else str(self.name)
        found = self._global_names.get((name, self.node.lineno))
        return set(self.loaded).difference(self.stored) if found is None else found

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
                self.inner.append(Scope(node, self._global_names, node.name, self.name is not None))
                continue
            if kind is ast.Assign and self.name is None and is_named_lambda(node):
                self.inner.append(Scope(node.value, self._global_names, node.targets[0].id))
                continue
            if kind is ast.ClassDef:
                self._note_class(node)
                pending += [*node.bases, *node.keywords, *node.decorator_list]
                continue
            if kind in _NOTED:
                self._note(node, kind)
            if kind in _CONSTRUCTS:
                self.constructs[_CONSTRUCTS[kind]] = getattr(node, "lineno", line)
            for field in node._fields:
                child = getattr(node, field, None)
                if type(child) is list:
                    pending += [item for item in child if isinstance(item, ast.AST)]
                elif isinstance(child, ast.AST) and child._fields:
                    pending.append(child)

    def _note_class(self, node: ast.ClassDef) -> None:
        self.stored.append(node.name)
        for member in node.body:
            name = member.name if isinstance(member, ast.FunctionDef) else None
            self.members.append(Scope(member, self._global_names, name))

    def _note(self, node: Any, kind: type) -> None:
        if kind is ast.Call:
            if type(node.func) is ast.Name:
                self.calls[node.func.id] = [getattr(given, "id", None) for given in node.args]
                if node.func.id in ("eval", "exec") and node.args:
                    self._note_evaluated(node.args[0])
            elif type(node.func) is ast.Attribute:
                self.dotted_calls.append(node.func)
        elif kind is ast.Subscript:
            if type(node.ctx) is not ast.Load:
                self._note_change(node)
        elif kind is ast.Attribute:
            if type(node.ctx) is ast.Load:
                self.methods[node.attr] = node.lineno
            else:
                self.assigned_attributes.add(node.attr)
                self._note_change(node)
        elif kind is ast.Expr:
            if type(node.value) is ast.Call and type(node.value.func) is ast.Attribute:
                self._note_change(node.value.func)
        elif kind is ast.comprehension:
            self._passing += [it.id for it in ast.walk(node.target) if type(it) is ast.Name]
        elif kind is ast.arg:
            self.stored.append(node.arg)
        elif kind is ast.Import or kind is ast.ImportFrom:
            self.imports.append(node)
            self.stored += map(bound_name, node.names)
        else:
            self.declared.update(node.names)

    def _note_evaluated(self, code: ast.expr) -> None:
        """`eval("max(T)")` uses `max` as surely as `max(T)` does."""
        for part in ast.walk(code):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                names = re.findall(r"[^\W\d]\w*", part.value)
                self._evaluated.update(names)
                self.loaded.update(dict.fromkeys(names, code.lineno))

    def _note_change(self, target: Any) -> None:
        while type(target) is ast.Subscript or type(target) is ast.Attribute:
            target = target.value
        if type(target) is ast.Name:
            self.changed.add(target.id)

    def defines(self) -> set[str]:
        lasting = Counter(self.stored) - Counter(self._passing) if self._passing else self.stored
        return {*lasting, *(str(inner.name) for inner in self.inner)}

    def all_inside(self) -> list[Scope]:
        """This scope, and every function and member in it."""
        found = [self]
        for scope in found:
            found += scope.inner + scope.members
        return found


_NOTED = {
    ast.Call,
    ast.Subscript,
    ast.Attribute,
    ast.Expr,
    ast.comprehension,
    ast.arg,
    ast.Import,
    ast.ImportFrom,
    ast.Global,
    ast.Nonlocal,
}


def bound_name(alias: ast.alias) -> str:
    return (alias.asname or alias.name).partition(".")[0]


def is_named_lambda(node: ast.Assign) -> bool:
    return type(node.value) is ast.Lambda and type(node.targets[0]) is ast.Name
