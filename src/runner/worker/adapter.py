"""Translates between the exam's parameter roles and one program's way of passing them.

It works in both directions: to call a pupil's function, and to let a reference function
stand in for it.
"""

from __future__ import annotations

from contextlib import ExitStack, suppress
from io import IOBase
from operator import add
from typing import Any, Callable, Sequence

from . import messages
from .tables import is_table, layout_of, overlap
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
        self._passed: list[Any] = [argument.get("role") for argument in self.arguments]
        self._has_literal = None in self._passed
        self.roles = {*self._passed, *self.globals.values()} - {None}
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
        return {role: variables.get(name) for name, role in self.globals.items() if role not in self._passed}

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
        return function(*map(own.__getitem__, self._passed))

    def returned_table(self, returned: Any, values: dict[str, Any]) -> Any:
        """The cells of a table that the function returned instead of filling it."""
        for part in returned if type(returned) is tuple else [returned]:
            if is_table(part):
                return self.plain(self.filled[0], part, values)
        return None


def _file_for(wanted: messages.PassedFile, given: Any, opened: ExitStack) -> Any:
    """A file as the reference takes it, whether the pupil's caller passes it open, by its name or not at all."""
    if wanted["mode"] is None:
        return given if isinstance(given, str) else wanted["name"]
    if isinstance(given, IOBase) and not given.closed:
        return given
    return opened.enter_context(open(given if isinstance(given, str) else wanted["name"], wanted["mode"]))


class Substitute:
    """A reference function behind the header and the habits of a pupil's one."""

    def __init__(self, description: messages.Substitute) -> None:
        self.pupil = Binding(description["pupil"])
        self.reference = Binding(description["reference"])
        self.source: str = description["source"]
        self._returns_table: bool = description["returns_table"]
        self._copies_into: str | None = description["copies_into"]
        self._result_as = description["result_as"]
        self._sentences = description["sentences"]

    def stand_in(
        self, reference: Callable[..., Any], variables: Variables, known: dict[str, Any]
    ) -> Callable[..., Any]:
        pupil = self.pupil

        def serve(*arguments: Any, **named: Any) -> Any:
            arguments += tuple(named.values())
            if len(arguments) < len(pupil.arguments):
                raise TypeError(f"{pupil.name}() is missing an argument")
            given = {role: variables.get(name) for name, role in pupil.globals.items()}
            given.update((a["role"], v) for a, v in zip(pupil.arguments, arguments) if "role" in a)
            for role, kind in pupil.retyped.items():
                given[role] = retyped(given.get(role), "number" if kind == "text" else "text")
            return self._as_returned(self._serve(reference, given, {**known, **given}, variables), given)

        return serve

    def _as_returned(self, result: Any, given: dict[str, Any]) -> Any:
        """In the form that the pupil's function gives it."""
        sentence = self._sentences[result] if type(result) is bool else None
        if sentence is None:
            return retyped(result, self._result_as)
        for role, value in given.items():
            sentence = sentence.replace(f"{{{role}}}", str(value))
        return sentence

    def _call(self, reference: Callable[..., Any], own: dict[str, Any], given: dict[str, Any]) -> Any:
        if not self.reference.files:
            return self.reference.call(reference, own)
        with ExitStack() as opened:
            for role, wanted in self.reference.files.items():
                own[role] = _file_for(wanted, given.get(role), opened)
            return self.reference.call(reference, own)

    def _serve(
        self,
        reference: Callable[..., Any],
        given: dict[str, Any],
        values: dict[str, Any],
        variables: Variables,
    ) -> Any:
        pupil = self.pupil
        for role, base in pupil.bases.items():
            values[role] -= base
        own: dict[str, Any] = {}
        rows: dict[int, Any] = {}
        for role in sorted(pupil.layouts, key=pupil.fresh.__contains__):
            table = given.get(role)
            # Matrices that the caller has tied together stay tied: that slip is the caller's.
            twin = next((r for r in own if table is not None and overlap(table, given.get(r))), "")
            if twin:
                own[role] = own[twin]
                continue
            # A size that the function is not given, since it finds it out, is the room in the table.
            room = table
            for name in pupil.sizes[role]:
                if name not in values and room is not None:
                    values[name] = len(room) - pupil.layouts[role].base
                    room = next(iter(room), None)
            size = pupil.size(role, values)
            if role in pupil.fresh:
                values[role] = None
            elif table is not None:
                values[role] = pupil.layouts[role].read(table, size, rows)
                # A table that is smaller than the caller says stays so.
                size = [len(values[role]), *(min(map(len, values[role]), default=0) for _ in size[1:])]
            own[role] = self.reference.layouts[role].build(values.get(role), size)
        for argument in self.reference.arguments:
            own.setdefault(argument["role"], values.get(argument["role"]))
        result = self._call(reference, own, given)

        for role in pupil.filled:
            table = given.get(role)
            if role in pupil.layouts:
                cells = values[role] = self.reference.plain(role, own[role], values)
                is_own = table is not None and pupil.layouts[role].container == "own"
                if not is_own and not is_table(table):
                    table = pupil.own(role, values)
                    for name, held in pupil.globals.items():
                        if held == role:
                            variables.set(name, table)
                rank = len(pupil.sizes[role])
                pupil.layouts[role].write(table, cells, rank)
                if self._copies_into in given:
                    pupil.layouts[self._copies_into].write(given[self._copies_into], cells, rank)
            if self._returns_table and result is None:
                result = own[role] if table is None else table
        return result
