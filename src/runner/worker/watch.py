"""Records how a program calls its own functions, which shows its conventions."""

from __future__ import annotations

from io import IOBase
from itertools import combinations
from typing import Any, Callable

from .adapter import Variables
from .files import Files
from .messages import Call, FileContent, PassedFile, Snapshot, Watched
from .paths import last_part
from .tables import has_shared_rows, is_table, overlap
from .values import encode


def watched_text(notice: Callable[[], None]) -> type[str]:
    """A kind of `str` that calls `notice` when it is compared with a number."""

    def comparing(name: str) -> Callable[[str, object], Any]:
        def compare(text: str, other: object) -> Any:
            if type(other) is int:
                notice()
            return getattr(str, name)(text, other)

        return compare

    members: dict[str, Any] = {f"__{op}__": comparing(f"__{op}__") for op in _COMPARISONS}
    return type("str", (str,), {**members, "__hash__": str.__hash__})


_COMPARISONS = ("eq", "ne", "lt", "le", "gt", "ge")


def _in_order(function: Any, parameters: list[str], arguments: tuple[Any, ...], named: dict[str, Any]) -> list[Any]:
    """The arguments of a call by position. One that is skipped for a later keyword has its default."""
    if not named:
        return list(arguments)
    known = {**dict(zip(parameters[::-1], (getattr(function, "__defaults__", None) or ())[::-1])), **named}
    last = max((at for at, name in enumerate(parameters) if name in named), default=-1)
    return [*arguments, *(known[name] for name in parameters[len(arguments) : last + 1] if name in known)]


def _found(openings: list[tuple[str, str, FileContent | None]]) -> dict[str, FileContent | None]:
    """What each file held when it was first opened, unless that was to empty it."""
    first = {name: (mode, held) for name, mode, held in reversed(openings)}
    return {name: held for name, (mode, held) in first.items() if "w" not in mode}


class Watch:
    def __init__(self, kept: int, globals_used: list[str], lines_taken: Callable[[], int], files: Files) -> None:
        self._kept = kept
        self._globals = globals_used
        self._lines_taken = lines_taken
        self._files = files
        self._busy = False
        self.record: Watched = {
            "count": 0,
            "same_table": False,
            "shared_rows": False,
            "calls": [],
        }

    def _snapshot(self, arguments: list[Any], variables: Variables) -> Snapshot:
        held = {name: variables.get(name) for name in self._globals}
        tables = [value for value in arguments if is_table(value)]
        record = self.record
        record["same_table"] |= any(overlap(*pair) for pair in combinations(tables, 2))
        record["shared_rows"] |= any(map(has_shared_rows, [*tables, *held.values()]))
        return {
            "arguments": [encode(value) for value in arguments],
            "globals": {name: encode(value) for name, value in held.items()},
        }

    def _passed_files(self, arguments: list[Any]) -> list[tuple[int, PassedFile]]:
        """A file that is passed open counts as opened by the call. A closed one is only a name."""
        passed: list[tuple[int, PassedFile]] = []
        for at, argument in enumerate(arguments):
            path, mode = (
                getattr(argument, it, None) if isinstance(argument, IOBase) else None for it in ("name", "mode")
            )
            if isinstance(path, str) and isinstance(mode, str):
                passed.append((at, {"name": last_part(path), "mode": None if argument.closed else mode}))
                if not argument.closed:
                    self._files.note_opening(path, mode)
        return passed

    def around(self, function: Callable[..., Any], parameters: list[str], variables: Variables) -> Callable[..., Any]:
        record = self.record

        def spy(*arguments: Any, **named: Any) -> Any:
            # A button offers its state to any slot that has room for it, and this one has room for anything.
            if not parameters and len(arguments) == 1 and type(arguments[0]) is bool:
                arguments = ()
            if self._busy:  # recursion
                return function(*arguments, **named)
            record["count"] += 1
            call: Call | None = None
            if record["count"] <= self._kept:
                given = _in_order(function, parameters, arguments, named)
                call = {"before": self._snapshot(given, variables), "first_line": self._lines_taken()}
                record["calls"].append(call)
                earlier, opened = len(self._files.written), len(self._files.openings or ())
                if self._files.openings is not None:
                    call["passed_files"] = self._passed_files(given)
            self._busy = True
            try:
                result = function(*arguments, **named)
            finally:
                self._busy = False
            if call:
                call["after"] = self._snapshot(given, variables)
                call["returned"] = encode(result)
                call["lines_read"] = self._lines_taken() - call["first_line"]
                call["written"] = self._files.written[earlier:]
                if self._files.openings:
                    call["found"] = _found(self._files.openings[opened:])
                record["shared_rows"] |= has_shared_rows(result)
            return result

        return spy
