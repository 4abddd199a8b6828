"""Mends slips of the pen that keep a block from parsing. Python's parser says which readings are possible."""

from __future__ import annotations

import re
from typing import Iterator, NamedTuple

from ..parsing import quoted_lines
from .lines import Line, plain, readings
from .source import Edit, Source

MAX_SLIPS = 3
MAX_READINGS = 12
# Of the readings that leave another error further on, how many are followed.
_FOLLOWED = 2
# Each try is one parse of a function.
_MAX_TRIES = 600
_STARTS_A_FUNCTION = re.compile(r"def\s+\w")


class Change(NamedTuple):
    """New text for the lines from `first` on, counted from 0 in the region. It never adds or removes a line."""

    first: int
    lines: list[str]
    genre: str


class Region:
    """From one `def` at the margin to the next: a function, and any of the main program that follows it."""

    def __init__(self, source: str, line: int) -> None:
        lines = source.split("\n")
        quoted = quoted_lines(lines)
        starts = [at for at, text in enumerate(lines) if _STARTS_A_FUNCTION.match(text) and at not in quoted]
        self.first = max((at for at in starts if at < line), default=0)
        self.lines = lines[self.first : min((at for at in starts if at >= line), default=len(lines))]
        self._tries = 0

    def error_in(self, lines: list[str]) -> int | None:
        self._tries += 1
        try:
            compile("\n".join(lines) + "\n", "<region>", "exec", dont_inherit=True)
        except SyntaxError as error:
            return min((error.lineno or 1), len(lines)) - 1
        except ValueError:
            return 0
        return None

    def mends(self, lines: list[str], slips_left: int) -> list[list[Change]]:
        """The shortest series of changes after which the first broken statement parses."""
        error = self.error_in(lines)
        done: list[list[Change]] = []
        further: list[tuple[int, Change, list[str]]] = []
        seen = {"\n".join(lines)}
        for change in () if error is None else _changes(lines, error):
            changed = lines[: change.first] + change.lines + lines[change.first + len(change.lines) :]
            if "\n".join(changed) in seen or self._tries > _MAX_TRIES or len(done) == MAX_READINGS:
                continue
            seen.add("\n".join(changed))
            left = self.error_in(changed)
            if left is None:
                done.append([change])
            elif _loses_its_block(changed, change.first):
                continue
            elif left > max(error or 0, change.first) or (
                left == change.first and change.genre in ("colon", "character")
            ):
                further.append((left, change, changed))
        further.sort(key=lambda it: -it[0])
        for left, change, changed in further[:_FOLLOWED] if not done else ():
            if self._is_past_a_whole_statement(changed, change, left):
                return [[change]]
            rests = self.mends(changed, slips_left - 1) if slips_left > 1 else []
            if rests:
                return [[change, *rest] for rest in rests]
        return done

    def _is_past_a_whole_statement(self, lines: list[str], change: Change, error: int) -> bool:
        """The error that is left belongs to the main program under the function, and is mended apart."""
        if not _STARTS_A_FUNCTION.match(lines[0]):
            return False
        end = next((at for at in range(1, error + 1) if lines[at][:1].strip() not in ("", "#")), 0)
        return change.first < end and not lines[end - 1].strip() and self.error_in(lines[:end]) is None


def _changes(lines: list[str], error: int) -> Iterator[Change]:
    spaced = [plain(line) if re.match(r"\s*[\u00a0\u202f]", line) else line for line in lines]
    if spaced != lines:  # a whole block pasted from a web page is one slip
        yield _whole(lines, spaced, "character")
    if any("\t" in Line(line).margin for line in lines):
        yield from (_whole(lines, [line.expandtabs(size) for line in lines], "indentation") for size in (4, 8))
    code = [at for at in range(error + 1) if Line(lines[at]).tokens]
    # An open bracket or a missing colon shows only further down, and where depends on the version of Python.
    unbalanced = [at for at in code if Line(lines[at]).unmatched()]
    for at in dict.fromkeys([*code[-1:], *unbalanced[::-1], *code[-2:-1]]):
        yield from (Change(at, [text], genre) for genre, text in readings(Line(lines[at])))
    for at in code[:-3:-1]:
        yield from _indentations(lines, at, [it for it in code if it < at])


def _loses_its_block(lines: list[str], at: int) -> bool:
    """A reading such as `if T: [i] = x` parses, and only moves the error to the block under it."""
    line, below = Line(lines[at]), [Line(text) for text in lines[at + 1 : at + 2]]
    return not line.opens_a_block() and any(it.tokens and len(it.margin) > len(line.margin) for it in below)


def _whole(old: list[str], new: list[str], genre: str) -> Change:
    first = next((at for at, line in enumerate(old) if line != new[at]), 0)
    return Change(first, new[first:], genre)


def _indentations(lines: list[str], at: int, above: list[int]) -> Iterator[Change]:
    """The line alone at each depth that is open, then with more and more of the lines that follow it."""
    previous = Line(lines[above[-1]]) if above else Line("")
    own = Line(lines[at]).margin
    below = [Line(line).margin for line in lines[at + 1 :] if Line(line).tokens]
    if previous.opens_a_block():
        margins = [it for it in below[:1] if len(it) > len(previous.margin)] + [previous.margin + " " * 4]
    else:
        open_margins = {Line(lines[it]).margin for it in above} | {""}
        margins = sorted(open_margins, key=lambda it: (abs(len(it) - len(own)), it not in below[:1], -len(it)))
    for margin in margins:
        yield Change(at, [margin + lines[at][len(own) :]], "indentation")
    end = at + 1
    while end < len(lines) and (lines[end].startswith(own) or not lines[end].strip()):
        end += 1
        if lines[end - 1].strip():
            for margin in margins[:2]:
                yield Change(at, [margin + it[len(own) :] if it.strip() else it for it in lines[at:end]], "indentation")


def mends(text: str, line: int) -> list[list[Edit]]:
    """The readings of the block that is broken at `line`, the likeliest first. Each edit follows the one before."""
    region = Region(text, line)
    found = []
    for changes in region.mends(region.lines, MAX_SLIPS):
        source, edits = Source(text), []
        for change in changes:
            first = region.first + change.first + 1
            end = source.start_of(first + len(change.lines)) - 1
            edits.append(Edit(source.start_of(first), end, "\n".join(change.lines), change.genre, first))
            source = Source(source.applied(edits[-1]))
        found.append(edits)
    return found
