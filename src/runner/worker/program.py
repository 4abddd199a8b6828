"""One file of a program, parsed and compiled once for all of its cases."""

from __future__ import annotations

import ast
from contextlib import suppress
from types import CodeType
from typing import Any, Container, Dict, Iterator, NamedTuple, Sequence

from . import blocks
from .instrument import Instrumenter
from .names import Scope, bound_name
from .needs import Needs
from .parsing import FILE


def _functions(scopes: list[Scope]) -> Iterator[Scope]:
    for scope in scopes:
        yield from scope.inner
        yield from _functions(scope.inner)


def _is_guard(node: ast.stmt) -> bool:
    """`if __name__ == "__main__":`, with a block of its own and no `else`."""
    if not isinstance(node, ast.If) or node.orelse or node.body[0].lineno == node.lineno:
        return False
    test = node.test
    if not isinstance(test, ast.Compare) or list(map(type, test.ops)) != [ast.Eq]:
        return False
    sides = [getattr(side, "id", None) or getattr(side, "value", None) for side in (test.left, *test.comparators)]
    return sides in (["__name__", "__main__"], ["__main__", "__name__"])


def _is_declaration(node: ast.AST) -> bool:
    """Whether a statement, as the pupil wrote it, runs none of the program's own code."""
    if isinstance(node, ast.FunctionDef):
        return not (node.decorator_list or node.args.defaults or node.args.kw_defaults)
    return isinstance(node, (ast.Import, ast.ImportFrom))


class Part(NamedTuple):
    """One statement, compiled alone, with the names that it defines or changes."""

    names: set[str]
    code: CodeType
    is_declaration: bool
    node: ast.AST


# By statement, the code that runs in its place.
Variant = Dict[ast.AST, CodeType]


class Program:
    """Made in two stages, because how a file is rewritten depends on what the other files use."""

    def __init__(self, source: str, file: str = FILE, thorough: bool = False) -> None:
        self.source = source
        self.file = file
        # Only the compiler sees a misplaced `__future__` import, which the rewriting drops.
        (body, global_names), self.errors = blocks.parse(source, thorough or "__future__" in source)
        if not file.startswith("<module"):  # a guard changes nothing in the file that is run
            body = [part for node in body for part in (node.body if _is_guard(node) else [node])]  # type: ignore[attr-defined]
        self.statements = [Scope(statement, global_names) for statement in body]
        found = sorted(_functions(self.statements), key=lambda scope: (not scope.nested, scope.node.lineno))
        # Of those that share a name, the last that is not nested.
        self.functions = {str(scope.name): scope for scope in found}
        self.scopes = [inside for scope in self.statements for inside in scope.all_inside()]
        self.used = {name for scope in self.scopes for name in scope.loaded}
        self.imported = {
            bound_name(alias) for scope in self.statements for node in scope.imports for alias in node.names
        }
        self.needs = Needs(self.statements, self.functions, self.imported)
        self._reachable = self._reachable_among(found)
        self._declarations = {scope.node for scope in self.statements + found if _is_declaration(scope.node)}
        self._parts: dict[tuple[str, ...], list[Part]] = {}
        self._compiled: dict[Scope, Part] = {}
        # What runs take in place of the statements that it replaces.
        self.variant_in_use: Variant = {}

    def _reachable_among(self, found: list[Scope]) -> list[Scope]:
        """The definitions that may answer to a function's name: both branches of an `if`, but not a first attempt
        that was tried on a sample call, then written again above the main program."""
        last_call = max((scope.node.lineno for scope in self.statements if scope.calls), default=0)
        at_top = {scope.node for scope in self.statements}
        reachable = []
        for scope in found:
            chosen = self.functions[str(scope.name)]
            is_replaced = scope is not chosen and chosen.node in at_top and chosen.node.lineno < last_call
            if scope.nested == chosen.nested and not is_replaced:
                reachable.append(scope)
        return reachable

    def compile(self, used: set[str], own_modules: Container[str] = (), hidden: Container[str] = ()) -> Program:
        """`used` are the names that any file loads. `hidden` functions have a namesake in another file."""
        reachable = {scope.node for scope in self._reachable if scope.name not in hidden}
        instrumenter = Instrumenter(used, own_modules, reachable)
        rewritten = instrumenter.rewrite([scope.node for scope in self.statements])
        self._rewritten = {scope.node: node for scope, node in zip(self.statements, rewritten)}
        self.loops, self.expects_end_of_input = instrumenter.loops, instrumenter.expects_end_of_input
        self._main = self._compile(rewritten)
        self._own_modules = own_modules
        return self

    def variant(self, old: list[Any], new: list[Any], used: set[str]) -> Variant:
        """What puts the statements `new` in the place of `old`. It may use no name that they did not."""
        names = {
            scope.name for scope in self.functions.values() if old[0].lineno <= scope.node.lineno <= old[-1].end_lineno
        }
        inside = new if len(names) < 2 else [node for statement in new for node in ast.walk(statement)]
        reachable = {node for node in inside if isinstance(node, ast.FunctionDef) and node.name in names}
        rewritten = Instrumenter(used, self._own_modules, reachable).rewrite(new)
        replacements = [self._compile(rewritten)] + [self._compile([]) for _ in old[1:]]
        return dict(zip(old, replacements))

    def run(self, namespace: dict[str, Any]) -> None:
        if not self.variant_in_use:
            exec(self._main, namespace)
            return
        for scope in self.statements:
            exec(self.code_of(self._part(scope)), namespace)

    def code_of(self, part: Part) -> CodeType:
        return self.variant_in_use.get(part.node, part.code)

    def _compile(self, body: list[ast.stmt]) -> CodeType:
        # Annotations are not evaluated, so `list[int]` works on Python 3.8 too.
        code: CodeType = compile(ast.Module(body, []), self.file, "exec", annotations.compiler_flag, True)
        return code

    def parts(self, function: str, asked: Sequence[str]) -> list[Part]:
        """The statements that `function` needs, compiled apart so that one may fail alone."""
        key = (function, *asked)
        if key not in self._parts:
            self._parts[key] = []
            for scope in self.needs.statements_for([function], asked):
                with suppress(SyntaxError):  # `nonlocal` in a function that was lifted out
                    self._parts[key].append(self._part(scope))
        return self._parts[key]

    def _part(self, scope: Scope) -> Part:
        if scope not in self._compiled:
            names = {scope.name} if scope.name else scope.defines() | scope.changed
            code = self._compile([self._rewritten.get(scope.node, scope.node)])
            self._compiled[scope] = Part(names, code, scope.node in self._declarations, scope.node)
        return self._compiled[scope]

    def following(self, line: int) -> list[CodeType]:
        """The statements after the one that holds `line`, compiled apart."""
        return [self.code_of(self._part(scope)) for scope in self.statements if scope.node.lineno > line]

    def assigned_globals(self, function: str) -> list[str]:
        """The variables that `function` or its helpers declare `global` and assign."""
        scopes = [self.functions[name] for name in self.needs.reached({function}) if name in self.functions]
        return sorted({name for scope in scopes for name in scope.declared.intersection(scope.stored, scope.globals)})
