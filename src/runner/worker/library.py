"""Which functions and methods of Python and its libraries some code calls, for an exam that lists the allowed ones.

A window is made with PyQt5, so nothing of that counts. Where a call may be to the program's own code, it is left out.
"""

from __future__ import annotations

import ast
import builtins
import io
import re
from typing import Callable, Container, Iterator

from .names import Scope, bound_name
from .program import Program

_QT = "PyQt5"
_QT_NAME = re.compile("Q[A-Z]|Qt|loadUi")
# They do none of a program's work.
_FREE = {"exit", "quit", "super"}
_METHODS = {name for kind in (str, list, dict, set, int, float, io.TextIOWrapper) for name in dir(kind)}
_METHODS.update(["sum", "min", "max", "mean", "argmin", "argmax", "argsort", "tolist", "fill", "reshape", "flatten"])
_METHODS.difference_update([name for name in _METHODS if name.startswith("_")])
# Widgets have these too.
_ALSO_OF_WIDGETS = {"append", "clear", "copy", "count", "find", "index", "insert", "items", "update", "center"}


def _root(node: ast.AST) -> str:
    while isinstance(node, ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


class Library:
    def __init__(self, program: Program, own_modules: Container[str], own_attributes: set[str]) -> None:
        self._program = program
        self._own_attributes = own_attributes
        # By the name that an import binds: the name that it has in its library, or `None` if it does not count.
        self._imported: dict[str, str | None] = {}
        self._has_star = False
        for node in (node for scope in program.scopes for node in scope.imports):
            for alias in node.names:
                package = (getattr(node, "module", None) or alias.name).partition(".")[0]
                counts = package != _QT and package not in own_modules
                self._imported[bound_name(alias)] = alias.name if counts else None
                self._has_star |= counts and alias.name == "*"

    def calls(self, scope: Scope, meanings: Callable[[str, Scope], set[str]]) -> Iterator[tuple[str, int]]:
        """Each with a line. `meanings` says what a name stands for, which is nothing for the program's own."""
        for name in scope.calls:
            yield from ((function, scope.loaded[name]) for function in self._named(name, meanings(name, scope)))
        yield from ((call.attr, call.lineno) for call in scope.dotted_calls if self._is_borrowed(call))

    def _named(self, name: str, meanings: set[str]) -> Iterator[str]:
        for meaning in meanings - _FREE:
            if meaning in self._imported:
                original = self._imported[meaning]
                if original is not None and (meaning == name or name not in self._imported):
                    yield original
            elif name in self._imported:
                continue
            elif meaning in vars(builtins):
                if not meaning[0].isupper():  # an exception
                    yield meaning
            elif meaning == name and self._has_star and not _QT_NAME.match(name):
                yield name

    def _is_borrowed(self, call: ast.Attribute) -> bool:
        root = _root(call)
        if root in self._imported:
            return self._imported[root] is not None and call.attr not in _FREE
        if call.attr in self._own_attributes or call.attr not in _METHODS:
            return False
        return not (call.attr in _ALSO_OF_WIDGETS and _QT in self._program.source and self._may_be_widget(call.value))

    def _may_be_widget(self, receiver: ast.expr) -> bool:
        """Anything but a variable that is somewhere given a list, a dictionary or a text."""
        if not isinstance(receiver, ast.Name):
            return not isinstance(receiver, ast.Constant)
        return not re.search(
            rf"""\b{receiver.id} *= *([\[{{"']|(list|dict|str)\(|[\w.]*\.text\(\))""", self._program.source
        )
