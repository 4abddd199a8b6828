"""Runs a program with one edit, compiling only the statements that the edit touches."""

from __future__ import annotations

import ast
import builtins
from contextlib import contextmanager
from typing import Any, Iterator

from ..program import Variant
from ..project import Project
from .logic import parse_lines, parse_text
from .source import Source


class Variants:
    """Of one loaded program. An edit that passes a first case comes back for more, so each is compiled once."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.source = Source(project.main.source)
        self._known: dict[tuple[int, int, str], Variant] = {}

    def edited(self, start: int, end: int, text: str) -> Variant:
        """Empty if the edit does not compile."""
        if (start, end, text) not in self._known:
            try:
                self._known[start, end, text] = self._compile(start, end, text)
            except (SyntaxError, ValueError, IndexError):
                self._known[start, end, text] = {}
        return self._known[start, end, text]

    def _compile(self, start: int, end: int, text: str) -> Variant:
        source, program = self.source, self._project.main
        # A line that is added at the margin of the next statement belongs to the one before.
        is_appended = start == end and source.data[start - 1 : start] == b"\n"
        first, last = source.line_at(start - is_appended), source.line_at(max(end - 1, start - is_appended))
        old = [it.node for it in program.statements if it.node.lineno <= last and first <= it.node.end_lineno]
        if text[:1] in (" ", "\t") and old[0].lineno == source.line_at(start) and old[0].col_offset == 0:
            old.insert(0, [it.node for it in program.statements if it.node.end_lineno < first][-1])
        top, bottom = source.start_of(old[0].lineno), source.start_of(old[-1].end_lineno + 1)
        changed = source.between(top, start) + text + source.between(end, max(end, bottom))
        return program.variant(old, parse_text(changed, old[0].lineno), self._project.used)

    @contextmanager
    def noting_lines(self, lines: set[int]) -> Iterator[None]:
        """While this lasts, runs add to `lines` the first line of each statement that they reach."""
        program = self._project.main
        variant = {}
        for scope in program.statements:
            new = parse_lines(self.source, scope.node.lineno, scope.node.end_lineno)
            if len(new) == 1 and not isinstance(new[0], (ast.Import, ast.ImportFrom)):
                variant.update(program.variant([scope.node], _with_notes(new), self._project.used))
        vars(builtins)["__ran__"] = lines.add
        program.vary(variant)
        try:
            yield
        finally:
            program.vary({})


def _with_notes(block: list[Any]) -> list[Any]:
    noted = []
    for node in block:
        for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for field in ("body", "orelse", "finalbody"):
                if getattr(holder, field, None):
                    setattr(holder, field, _with_notes(getattr(holder, field)))
        note = ast.parse("\n" * (node.lineno - 1) + f"__ran__({node.lineno})").body[0]
        noted += [note, node]
    return noted
