"""Lets the functions that one case declared serve the next. Python runs a function faster once it has met it."""

from __future__ import annotations

from operator import is_
from types import FunctionType
from typing import Any

from .program import Program


def can_be_kept(program: Program) -> bool:
    """Not if it reaches for such attributes as `__doc__` or `__defaults__`, where a change would go unseen."""
    return not any(
        it.startswith("__") for scope in program.scopes for it in (*scope.methods, *scope.assigned_attributes)
    )


class Declared:
    """A namespace that holds only imports and plain functions, as it is before any of them is called."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._names, self._values = list(namespace), list(namespace.values())
        self._attributes = [vars(it) for it in self._values if type(it) is FunctionType]

    def is_intact(self) -> bool:
        """Whether no call has left anything in a global, or in an attribute of a function."""
        namespace = self._namespace
        return (
            list(namespace) == self._names
            and all(map(is_, namespace.values(), self._values))
            and not any(self._attributes)
        )
