"""Ends a run that has done too much work, and finds the loop at fault."""

from __future__ import annotations

import sys
from collections import deque
from itertools import chain, repeat
from operator import attrgetter, length_hint
from types import FrameType
from typing import Callable, Iterator, NamedTuple, NoReturn

from .instrument import Loop
from .messages import Ending
from .project import Project

# Each tenth of the budget restarts bareme's clock, so that a slow machine still stops an endless
# loop by its steps. The clock is left with operations that take no step.
_BEATS = 10
# Calls that pile up by this many in half a budget never come back. A slow `fib(40)` stays shallow.
_RUNAWAY_DEPTH = 50
_span = attrgetter("first_line", "last_line")


class Halt(BaseException):
    """Unwinds the program. `Budget.ending` says why."""


class Sighting(NamedTuple):
    """Where a frame of the program stood, and what its variables held."""

    frame: FrameType
    line: int
    variables: dict[str, object]
    # The length of each that can grow or shrink in place.
    sizes: dict[str, int]

    @classmethod
    def of(cls, frame: FrameType) -> Sighting:
        variables = {**frame.f_globals, **frame.f_locals}
        sizes = {name: len(it) for name, it in variables.items() if type(it) in (list, dict, set, deque)}
        return cls(frame, frame.f_lineno, variables, sizes)


def is_stuck(loop: Loop, then: Sighting, now: Sighting) -> bool:
    """Whether nothing that could end a `while` has changed between two sightings."""
    names = loop.deciding_names()
    return all(
        then.variables.get(name) is now.variables.get(name) and then.sizes.get(name) == now.sizes.get(name)
        for name in (now.variables if names is None else names)
    )


def loop_at_fault(loops: list[Loop], then: Sighting, now: Sighting) -> Loop | None:
    """The innermost loop that a frame cannot have left between two sightings.

    A `for` whose variable has moved on is making progress, so the loops inside it do end. A `while`
    around it may still be endless, and comes first.
    """
    low, high = sorted((then.line, now.line))
    around = []
    for loop in sorted((it for it in loops if it.first_line <= low and high <= it.last_line), key=_span):
        around.append(loop)
        if any(then.variables.get(name) is not now.variables.get(name) for name in loop.counters):
            break
    return max([loop for loop in around if loop.is_while] or around, key=_span, default=None)


class Budget:
    def __init__(self, project: Project, steps: int, beat: Callable[[], None]) -> None:
        self._file, self._loops = project.main.file, project.loops
        self._beat = beat
        self._share = steps // _BEATS
        self._beats = 0
        self._left = repeat(None, 0)
        self._later: tuple[Iterator[None], ...] = ()
        self._halfway: list[Sighting] = []
        self.ending: Ending | None = None
        self.is_stuck = False

    def restart(self) -> Iterator[None]:
        """Gives the whole budget back. The program takes one item of the result at each step."""
        if self._beats or not length_hint(self._left):  # few runs get to the end of their first share
            self._later = chain.from_iterable(self._shares()), iter(self._exhaust, 0)
            self._beats, self._halfway = 0, []
        self._left = repeat(None, self._share)
        self.ending, self.is_stuck = None, False
        # C iterators, so that an ordinary step runs none of the worker's code.
        return chain(self._left, *self._later)

    def _shares(self) -> Iterator[Iterator[None]]:
        for self._beats in range(1, _BEATS):
            self._beat()
            if self._beats == _BEATS // 2:
                self._halfway = self._sightings()
            self._left = repeat(None, self._share)
            yield self._left

    def used(self) -> int:
        return self._share * (self._beats + 1) - length_hint(self._left)

    def _stack(self) -> Iterator[FrameType]:
        """The frames of the program and of its own modules, innermost first."""
        frame: FrameType | None = sys._getframe()
        while frame is not None:
            if frame.f_code.co_filename in self._loops:
                yield frame
            frame = frame.f_back

    def _sightings(self) -> list[Sighting]:
        return [Sighting.of(frame) for frame in self._stack()]

    def _line(self) -> int | None:
        return next((frame.f_lineno for frame in self._stack() if frame.f_code.co_filename == self._file), None)

    def in_a_while(self) -> tuple[Loop, Sighting] | None:
        """The innermost `while` of the main file that is running."""
        for frame in (it for it in self._stack() if it.f_code.co_filename == self._file):
            around = [it for it in self._loops[self._file] if it.first_line <= frame.f_lineno <= it.last_line]
            loop = max((it for it in around if it.is_while), key=_span, default=None)
            if loop is not None:
                return loop, Sighting.of(frame)
        return None

    def _exhaust(self) -> NoReturn:
        self.halt(self.ending or self._out_of_steps())

    def _out_of_steps(self) -> Ending:
        earlier = {sighting.frame: sighting for sighting in self._halfway}
        stack = self._sightings()
        endless, line = len(stack) - len(earlier) >= _RUNAWAY_DEPTH, None
        # The loop at fault is in the innermost frame that was already running halfway through.
        now = next((sighting for sighting in stack if sighting.frame in earlier), None)
        if now is not None:
            file = now.frame.f_code.co_filename
            loop = loop_at_fault(self._loops[file], earlier[now.frame], now)
            if loop is not None and loop.is_while:
                endless, self.is_stuck = True, is_stuck(loop, earlier[now.frame], now)
            line = (loop.first_line if loop else now.line) if file == self._file else self._line()
        return {"kind": "limit", "limit": "steps", "line": line, "endless": endless}

    def halt(self, ending: Ending) -> NoReturn:
        if self.ending is None:
            self.ending = ending
            if "line" not in ending:
                ending["line"] = self._line()
        raise Halt

    def check(self) -> None:
        if self.ending is not None:
            raise Halt
