"""Parses a program, and when it does not parse, keeps the blocks that do."""

from __future__ import annotations

import ast
import re
import sys
from typing import Any

FILE = "<program>"
_DEF = re.compile(r"(?i:def)\s+(\w+)\s*\(?([^):#]*)")
# Syntax that Python gained after 3.8, with the version that brought it.
_NEWER = [
    ((3, 10), r"^\s*match\s.+:\s*(#.*)?\n(\s*(#.*)?\n)*\s+case\s"),
    ((3, 10), r"^\s*with\s*\([^\n]*(\n[^\n:]*)*?\sas\s\w+\s*,"),
    ((3, 11), r"^\s*except\s*\*"),
    ((3, 12), r"^\s*(type\s+\w+(\[.*\])?\s*=|(def|class)\s+\w+\[)"),
    ((3, 12), r"""\b[fF]("|')(?:(?!\1).)*\{(?:(?!\1)[^{}\n])*(\1|\\)[^{}\n]*\}"""),
    ((3, 14), r"^\s*except\s+[\w.]+\s*,\s*[\w.]+.*:"),
]


class Unparsable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def _parse(lines: list[str], first: int = 0, thorough: bool = True) -> list[ast.stmt]:
    """The statements of `lines`, which start after `first` lines of the file."""
    try:
        tree = ast.parse("\n" * first + "\n".join(lines) + "\n", FILE)
        if thorough:  # some errors, such as a stray `return`, show only on compiling
            compile(tree, FILE, "exec", dont_inherit=True)
    except SyntaxError as error:
        line = min(error.lineno or first + 1, first + len(lines))
        raise Unparsable(line, error.msg) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise Unparsable(first + 1, str(error)) from None
    return tree.body


def _parses(lines: list[str]) -> bool:
    try:
        _parse(lines)
    except Unparsable:
        return False
    return True


def _starts_statement(line: str) -> bool:
    return line[:1] not in ("", " ", "\t", "#")


def _end_of_function(lines: list[str], start: int) -> int:
    after = range(start + 1, len(lines))
    limit = next((n for n in after if _DEF.match(lines[n])), len(lines))
    ends = [n for n in range(start + 1, limit) if _starts_statement(lines[n])] + [limit]
    # A string or a bracket may run on through lines at the margin.
    end = next((n for n in ends[:20] if _parses(lines[start:n])), ends[0])
    rest = lines[end:limit]
    # Lines that slipped to the margin still belong to the function above them.
    returns = [n for n in range(end, limit) if re.match(r"\s*return\b", lines[n])]
    if returns and not _parses(rest):
        return returns[-1] + 1
    bodiless = not any(line.strip() for line in lines[start + 1 : end])
    if bodiless and not _parses(lines[start:end]):
        gap = (n for n in range(end, limit) if lines[n][:1] in ("", "#"))
        return limit if limit < len(lines) else next(gap, limit)
    if limit < len(lines) and lines[end - 1].strip() and not _parses(rest):
        return limit
    return end


def _error(failure: Unparsable, block: list[str], function: str | None) -> dict[str, Any]:
    text = "\n".join(block)
    newer = [
        version for version, pattern in _NEWER if sys.version_info < version and re.search(pattern, text, re.MULTILINE)
    ]
    return {
        "line": failure.line,
        "message": str(failure),
        "function": function,
        "needs_python": "{}.{}".format(*max(newer)) if newer else None,
    }


def _placeholder(header: re.Match[str], start: int) -> list[ast.stmt]:
    """A function with the broken one's header, which raises when it is called."""
    names = ", ".join(re.findall(r"(?:^|,)\s*(\w+)", header[2]))
    for parameters in (names, ""):
        line = f"def {header[1]}({parameters}): raise SyntaxError('invalid syntax')"
        if _parses([line]):
            return _parse([line], start)
    return []


def parse(source: str, thorough: bool) -> tuple[list[ast.stmt], list[dict[str, Any]]]:
    """The statements that can run, and a syntax error for each block that cannot."""
    lines = source.split("\n")
    try:
        return _parse(lines, 0, thorough), []
    except Unparsable:
        pass
    statements: list[ast.stmt] = []
    errors = []
    main = list(lines)
    at = 0
    while at < len(lines):
        # A `def` pushed a little to the right after a blank line is still its own block.
        shifted = lines[at][:2].strip() != "" and at > 0 and not lines[at - 1].strip()
        header = _DEF.match(lines[at].lstrip() if shifted else lines[at])
        if header is None:
            at += 1
            continue
        start, at = at, _end_of_function(lines, at)
        while start > 0 and main[start - 1].startswith("@"):
            start -= 1
        main[start:at] = [""] * (at - start)
        try:
            statements += _parse(lines[start:at], start)
        except Unparsable as failure:
            errors.append(_error(failure, lines[start:at], header[1]))
            statements += _placeholder(header, start)
    try:
        statements += _parse(main)
    except Unparsable as failure:
        errors.append(_error(failure, main, None))
        for at, line in enumerate(main):
            if re.match(r"import |from |\w+\s*=", line) and _parses([line]):
                statements += _parse([line], at)
    statements.sort(key=lambda statement: statement.lineno)
    return statements, errors
