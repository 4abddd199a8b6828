"""Ends a run that has done too much work, and says how any run ended."""

from __future__ import annotations

import errno
import sys
from itertools import chain, repeat
from operator import length_hint
from types import FrameType
from typing import Any, Callable, Iterator, NoReturn

from .program import Program

# Each tenth of the budget restarts bareme's clock, so that a slow machine still stops an endless
# loop by its steps. The clock is left with operations that take no step.
_BEATS = 10


class Halt(BaseException):
    """Unwinds the program. `Budget.ending` says why."""


class Budget:
    def __init__(self, program: Program, steps: int, beat: Callable[[], None]) -> None:
        self._program = program
        self._beat = beat
        self._share = steps // _BEATS
        self._beats = 0
        self._left = repeat(None, 0)
        self._halfway: list[tuple[FrameType, int]] = []
        self.ending: dict[str, Any] | None = None

    def restart(self) -> Iterator[None]:
        """Gives the whole budget back. The program takes one item of the result at each step."""
        self._beats, self._halfway = 0, []
        self._left = repeat(None, self._share)
        self.ending = None
        # C iterators, so that an ordinary step runs none of the worker's code.
        return chain(self._left, chain.from_iterable(self._shares()), iter(self._exhaust, 0))

    def _shares(self) -> Iterator[Iterator[None]]:
        for self._beats in range(1, _BEATS):
            self._beat()
            if self._beats == _BEATS // 2:
                self._halfway = self._stack()
            self._left = repeat(None, self._share)
            yield self._left

    def used(self) -> int:
        return self._share * (self._beats + 1) - length_hint(self._left)

    def _stack(self) -> list[tuple[FrameType, int]]:
        """The program's frames, innermost first."""
        frames = []
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            if frame.f_code.co_filename == self._program.file:
                frames.append((frame, frame.f_lineno))
            frame = frame.f_back
        return frames

    def _exhaust(self) -> NoReturn:
        # The endless loop is in the innermost frame that was already running halfway through.
        earlier = {id(frame): line for frame, line in self._halfway}
        line = None
        for frame, now in self._stack():
            if id(frame) in earlier:
                low, high = sorted((now, earlier[id(frame)]))
                around = [start for start, end in self._program.loops if start <= low <= high <= end]
                line = max(around, default=now)
                break
        self.halt({"kind": "limit", "limit": "steps", "line": line})

    def halt(self, ending: dict[str, Any]) -> NoReturn:
        if self.ending is None:
            self.ending = ending
            if "line" not in ending:
                ending["line"] = next((line for _, line in self._stack()), None)
        raise Halt

    def check(self) -> None:
        if self.ending is not None:
            raise Halt

    def explain(self, error: BaseException | None) -> dict[str, Any]:
        if self.ending is not None:
            return self.ending
        if error is None or isinstance(error, SystemExit):
            return {"kind": "finished"}
        line, trace = None, error.__traceback__
        while trace is not None:
            if trace.tb_frame.f_code.co_filename == self._program.file:
                line = trace.tb_lineno
            trace = trace.tb_next
        if isinstance(error, (MemoryError, RecursionError)):
            limit = "memory" if isinstance(error, MemoryError) else "recursion"
            return {"kind": "limit", "limit": limit, "line": line}
        if isinstance(error, OSError) and error.errno == errno.EFBIG:
            return {"kind": "limit", "limit": "file_size", "line": line}
        try:
            message = str(error)[:300]
        except BaseException:
            message = ""
        name = type(error).__name__[:60]
        return {"kind": "raised", "exception": name, "message": message, "line": line}
