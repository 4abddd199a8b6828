"""A change to source, as data, and the text that it applies to."""

from __future__ import annotations

import re
from bisect import bisect_right
from typing import Any, NamedTuple, Sequence


class Edit(NamedTuple):
    """Replaces the bytes from `start` to `end`."""

    start: int
    end: int
    text: str
    genre: str
    # The line to show the pupil. A case that never runs it cannot be mended by this edit.
    line: int
    # How often this kind of edit is the right one, from 0 to 1.
    odds: float = 1.0


class Source:
    """Positions are in bytes of UTF-8, as the parser counts them. Lines count from 1."""

    def __init__(self, text: str) -> None:
        self.data = (text if text.endswith("\n") else text + "\n").encode()
        self._starts = [0] + [found.end() for found in re.finditer(b"\n", self.data)]

    def span(self, node: Any) -> tuple[int, int]:
        return self._starts[node.lineno - 1] + node.col_offset, self._starts[node.end_lineno - 1] + node.end_col_offset

    def of(self, node: Any) -> str:
        return self.between(*self.span(node))

    def between(self, start: int, end: int) -> str:
        return self.data[start:end].decode()

    def start_of(self, line: int) -> int:
        return self._starts[min(line, len(self._starts)) - 1]

    def line_at(self, position: int) -> int:
        return bisect_right(self._starts, position)

    def lines(self, first: int, last: int) -> str:
        return self.between(self.start_of(first), self.start_of(last + 1))

    def margin(self, line: int) -> str:
        text = self.lines(line, line)
        return text[: len(text) - len(text.lstrip(" \t"))]

    def replace(self, node: Any, text: str, genre: str, odds: float = 1.0) -> Edit:
        return Edit(*self.span(node), text, genre, node.lineno, odds)

    def replace_each(self, nodes: Sequence[Any], text: str, genre: str) -> Edit:
        """One slip that was made in several places."""
        spans = sorted(map(self.span, nodes))
        kept = [self.between(end, start) for (_, end), (start, _) in zip(spans, spans[1:])]
        return Edit(
            spans[0][0], spans[-1][1], text + "".join(gap + text for gap in kept), genre, self.line_at(spans[0][0])
        )

    def moved(self, first: int, last: int, margin: str) -> str:
        """The lines from `first` to `last`, with the first of them at `margin`."""
        old = self.margin(first)
        lines = self.lines(first, last).splitlines(keepends=True)
        return "".join(margin + line[len(old) :] if line.strip() and line.startswith(old) else line for line in lines)

    def applied(self, edit: Edit) -> str:
        return (self.data[: edit.start] + edit.text.encode() + self.data[edit.end :]).decode()
