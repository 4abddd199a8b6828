"""A program, parsed and compiled once for all of its cases."""

from __future__ import annotations

import ast
from contextlib import suppress
from types import CodeType
from typing import Any, Iterator, NamedTuple

from . import blocks
from .instrument import Instrumenter
from .names import Scope

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)


def _functions(scopes: list[Scope]) -> Iterator[Scope]:
    for scope in scopes:
        yield from scope.inner
        yield from _functions(scope.inner)


def _is_declaration(node: Any) -> bool:
    if isinstance(node, ast.FunctionDef):  # the first decorator is bareme's
        return not (node.decorator_list[1:] or node.args.defaults or node.args.kw_defaults)
    return not isinstance(node, (ast.ClassDef, *_ASSIGNMENTS))


class Part(NamedTuple):
    """One statement, compiled alone."""

    names: set[str]
    code: CodeType
    is_declaration: bool


class Program:
    def __init__(self, source: str, file: str = blocks.FILE) -> None:
        self.source = source
        self.file = file
        try:
            self._build(thorough=False)
        except SyntaxError:
            self._build(thorough=True)

    def _build(self, thorough: bool) -> None:
        body, self.errors = blocks.parse(self.source, thorough)
        self.statements = [Scope(statement) for statement in body]
        found = sorted(_functions(self.statements), key=lambda s: (not s.nested, s.node.lineno))
        self.functions = {str(scope.name): scope for scope in found}
        self.used = {name for scope in self.statements + found for name in scope.loaded}
        self.imported: set[str] = set()
        for scope in self.statements:
            if isinstance(scope.node, (ast.Import, ast.ImportFrom, ast.ClassDef)):
                self.imported.update(scope.stored)
        self.reach = {name: self.reached(scope.outside()) for name, scope in self.functions.items()}
        instrumenter = Instrumenter(self.used)
        self._rewritten = instrumenter.block(body)
        self.loops = {self.file: instrumenter.loops}
        self.main = self._compile(self._rewritten)
        self._parts: dict[str, list[Part]] = {}
        self._compiled: dict[ast.stmt, Part] = {}

    def _compile(self, body: list[ast.stmt]) -> CodeType:
        # Annotations are not evaluated, so `list[int]` works on Python 3.8 too.
        code: CodeType = compile(ast.Module(body, []), self.file, "exec", annotations.compiler_flag, True)
        return code

    def reached(self, names: set[str]) -> set[str]:
        """`names`, and the outside names of every function that they lead to."""
        found, pending = set(names), list(names)
        while pending:
            scope = self.functions.get(pending.pop())
            new = scope.outside() - found if scope else set()
            found |= new
            pending += new
        return found

    def needed_by(self, function: str) -> list[tuple[Scope, Any]]:
        """The statements that define `function` and what it uses, in the program's order."""
        names = {function} | self.reach[function]
        kept: dict[int, tuple[Scope, Any]] = {}
        pairs = list(zip(self.statements, self._rewritten))
        for _ in pairs:
            before = len(kept)
            for at, (scope, rewritten) in enumerate(pairs):
                defines = scope.defines()
                plain = isinstance(scope.node, _DEFINITIONS + _ASSIGNMENTS)
                if at not in kept and plain and (defines & names or "*" in defines):
                    kept[at] = (scope, rewritten)
                    names |= self.reached(scope.outside())
            if len(kept) == before:
                break
        ordered = [kept[at] for at in sorted(kept)]
        # Functions defined inside another function or under an `if` are lifted out.
        for name in sorted(names.intersection(self.functions)):
            scope = self.functions[name]
            if isinstance(scope.node, ast.FunctionDef) and not any(
                scope in kept_scope.inner for kept_scope, _ in ordered
            ):
                ordered.append((Scope(ast.Pass(lineno=0, col_offset=0)), scope.node))
                ordered[-1][0].inner.append(scope)
        return ordered

    def parts(self, function: str) -> list[Part]:
        """`needed_by`, with the names that each statement defines, compiled apart so that one may fail alone."""
        if function not in self._parts:
            compiled = self._parts[function] = []
            for scope, node in self.needed_by(function):
                with suppress(SyntaxError):  # `nonlocal` in a function that was lifted out
                    if node not in self._compiled:
                        self._compiled[node] = Part(scope.defines(), self._compile([node]), _is_declaration(node))
                    compiled.append(self._compiled[node])
        return self._parts[function]

    def only_declares(self, function: str) -> bool:
        """Whether `parts` runs none of the program's own code."""
        return all(part.is_declaration for part in self.parts(function))

    def assigned_globals(self, function: str) -> list[str]:
        """The variables that `function` or its helpers declare `global` and assign."""
        names = {function} | self.reach.get(function, set())
        scopes = [self.functions[name] for name in names if name in self.functions]
        return sorted({name for scope in scopes for name in scope.declared.intersection(scope.stored)})

    def globals_of(self, function: str) -> list[str]:
        """The program's variables that `function` depends on."""
        stored = {name for scope in self.statements for name in scope.stored}
        for scope in self.functions.values():
            stored |= scope.declared
            if scope.inner and self.functions[function].nested:
                stored.update(scope.stored)
        return sorted((self.reach[function] & stored) - self.imported - set(self.functions))
