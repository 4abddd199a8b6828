"""Translates between the exam's parameter roles and one program's way of passing them."""

from __future__ import annotations

from contextlib import suppress
from operator import add
from typing import Any, Callable, Sequence

from . import messages
from .tables import is_table, layout_of
from .values import decode, encode, is_integer_matrix


def retyped(value: Any, wanted: messages.Retype | None) -> Any:
    """A number as the text of a field, or the reverse. Anything else stays as it is."""
    if wanted == "text" and type(value) in (int, float):
        return str(value)
    if wanted == "number" and type(value) is str:
        for kind in (int, float):
            with suppress(ValueError):
                return kind(value)
    return value


class Variables:
    """The globals and enclosing variables of a function."""

    def __init__(self, namespace: dict[str, Any], function: Any) -> None:
        self._namespace = namespace
        cells = getattr(function, "__closure__", None)
        self._cells = dict(zip(function.__code__.co_freevars, cells)) if cells else {}

    def get(self, name: str) -> Any:
        with suppress(KeyError, ValueError):
            return self._cells[name].cell_contents
        return self._namespace.get(name)

    def has(self, name: str) -> bool:
        return name in self._cells or name in self._namespace

    def set(self, name: str, value: Any) -> None:
        if name in self._cells:
            self._cells[name].cell_contents = value
        else:
            self._namespace[name] = value


class Binding:
    def __init__(self, description: messages.Binding) -> None:
        self.name: str = description["name"]
        self.arguments = description["arguments"]
        self.globals: dict[str, str] = description["globals"]
        self.filled: list[str] = description["filled"]
        self.fresh: list[str] = description["fresh"]
        self.bases: dict[str, int] = description["indices"]
        self.retyped = description["retyped"]
        self.files = description["files"]
        self.sizes = {role: table["size"] for role, table in description["tables"].items()}
        self.layouts = {role: layout_of(table["layout"]) for role, table in description["tables"].items()}
        self.passed: list[Any] = [argument.get("role") for argument in self.arguments]
        self._has_literal = None in self.passed
        self.roles = {*self.passed, *self.globals.values()} - {None}
        self._reported = [role for role in self.roles if role in self.layouts or role in self.filled]
        # Tables of symbols hold only small integers, and `own` copies them.
        self.grids = {role for role, table in description["tables"].items() if table["layout"]["cells"]}

    def size(self, role: str, values: dict[str, Any]) -> list[int]:
        return list(map(values.__getitem__, self.sizes[role]))

    def own(self, role: str, values: dict[str, Any]) -> Any:
        """The value of `role`, in the form that the function expects."""
        if role in self.layouts:
            return self.layouts[role].build(values.get(role), self.size(role, values))
        if role in self.files:
            return self.files[role]["name"]
        if role in self.retyped:
            return retyped(values.get(role), self.retyped[role])
        return values[role] + self.bases[role] if role in self.bases else values.get(role)

    def open_files(self) -> dict[str, Any]:
        """By role. During a run `open` is the program's own, so they are closed with the others."""
        return {
            role: open(it["name"], it["mode"]) for role, it in self.files.items() if it["mode"] and role in self.roles
        }

    def own_points(self, roles: Sequence[str], points: list[Any]) -> list[Any]:
        """The points of a sweep, counted as the function counts."""
        bases = [self.bases[role] for role in roles]
        return [list(map(add, point, bases)) for point in points] if any(bases) else points

    def set_globals(self, variables: Variables, own: dict[str, Any]) -> None:
        for name, role in self.globals.items():
            variables.set(name, own[role])

    def unpassed_globals(self, variables: Variables) -> dict[str, Any]:
        """By role. The function may have put another table in them."""
        return {role: variables.get(name) for name, role in self.globals.items() if role not in self.passed}

    def adopt(self, staged: tuple[Any, ...], values: dict[str, Any]) -> dict[str, Any]:
        """Tables of the program's own class cannot be built, so those that it passed are refilled."""
        adopted = {}
        for argument, table in zip(self.arguments, staged):
            role = argument.get("role", "")
            if role in self.layouts and self.layouts[role].container == "own":
                adopted[role] = table
                if values.get(role) is not None:
                    self.layouts[role].write(table, values[role], len(self.sizes[role]))
        return adopted

    def plain(self, role: str, value: Any, values: dict[str, Any]) -> Any:
        if role in self.layouts:
            return self.layouts[role].read(value, self.size(role, values))
        return value

    def left(
        self, own: dict[str, Any], values: dict[str, Any], given: dict[str, Any]
    ) -> tuple[dict[str, Any], list[str]]:
        """What a call left in the roles that it could change: their values, then those that are as `given`."""
        after, unchanged = {}, []
        for role in self._reported:
            cells = self.plain(role, own[role], values)
            if role not in self.filled and is_integer_matrix(cells) and cells == given.get(role):
                unchanged.append(role)
            else:
                after[role] = encode(cells)
        for role in self.roles.difference(self._reported):
            if type(given.get(role)) in (list, dict):
                now = encode(own[role])
                # bareme and the worker may write one value in two ways, as with a set, or a list too long to send back.
                if now == given[role] or now == encode(decode(given[role])):
                    unchanged.append(role)
                else:
                    after[role] = now
        return after, unchanged

    def call(self, function: Callable[..., Any], own: dict[str, Any]) -> Any:
        if self._has_literal:
            return function(*[own[a["role"]] if "role" in a else decode(a["literal"]) for a in self.arguments])
        return function(*map(own.__getitem__, self.passed))

    def returned_table(self, returned: Any, values: dict[str, Any]) -> Any:
        """The cells of a table that the function returned instead of filling it."""
        for part in returned if type(returned) is tuple else [returned]:
            if is_table(part):
                return self.plain(self.filled[0], part, values)
        return None
