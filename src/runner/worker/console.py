"""A program's keyboard and screen, with prompts kept apart from output."""

from __future__ import annotations

import io
from typing import Callable, Iterator, NoReturn

_write = io.StringIO.write


class Screen(io.StringIO):
    __slots__ = ("_limit", "_overflow", "_room")
    encoding = "utf-8"

    def __init__(self, limit: int, overflow: Callable[[], None]) -> None:
        super().__init__()
        self._limit = self._room = limit
        self._overflow = overflow

    def clear(self) -> None:
        vars(self).clear()  # a program may have put its own `write` there
        self.seek(0)
        self.truncate()
        self._room = self._limit

    def write(self, text: str) -> int:
        self._room -= len(text)
        if self._room < 0:
            self._overflow()
        return _write(self, text)

    def reconfigure(self, **options: object) -> None:
        """Programs call this to ask for UTF-8, which they already have."""

    def close(self) -> None:
        """What was printed must stay readable."""


class Keyboard:
    def __init__(self, screen: Screen, starve: Callable[[], NoReturn]) -> None:
        self._screen = screen
        self._starve = starve
        self.text_type: Callable[[str], str] | None = None
        self.offer([], 0, False)

    def offer(self, lines: list[str], spare: int, keep_prompts: bool) -> None:
        """Starts again with other lines. A program may have kept `input` under another name."""
        self._lines = lines
        self._spare = spare
        self.taken = 0
        self.spare_taken = 0
        # Where the screen stood when the last line was taken, and at each prompt if asked.
        self.mark = 0
        # What was printed before that: the lines taken by then, and where it starts and ends.
        self.earlier: list[tuple[int, int, int]] = []
        self.prompts: list[tuple[int, str]] | None = [] if keep_prompts else None

    def _take(self) -> str | None:
        if self.taken < len(self._lines):
            line = self._lines[self.taken]
            end = self._screen.tell()
            if end != self.mark:
                self.earlier.append((self.taken, self.mark, end))
                self.mark = end
            self.taken += 1
            return self.text_type(line) if self.text_type else line
        if self._lines and self.spare_taken < self._spare:
            self.spare_taken += 1
            return self._lines[-1]
        return None

    def input(self, prompt: object = "", /) -> str:
        if self.prompts is not None:
            self.prompts.append((self._screen.tell(), str(prompt)[:200]))
        line = self._take()
        return self._starve() if line is None else line

    def readline(self, size: int = -1) -> str:
        return self.input() + "\n"

    def __iter__(self) -> Iterator[str]:
        return self

    def __next__(self) -> str:
        line = self._take()
        if line is None:
            raise StopIteration
        return line + "\n"

    def readlines(self) -> list[str]:
        return list(self)

    def read(self, size: int = -1) -> str:
        return "".join(self)

    def isatty(self) -> bool:
        return False

    def reconfigure(self, **options: object) -> None:
        """As on `Screen`."""

    def close(self) -> None:
        """Nothing to release."""
