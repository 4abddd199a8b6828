"""What Python itself says of some lines: their statements and scopes, or why it refuses them."""

from __future__ import annotations

import ast
import symtable
from typing import NamedTuple

from .names import GlobalNames

FILE = "<program>"


class Unparsable(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Parsed(NamedTuple):
    statements: list[ast.stmt]
    global_names: GlobalNames


def parse(lines: list[str], first: int = 0, thorough: bool = True) -> Parsed:
    """`lines` start after `first` lines of the file.

    Running out of memory or of stack is not a syntax error, and is left to the caller.
    """
    try:
        parsed = _parse("\n".join(lines) + "\n", first, thorough)
    except SyntaxError as error:
        line = min(error.lineno or 1, len(lines))
        raise Unparsable(first + line, _message(error, lines, first)) from None
    except ValueError as error:  # a null byte, before Python 3.12
        raise Unparsable(first + 1, str(error)) from None
    return parsed


def parses(lines: list[str]) -> bool:
    try:
        parse(lines)
    except Unparsable:
        return False
    return True


def _parse(text: str, first: int, thorough: bool) -> Parsed:
    tree = ast.parse(text, FILE)
    global_names: GlobalNames = {}
    # This also refuses what the rewriting of imports would hide, such as `import *` in a function.
    for table in symtable.symtable(text, FILE, "exec").get_children():
        _gather_globals(table, first, global_names)
    if thorough:  # some errors, such as a stray `return`, show only on compiling
        compile(tree, FILE, "exec", dont_inherit=True)
    return Parsed((ast.increment_lineno(tree, first) if first else tree).body, global_names)


def _message(error: SyntaxError, lines: list[str], first: int) -> str:
    """A message that names a line must count from the top of the file."""
    if first and " line " in error.msg:
        try:
            ast.parse("\n" * first + "\n".join(lines) + "\n", FILE)
        except SyntaxError as placed:
            return placed.msg
    return error.msg


def _gather_globals(table: symtable.SymbolTable, first: int, found: GlobalNames) -> set[str]:
    is_function = isinstance(table, symtable.Function)
    if isinstance(table, symtable.Function):
        names = set(table.get_globals())
    else:
        names = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global()}
    for child in table.get_children():
        names |= _gather_globals(child, first, found)
    if is_function:
        found.setdefault((table.get_name().strip("<>"), first + table.get_lineno()), set()).update(names)
    return names


def quoted_lines(lines: list[str]) -> set[int]:
    """The indices of the lines that start inside a string, in a file that may not parse.

    Where a triple quote is left open, nobody can say which quotes go together, so there are none.
    """
    if not any('"""' in line or "'''" in line for line in lines):
        return set()
    import tokenize

    quoted: set[int] = set()
    start = 0
    while start < len(lines):
        # Without its indentation, at which the tokenizer could stop.
        rest = (lines[at].lstrip() + "\n" for at in range(start, len(lines)))
        done = 1
        try:
            for token in tokenize.generate_tokens(rest.__next__):
                quoted.update(range(start + token.start[0], start + token.end[0]))
                done = token.end[0]
            break
        except (tokenize.TokenError, SyntaxError) as error:
            if "multi-line string" in str(error) or "triple-quoted" in str(error):
                return set()
            start += done
    return quoted
