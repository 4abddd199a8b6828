"""Answers bareme's requests about edits."""

from __future__ import annotations

import re
from typing import Any, Iterable, Iterator

from ..execute import Executor
from ..messages import CoverRequest, EditRequest, Outcome, PenRequest, TryRequest
from ..surroundings import Loaded
from . import logic, names, syntax
from .source import Edit
from .variants import Variants

_WIDGET = re.compile(r'<widget [^>]*name="(\w+)"')


def _message(edits: Iterable[Edit]) -> list[dict[str, Any]]:
    return [edit._asdict() for edit in edits]


def _no_beat() -> None:
    """These runs have so few steps that bareme's clock needs no restarting."""


class Mender:
    def __init__(self, loaded: Loaded, files: dict[str, str]) -> None:
        self._loaded, self._files = loaded, files
        self._program = loaded.project.main
        self._variants: Variants | None = None

    def answers(self, request: EditRequest) -> Iterator[object]:
        variants = self._variants = self._variants or Variants(self._loaded.project)
        if request["kind"] == "syntax":
            yield [_message(edits) for edits in syntax.mends(self._program.source, request["line"])]
        elif request["kind"] == "pen":
            yield _message(self._pen(variants, request))
        elif request["kind"] == "catalogue":
            yield _message(logic.catalogue(variants.source, self._program, request["functions"], request["main"]))
        elif request["kind"] == "cover":
            yield self._cover(variants, request)
        else:
            yield from self._try(variants, request)

    def _pen(self, variants: Variants, request: PenRequest) -> Iterable[Edit]:
        code = names.Code(variants.source, self._program, request["functions"], request["main"])
        widgets = [
            it for path, text in self._files.items() if path.lower().endswith(".ui") for it in _WIDGET.findall(text)
        ]
        edits = [edit for fault in request["faults"] for edit in names.from_fault(code, fault, widgets)]
        return dict.fromkeys([*edits, *names.silent(code)])

    def _cover(self, variants: Variants, request: CoverRequest) -> list[list[int]]:
        """For each run, the lines that it reaches."""
        executor, covered = Executor(self._loaded, request, _no_beat, is_brief=True), []
        lines: set[int] = set()
        variant = variants.noting_lines(lines, request["functions"], request["main"])
        for run in request["runs"]:
            lines.clear()
            executor.vary(variant)  # each time, since a `def` counts as a line that is reached
            executor.run(run)
            covered.append(sorted(lines))
        executor.vary({})
        return covered

    def _try(self, variants: Variants, request: TryRequest) -> Iterator[list[Outcome]]:
        """For each edit, the outcome of each run, up to the first that is cut short. None if it does not compile."""
        executor = Executor(self._loaded, request, _no_beat, is_brief=True)
        for variant in variants.each([(start, end, text) for start, end, text in request["edits"]]):
            outcomes = []
            if variant is not self._program.variant_in_use:
                executor.vary(variant)
            for run in request["runs"] if variant else ():
                outcomes.append(executor.run(run))
                if outcomes[-1]["ending"]["kind"] == "limit":
                    break
            yield outcomes
        executor.vary({})
