"""Parses a program, and when it does not parse, keeps the blocks that do."""

from __future__ import annotations

import re
import sys

from . import parsing
from .messages import SyntaxFault
from .parsing import Parsed, Unparsable, parses, quoted_lines

_DEF = re.compile(r"(?i:def)\s+(\w+)\s*\(?([^):#]*)")
# Syntax that Python gained after 3.8, with the version that brought it.
_NEWER = [
    ((3, 10), r"^[ \t]*match\s.+:\s*(#.*)?\n(\s*(#.*)?\n)*\s+case\s"),
    ((3, 10), r"^[ \t]*with\s*\([^\n]*(\n[^\n:]*)*?\sas\s\w+\s*,"),
    ((3, 11), r"^[ \t]*except\s*\*"),
    ((3, 12), r"^[ \t]*(type\s+\w+(\[.*\])?\s*=|(def|class)\s+\w+\[)"),
    ((3, 12), r"""\b[fF]("|')(?:(?!\1).)*\{(?:(?!\1)[^{}\n])*(\1|\\)[^{}\n]*\}"""),
    ((3, 14), r"^[ \t]*except\s+[\w.]+\s*,\s*[\w.]+.*:"),
]
# How many lines at the margin are tried as the end of a function.
_MAX_ENDS = 20
# Stands for a line inside a string, which can start neither a function nor a statement.
_QUOTED = "  ..."
_REFUSAL = "raise SyntaxError('invalid syntax')"


def _starts_statement(line: str) -> bool:
    return line[:1] not in ("", " ", "\t", "#")


def _header_at(shape: list[str], at: int) -> re.Match[str] | None:
    # A `def` pushed a little to the right after a blank line is still its own block.
    shifted = shape[at][:2].strip() != "" and at > 0 and not shape[at - 1].strip()
    return _DEF.match(shape[at].lstrip() if shifted else shape[at])


def _end_of_function(lines: list[str], shape: list[str], start: int) -> int:
    """Where the pupil meant the function at `start` to end. `shape` is `lines` without their long strings."""
    limit = next((n for n in range(start + 1, len(lines)) if _DEF.match(shape[n])), len(lines))
    ends = [n for n in range(start + 1, limit) if _starts_statement(shape[n])] + [limit]
    if ends == [limit] and any(line.strip() for line in lines[start + 1 : limit]):
        return limit
    # A bracket may run on through lines at the margin.
    end = next((n for n in ends[:_MAX_ENDS] if parses(lines[start:n])), ends[0])
    rest = lines[end:limit]
    # Lines that slipped to the margin still belong to the function above them.
    returns = [n for n in range(end, limit) if re.match(r"\s*return\b", shape[n])]
    if returns and not parses(rest):
        return returns[-1] + 1
    # A body that was not indented at all runs to the next function, or else to the first gap.
    bodiless = not any(line.strip() for line in lines[start + 1 : end])
    if bodiless and not parses(lines[start:end]):
        gap = (n for n in range(end, limit) if shape[n][:1] in ("", "#"))
        return limit if limit < len(lines) else next(gap, limit)
    # Broken lines that follow without a gap, before another function, are the end of this one.
    if limit < len(lines) and lines[end - 1].strip() and not parses(rest):
        return limit
    return end


def _error(failure: Unparsable, block: list[str], function: str | None) -> SyntaxFault:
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


def _placeholder(header: re.Match[str]) -> list[str]:
    """A function with the broken one's header, which raises when it is called."""
    names = ", ".join(re.findall(r"(?:^|,)\s*(\w+)", header[2]))
    lines = (f"def {header[1]}({parameters}): {_REFUSAL}" for parameters in (names, ""))
    return next(([line] for line in lines if parses([line])), [])


def _keep(kept: Parsed, lines: list[str], first: int) -> None:
    statements, global_names = parsing.parse(lines, first)
    kept.statements.extend(statements)
    kept.global_names.update(global_names)


def parse(source: str, thorough: bool) -> tuple[Parsed, list[SyntaxFault]]:
    """The statements that can run, and a syntax error for each block that cannot."""
    lines = source.split("\n")
    try:
        return parsing.parse(lines, 0, thorough), []
    except Unparsable as failure:
        kept, errors = _parse_apart(lines)
        if not errors:  # as with a `def` between an `if` and its `else`: the main program is at fault
            errors.append(_error(failure, lines, None))
            kept.statements[:0] = parsing.parse([_REFUSAL], failure.line - 1).statements
        return kept, errors


def _parse_apart(lines: list[str]) -> tuple[Parsed, list[SyntaxFault]]:
    quoted = quoted_lines(lines)
    shape = [_QUOTED if at in quoted else line for at, line in enumerate(lines)]
    kept, errors = Parsed([], {}), []
    main = list(lines)
    at = 0
    while at < len(lines):
        header = _header_at(shape, at)
        if header is None:
            at += 1
            continue
        start, at = at, _end_of_function(lines, shape, at)
        while start > 0 and main[start - 1].startswith("@"):
            start -= 1
        main[start:at] = [""] * (at - start)
        try:
            _keep(kept, lines[start:at], start)
        except Unparsable as failure:
            errors.append(_error(failure, lines[start:at], header[1]))
            _keep(kept, _placeholder(header), start)
    try:
        _keep(kept, main, 0)
    except Unparsable as failure:
        errors.append(_error(failure, main, None))
        # The functions may still need the imports and the constants of a broken main program.
        for at, line in enumerate(main):
            if at not in quoted and re.match(r"import |from |\w+\s*=", line) and parses([line]):
                _keep(kept, [line], at)
    kept.statements.sort(key=lambda statement: statement.lineno)
    return kept, errors
