"""Runs a program with one edit, compiling only the statements that the edit touches."""

from __future__ import annotations

import ast
import builtins
from contextlib import suppress
from typing import Any, Iterator

from ..instrument import call_statement
from ..program import Variant
from ..project import Project
from . import switches
from .logic import parse_lines, parse_text
from .source import Source
from .switches import Change, Span

_NOT_COMPILED = (SyntaxError, ValueError, IndexError)


class Variants:
    """Of one loaded program. An edit that passes a first case comes back for more, so each is compiled once."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.source = Source(project.main.source)
        # With the number that switches the edit on. A variant is empty if its edit does not compile.
        self._known: dict[Change, tuple[Variant, int]] = {}
        # By the first line of a statement.
        self._switchable: dict[int, list[Span]] = {}

    def each(self, changes: list[Change]) -> Iterator[Variant]:
        """The variant of each change, which is switched on until the next is asked for."""
        self._compile_together([it for it in changes if it not in self._known])
        for change in changes:
            if change not in self._known:
                self._known[change] = self._compile_alone(*change), 0
            variant, number = self._known[change]
            vars(builtins)[switches.SWITCH] = number
            yield variant

    def _compile_together(self, changes: list[Change]) -> None:
        source, program = self.source, self._project.main
        for node in (scope.node for scope in program.statements):
            top, bottom = source.start_of(node.lineno), source.start_of(node.end_lineno + 1)
            inside = [it for it in changes if top <= it[0] < bottom]
            if len(inside) < 2 or len(self._statements_on(node.lineno, node.end_lineno)) > 1:
                continue
            if node.lineno not in self._switchable:
                self._switchable[node.lineno] = switches.switchable(
                    source, parse_lines(source, node.lineno, node.end_lineno)
                )
            holders = {
                it: span for it in inside for span in [switches.holder_of(it, self._switchable[node.lineno])] if span
            }
            with suppress(*_NOT_COMPILED):  # one of them is at fault, and each is then compiled alone
                if holders:
                    new = parse_text(switches.switched(source, top, bottom, holders), node.lineno)
                    variant = program.variant([node], new, self._project.used)
                    self._known.update((change, (variant, number)) for number, change in enumerate(holders))

    def _statements_on(self, first: int, last: int) -> list[Any]:
        statements = self._project.main.statements
        return [it.node for it in statements if it.node.lineno <= last and first <= it.node.end_lineno]

    def _compile_alone(self, start: int, end: int, text: str) -> Variant:
        source, program = self.source, self._project.main
        # A line that is added at the margin of the next statement belongs to the one before.
        is_appended = start == end and source.data[start - 1 : start] == b"\n"
        first, last = source.line_at(start - is_appended), source.line_at(max(end - 1, start - is_appended))
        old = self._statements_on(first, last)
        with suppress(*_NOT_COMPILED):
            if text[:1] in (" ", "\t") and old[0].lineno == source.line_at(start) and old[0].col_offset == 0:
                old.insert(0, [it.node for it in program.statements if it.node.end_lineno < first][-1])
            top, bottom = source.start_of(old[0].lineno), source.start_of(old[-1].end_lineno + 1)
            changed = source.between(top, start) + text + source.between(end, max(end, bottom))
            return program.variant(old, parse_text(changed, old[0].lineno), self._project.used)
        return {}

    def noting_lines(self, lines: set[int], functions: list[str], main: bool) -> Variant:
        """Its runs add to `lines` the first line of each statement that they reach, in this code at least."""
        program = self._project.main
        variant = {}
        for scope in program.statements:
            is_wanted = main and not isinstance(scope.node, ast.FunctionDef)
            if not is_wanted and all(inside.name not in functions for inside in scope.all_inside()):
                continue
            new = parse_lines(self.source, scope.node.lineno, scope.node.end_lineno)
            if len(new) == 1 and not isinstance(new[0], (ast.Import, ast.ImportFrom)):
                variant.update(program.variant([scope.node], _with_notes(new), self._project.used))
        vars(builtins)["__ran__"] = lines.add
        return variant


def _with_notes(block: list[Any]) -> list[Any]:
    noted = []
    for node in block:
        for holder in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
            for field in ("body", "orelse", "finalbody"):
                if getattr(holder, field, None):
                    setattr(holder, field, _with_notes(getattr(holder, field)))
        noted += [call_statement("__ran__", node, node.lineno), node]
    return noted
