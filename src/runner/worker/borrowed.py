"""Which names a piece of code takes from Python or from a library, for an exam that forbids some."""

from __future__ import annotations

import ast
import builtins
import sys
from collections import defaultdict
from typing import Container

from .library import Library
from .names import Scope, bound_name
from .needs import is_alias
from .program import Program

_BUILT_IN = frozenset(vars(builtins))


def _origins(scope: Scope, name: str) -> set[str]:
    """`from numpy import amax as grand` makes `grand` stand for `numpy` and `amax` too."""
    found: set[str] = set()
    for node in scope.imports:
        for alias in node.names:
            if bound_name(alias) == name:
                found.update([name], alias.name.split("."), (getattr(node, "module", None) or name).split("."))
    return found


class Borrowed:
    def __init__(self, program: Program, own_modules: Container[str]) -> None:
        self._program = program
        scopes = program.scopes
        self._stars = [
            str(getattr(node, "module", ""))
            for scope in program.statements
            for node in scope.imports
            if node.names[0].name == "*"
        ]
        self._set_by_functions = {name for scope in scopes for name in scope.declared}
        self._classes: dict[str, list[Scope]] = defaultdict(list)
        for statement in program.statements:
            for name in statement.defines() if statement.members else ():
                self._classes[name].append(statement)
        # A function may import for those inside it.
        self._importers: dict[Scope, list[Scope]] = defaultdict(list)
        for function in program.functions.values():
            for inside in function.all_inside() if function.imports else ():
                self._importers[inside].append(function)
        self._known: dict[tuple[str, bool], set[str]] = {}
        # `self.max` and a `sort` method of the pupil's own are not Python's.
        self._own_attributes = {name for scope in scopes for name in scope.assigned_attributes}
        self._own_attributes.update(
            name
            for scope in scopes
            for member in scope.members
            for name in ([member.name] if member.name else member.stored)
        )
        self._library = Library(program, own_modules, self._own_attributes)

    def uses(self, scopes: list[Scope]) -> tuple[dict[str, int], dict[str, int], dict[str, int]]:
        """The borrowed names, the constructs and the borrowed calls in `scopes` and in the classes that they use."""
        names: dict[str, int] = {}
        constructs: dict[str, int] = {}
        functions: dict[str, int] = {}
        pending, seen = list(scopes), set(scopes)
        for scope in pending:
            constructs.update(scope.constructs)
            functions.update(self._library.calls(scope, self._meanings))
            names.update((name, line) for name, line in scope.methods.items() if name not in self._own_attributes)
            for name, line in scope.loaded.items():
                names.update(dict.fromkeys(self._meanings(name, scope), line))
            for other in self._also_run(scope):
                if other not in seen:
                    seen.add(other)
                    pending.append(other)
        return names, constructs, functions

    def _also_run(self, scope: Scope) -> list[Scope]:
        """Code that has no block of its own in the outline: methods, and a function hidden by a namesake."""
        hidden = [it for it in scope.inner if it.nested and self._program.functions.get(str(it.name)) is not it]
        classes = [it for name in scope.globals for it in self._classes.get(name, ())]
        own = scope.members if scope.name else []
        return hidden + own + [member for statement in classes for member in statement.members]

    def _meanings(self, name: str, user: Scope) -> set[str]:
        if user.imports and user.name is not None and name in user.stored:
            return _origins(user, name)
        if name not in user.globals:
            outer = self._importers.get(user, []) if user.nested else []
            return {origin for it in outer for origin in _origins(it, name)}
        use = name, name in user.calls
        if use not in self._known:
            self._known[use] = self._global_meanings(*use, set())
        return self._known[use]

    def _global_meanings(self, name: str, is_called: bool, followed: set[str]) -> set[str]:
        binders = [self._program.statements[at] for at in self._program.needs.binders.get(name, ())]
        if not binders and name not in self._set_by_functions:
            return {name} | self._star_of(name)
        followed.add(name)
        found: set[str] = set()
        is_redefined = False
        for statement in binders:
            found |= _origins(statement, name)
            if is_alias(statement, name) or (is_called and isinstance(statement.node, ast.Assign)):
                # What the statement calls is the main program's doing. What it hands on is the user's.
                for other in set(statement.loaded).difference(statement.calls, followed):
                    found |= self._global_meanings(other, is_called, followed)
                found.update(set(statement.methods) - self._own_attributes)
            is_redefined |= name not in statement.stored or bool(statement.members or statement.imports)
            is_redefined |= is_alias(statement, name) and name not in statement.loaded
        # A variable named `max` cannot be called, so a call is still to the built-in function.
        if is_called and name in _BUILT_IN and not is_redefined:
            found.add(name)
        return found

    def _star_of(self, name: str) -> set[str]:
        """The module whose `import *` gives `name`. None is imported to find out, so it may stay unknown."""
        if name in _BUILT_IN:
            return set()
        loaded = [star for star in self._stars if star in sys.modules and name in vars(sys.modules[star])]
        others = [star for star in self._stars if star not in sys.modules]
        sources = loaded[-1:] or (others if len(others) == 1 else [])
        return {part for source in sources for part in source.split(".")}
