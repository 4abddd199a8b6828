"""What a function needs of the program around it, so that it can be called without the main program."""

from __future__ import annotations

import ast
import builtins
from collections import defaultdict
from functools import cached_property
from typing import Collection

from .effects import changes_by_calls, with_users
from .names import Scope

_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)
_ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
# Calls that change how all the code after them runs.
_SETTINGS = {"setrecursionlimit", "set_int_max_str_digits", "getcontext", "set_printoptions", "seterr", "basicConfig"}
_BUILT_IN = frozenset(vars(builtins))


def is_alias(statement: Scope, name: str) -> bool:
    """Whether a statement makes `name` another way to some function: `grand = max`, or `f = cached(f)`."""
    value = statement.node.value if isinstance(statement.node, _ASSIGNMENTS) else None
    is_wrapper = isinstance(value, ast.Call) and name in statement.loaded and name not in statement.calls
    return is_wrapper or isinstance(value, (ast.Name, ast.Attribute))


class Needs:
    def __init__(self, statements: list[Scope], functions: dict[str, Scope], imported: set[str]) -> None:
        self._statements = statements
        self._functions = functions
        self._imported = imported
        # By name: the indices of the statements that bind it, and of those that change it in place.
        self.binders: dict[str, list[int]] = defaultdict(list)
        self._changers: dict[str, list[int]] = defaultdict(list)
        for at, statement in enumerate(statements):
            for name in statement.defines():
                self.binders[name].append(at)
            for name in statement.changed - imported:
                self._changers[name].append(at)
        self._settings = [at for at, it in enumerate(statements) if not _SETTINGS.isdisjoint([*it.methods, *it.calls])]
        self._called = {name for function in functions.values() for name in function.calls}
        self._declared = {name for function in functions.values() for name in function.declared}
        self._enclosing = {name for function in functions.values() if function.inner for name in function.stored}
        classes = {statement.node.name for statement in statements if isinstance(statement.node, ast.ClassDef)}
        self._definitions = imported.union(functions, classes)
        self._first_uses: dict[str, int] | None = None

    def reached(self, names: Collection[str]) -> set[str]:
        """`names`, and the outside names of every function that they lead to."""
        found: set[str] = set()
        self._extend(found, names)
        return found

    def _extend(self, found: set[str], names: Collection[str]) -> list[str]:
        """Adds what `names` lead to, and returns what was not there yet."""
        added = []
        pending = list(names)
        while pending:
            name = pending.pop()
            if name not in found:
                found.add(name)
                added.append(name)
                if name in self._functions:
                    pending += self._functions[name].outside
        return added

    def _first_use(self, function: str) -> int:
        """The index of the first statement whose calls can lead to `function`."""
        if self._first_uses is None:
            self._first_uses = {}
            seen: set[str] = set()
            for at, statement in enumerate(self._statements):
                self._first_uses.update(dict.fromkeys(self._extend(seen, statement.calls), at))
        return self._first_uses.get(function, len(self._statements))

    def _shadows(self, at: int, name: str, function: str) -> bool:
        """Whether a statement takes for a variable a name that `function` knows in its first meaning.

        `sum = 0` or `moyenne = moyenne(T)` at the end of a main program does the functions no harm.
        """
        statement = self._statements[at]
        if not (name in _BUILT_IN or name in self._functions or name in self._imported):
            return False
        if name not in statement.stored or isinstance(statement.node, _DEFINITIONS) or statement.imports:
            return False
        return at >= self._first_use(function) or (name in self._called and not is_alias(statement, name))

    def _prepares(self, at: int, function: str) -> bool:
        """Whether a statement readies something before `function` is used, as a loop that fills a table."""
        statement = self._statements[at]
        if at >= self._first_use(function) or isinstance(statement.node, ast.Delete):
            return False
        return "input" not in self.reached(statement.outside) and "stdin" not in statement.methods

    def _serves(self, at: int, name: str, function: str) -> bool:
        statement = self._statements[at]
        if name not in statement.defines():
            return self._prepares(at, function)
        if isinstance(statement.node, _DEFINITIONS + _ASSIGNMENTS):
            return not self._shadows(at, name, function)
        # A function under an `if` is lifted out instead.
        return name in statement.stored and not self._shadows(at, name, function) and self._prepares(at, function)

    def _set_up_calls(self, asked: Collection[str]) -> dict[str, list[int]]:
        """By variable, the statements that change it through a call, samples of the `asked` functions aside."""
        found = defaultdict(list)
        for at, changed in enumerate(changes_by_calls(self._statements, self._functions)):
            if changed and self.reached(self._statements[at].calls).isdisjoint(asked):
                for name in changed - self._definitions:
                    found[name].append(at)
        return found

    def statements_for(self, wanted: Collection[str], asked: Collection[str] = ()) -> list[Scope]:
        """The statements that define `wanted` and what they use, in order, then the functions to lift out.

        Calls such as `init()` are among them only if it is known which functions are `asked` for.
        """
        calls = self._set_up_calls(asked) if asked else {}
        first = min(wanted, key=self._first_use, default="")
        kept = {at for at in self._settings if self._prepares(at, first)}
        names: set[str] = set()
        pending = self._extend(names, ["*", *wanted, *(name for at in kept for name in self._statements[at].outside)])
        while pending:
            name = pending.pop()
            for at in self.binders.get(name, []) + self._changers.get(name, []) + calls.get(name, []):
                if at not in kept and self._serves(at, name, first):
                    kept.add(at)
                    pending += self._extend(names, self._statements[at].outside)
        ordered = [self._statements[at] for at in sorted(kept)]
        present = {inner for statement in ordered for inner in statement.inner}
        # These are defined inside another function or under an `if`.
        others = [self._functions[name] for name in sorted(names) if name in self._functions]
        return ordered + [it for it in others if it not in present and isinstance(it.node, ast.FunctionDef)]

    def globals_of(self, function: str) -> list[str]:
        """The program's variables that `function` depends on."""
        return [name for name in self._variables_reached[function] if self._is_variable(name, function)]

    @cached_property
    def _variables_reached(self) -> dict[str, list[str]]:
        """By function. They are spread from each variable to its users, so a long chain of calls is walked once."""
        users = defaultdict(list)
        for function, scope in self._functions.items():
            for name in scope.outside:
                users[name].append(function)
        reached = defaultdict(list)
        for variable in sorted(self._declared.union(self.binders, self._enclosing) - self._definitions):
            for function in with_users(users.get(variable, ()), users):
                reached[function].append(variable)
        return reached

    def _is_variable(self, name: str, function: str) -> bool:
        if name in self._declared or (self._functions[function].nested and name in self._enclosing):
            return True
        return any(not self._shadows(at, name, function) for at in self.binders.get(name, ()))
