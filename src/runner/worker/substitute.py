"""Lets a reference function stand in for a pupil's, behind that one's header and habits."""

from __future__ import annotations

from contextlib import ExitStack
from io import IOBase
from typing import Any, Callable

from . import messages
from .adapter import Binding, Variables, retyped
from .tables import is_table, overlap
from .translation import Translation


def _file_for(wanted: messages.PassedFile, given: Any, opened: ExitStack) -> Any:
    """A file as the reference takes it, whether the pupil's caller passes it open, by its name or not at all."""
    if wanted["mode"] is None:
        return given if isinstance(given, str) else wanted["name"]
    if isinstance(given, IOBase) and not given.closed:
        return given
    return opened.enter_context(open(given if isinstance(given, str) else wanted["name"], wanted["mode"]))


class Substitute:
    def __init__(self, description: messages.Substitute) -> None:
        self.pupil = Binding(description["pupil"])
        self.reference = Binding(description["reference"])
        self.source: str = description["source"]
        self._returns_table: bool = description["returns_table"]
        self._copies_into: str | None = description["copies_into"]
        self._result_as = description["result_as"]
        self._sentences = description["sentences"]
        pupil = self.pupil
        is_reworked = pupil.filled or pupil.retyped or self.reference.files or self._result_as or any(self._sentences)
        self._only_reads_grids = not is_reworked and bool(pupil.grids) and pupil.grids == pupil.layouts.keys()

    def stand_in(
        self, reference: Callable[..., Any], variables: Variables, known: dict[str, Any]
    ) -> Callable[..., Any]:
        pupil, count = self.pupil, len(self.pupil.arguments)
        translation = Translation(pupil, self.reference) if self._only_reads_grids else None

        def serve(*arguments: Any, **named: Any) -> Any:
            if named:
                arguments += tuple(named.values())
            if len(arguments) < count:
                raise TypeError(f"{pupil.name}() is missing an argument")
            held = arguments[:count] + tuple(map(variables.get, pupil.globals)) if pupil.globals else arguments[:count]
            translated = translation and translation.arguments(held)
            if translated:
                return reference(*translated)
            given = dict(zip(pupil.passed, arguments))
            given.pop(None, None)
            for role, value in zip(pupil.globals.values(), held[count:]):
                given.setdefault(role, value)
            for role, kind in pupil.retyped.items():
                given[role] = retyped(given.get(role), "number" if kind == "text" else "text")
            values = {**known, **given}
            own = self._own(given, values)
            if translation:
                translation.keep(held, own, [own[role] for role in pupil.layouts])
            result = self._call(reference, own, given)
            return self._as_returned(self._deliver(result, own, given, values, variables), given)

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

    def _tables(self, given: dict[str, Any], values: dict[str, Any]) -> dict[str, Any]:
        """By role, as the reference takes them. Their cells, and the sizes that were lacking, are put in `values`."""
        pupil = self.pupil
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
        return own

    def _own(self, given: dict[str, Any], values: dict[str, Any]) -> dict[str, Any]:
        """By role, all that the reference takes."""
        for role, base in self.pupil.bases.items():
            values[role] -= base
        tables = self._tables(given, values)
        return {**{role: values.get(role) for role in self.reference.passed}, **tables}

    def _deliver(
        self, result: Any, own: dict[str, Any], given: dict[str, Any], values: dict[str, Any], variables: Variables
    ) -> Any:
        """Puts what the reference filled in the caller's tables, and returns what the caller expects."""
        pupil = self.pupil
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
