"""A program's keyboard and screen, with prompts kept apart from output."""

from __future__ import annotations

import codecs
import io
import sys
from contextlib import suppress
from typing import Any, Callable, NoReturn

_write = io.StringIO.write
_MAX_PROMPT = 200


class _Bytes(io.BufferedIOBase):
    """What `sys.stdout.buffer` and `sys.stdin.buffer` have in common."""

    def close(self) -> None:
        """A wrapper closes its buffer when it is dropped, and this one must go on serving."""


class _ScreenBytes(_Bytes):
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        # On Windows a wrapper writes the line ends of that system.
        Screen.write(self._screen, self._decoder.decode(bytes(data)).replace("\r\n", "\n"))
        return len(data)


class _KeyboardBytes(_Bytes):
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard

    def readable(self) -> bool:
        return True

    def read(self, size: int | None = -1) -> bytes:
        return self._keyboard.read(size).encode()

    def readline(self, size: int | None = -1) -> bytes:
        return self._keyboard.readline().encode()

    def read1(self, size: int = -1) -> bytes:
        """One line at a time, so that a wrapper takes no more than the program asks for."""
        return self.readline()


class Screen(io.StringIO):
    __slots__ = ("_overflow", "_room")
    encoding = "utf-8"

    def __init__(self, overflow: Callable[[str, int], int]) -> None:
        """`overflow` is told what was printed and how much is coming. It ends the run, or gives more room."""
        super().__init__()
        self._room = 0
        self._overflow = overflow

    def clear(self, room: int) -> None:
        vars(self).clear()  # a program may have put its own `write` there
        self.seek(0)
        self.truncate()
        self._room = room

    def write(self, text: str) -> int:
        self._room -= len(text)
        if self._room < 0:
            self._room = self._overflow(self.getvalue(), len(text))
        return _write(self, text)

    def catch_up(self) -> None:
        """Takes in what waits in a wrapper that the program has put in this screen's place."""
        if sys.stdout is not self and type(sys.stdout) is io.TextIOWrapper:
            with suppress(ValueError, OSError):
                sys.stdout.flush()

    def detach(self) -> Any:
        return _ScreenBytes(self)

    buffer: Any = property(detach)

    def fileno(self) -> int:
        return 1

    def reconfigure(self, **options: object) -> None:
        """Programs call this to ask for UTF-8, which they already have."""

    def close(self) -> None:
        """What was printed must stay readable."""


class ErrorScreen(Screen):
    """`sys.stderr`, which nobody reads."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(lambda printed, coming: sys.maxsize)

    def write(self, text: str) -> int:
        return len(text)

    def fileno(self) -> int:
        return 2


class Keyboard:
    encoding = "utf-8"
    closed = False

    def __init__(self, screen: Screen, starve: Callable[[], NoReturn], raises_at_end: bool) -> None:
        """`raises_at_end` is for a program that reads until `EOFError`."""
        self._screen = screen
        self._starve = starve
        self._raises_at_end = raises_at_end
        self.text_type: Callable[[str], str] | None = None
        self.offer([], 0, False)

    def offer(self, lines: list[str], spare: int, keep_prompts: bool) -> None:
        """Starts again with other lines. A program may have kept `input` under another name."""
        self._lines = lines
        self._spare = spare
        # The rest of a line that was read in part.
        self._rest = ""
        self.taken = 0
        self.spare_taken = 0
        self.ran_dry = False
        # The program was told that there is no more input, as it is outside. It is told only once.
        self.has_ended = False
        # Where the screen stood when the last line was taken, and at each prompt if asked.
        self.mark = 0
        self.prompts: list[tuple[int, str]] | None = [] if keep_prompts else None
        # What was printed before that: the lines taken by then, and where it starts and ends.
        self.earlier: list[tuple[int, int, int]] = []

    def _take(self) -> str | None:
        if self._rest:
            line, self._rest = self._rest[:-1], ""
            return line
        if self.taken < len(self._lines):
            line = self._lines[self.taken]
            if sys.stdout is not self._screen:
                self._screen.catch_up()
            end = self._screen.tell()
            if end != self.mark:
                self.earlier.append((self.taken, self.mark, end))
                self.mark = end
            self.taken += 1
            return self.text_type(line) if self.text_type else line
        if self._lines and self.spare_taken < self._spare:
            self.spare_taken += 1
            return self._lines[-1]
        self.ran_dry = True
        return None

    def _end(self) -> None:
        if self.has_ended:
            self._starve()
        self.has_ended = True

    def input(self, prompt: object = "", /) -> str:
        if self.prompts is not None:
            self._screen.catch_up()
            self.prompts.append((self._screen.tell(), str(prompt)[:_MAX_PROMPT]))
        line = self._take() if sys.stdin is self else self._take_from_replacement()
        if line is not None:
            return line
        if not self._raises_at_end:
            self._starve()
        self._end()
        raise EOFError("EOF when reading a line")

    def _take_from_replacement(self) -> str | None:
        """After `sys.stdin = open(…)`, or a wrapper of this keyboard's buffer."""
        had_ended = self.has_ended
        line = sys.stdin.readline()
        self.has_ended = had_ended
        return line.rstrip("\n") if line else None

    def readline(self, size: int = -1) -> str:
        line = self._take()
        if line is None:
            self._end()
            return ""
        return line + "\n"

    def __iter__(self) -> Keyboard:
        return self

    def __next__(self) -> str:
        line = self._take()
        if line is None:
            raise StopIteration
        return line + "\n"

    def readlines(self) -> list[str]:
        return list(self)

    def read(self, size: int | None = -1) -> str:
        if size is None or size < 0:
            return "".join(self)
        text = ""
        while len(text) < size and (line := next(self, "")):
            text += line
        self._rest = text[size:] or self._rest
        return text[:size]

    def detach(self) -> _KeyboardBytes:
        return _KeyboardBytes(self)

    buffer = property(detach)

    def fileno(self) -> int:
        return 0

    def isatty(self) -> bool:
        return False

    def reconfigure(self, **options: object) -> None:
        """As on `Screen`."""

    def close(self) -> None:
        """Nothing to release."""

    flush = close

    def __enter__(self) -> Keyboard:
        return self

    def __exit__(self, *failure: object) -> None:
        """As `close`."""
