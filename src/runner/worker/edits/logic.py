"""The catalogue of slips of logic, for one question's code."""

from __future__ import annotations

import ast
import builtins
import re
from contextlib import suppress
from typing import Any, Iterator, Sequence

from ..program import Program
from . import statements, terms, tokens
from .source import Edit, Source
from .tokens import called
from .vocabulary import Nodes, Vocabulary, walk

# A longer block would take the whole budget of the search just to be listed.
_MAX_LINES = 150
_FIELD = re.compile(rb"(?<!{){([^{}:!=]+)[:!}]")


def blocks(source: Source, program: Program, functions: Sequence[str], main: bool) -> list[list[Any]]:
    """Each named function, then the main program, parsed afresh since the program's own trees are rewritten."""
    nodes = [[program.functions[name].node] for name in functions if name in program.functions]
    if main:
        nodes.append([it.node for it in program.statements if not isinstance(it.node, (ast.FunctionDef, ast.ClassDef))])
    broken = {error["function"] for error in program.errors}
    if None in broken and main:
        nodes.pop()
    sound = [block for block in nodes if block and getattr(block[0], "name", "") not in broken]
    parsed = [[new for old in block for new in parse_lines(source, old.lineno, old.end_lineno)] for block in sound]
    return [block for block in parsed if 0 < sum(it.end_lineno - it.lineno + 1 for it in block) <= _MAX_LINES]


def parse_lines(source: Source, first: int, last: int) -> list[Any]:
    try:
        return parse_text(source.lines(first, last), first)
    except SyntaxError:  # it shares a line with the header of another statement
        return []


def parse_text(text: str, first: int) -> list[Any]:
    """Statements that start at line `first` of a file, however far they are indented."""
    if text[:1] in (" ", "\t") and first > 1:
        outer: Any = ast.parse("\n" * (first - 2) + "if 1:\n" + text).body
        return [*outer[0].body, *outer[1:]]
    return ast.parse("\n" * (first - 1) + text).body


def _is_stub(nodes: Nodes) -> bool:
    """Code that computes nothing has no method for a slip to hide."""
    working = (ast.BinOp, ast.BoolOp, ast.Compare, ast.Subscript, ast.Call, ast.AugAssign, ast.For, ast.While, ast.If)
    return not any(isinstance(node, working) and called(node) != "print" for node, _ in nodes)


def catalogue(source: Source, program: Program, functions: Sequence[str], main: bool) -> list[Edit]:
    """Each change once, with its best odds."""
    found: dict[tuple[int, int, str], Edit] = {}
    for block in blocks(source, program, functions, main):
        nodes = walk(block)
        if _is_stub(nodes):
            continue
        words = Vocabulary(source, nodes)
        for edit in (*_edits(source, block, nodes, words), *_strays(source, nodes, words.variables, program)):
            known = found.get(edit[:3])
            if (known is None or known.odds < edit.odds) and edit.text != source.between(edit.start, edit.end):
                found[edit[:3]] = edit
    return list(found.values())


def _edits(source: Source, block: Sequence[Any], nodes: Nodes, words: Vocabulary) -> Iterator[Edit]:
    lines: dict[ast.AST, int] = {}
    for node, parent in nodes + walk(list(_formatted(source, nodes))):
        # A statement over several lines runs, or does not, as a whole.
        line = lines[node] = node.lineno if isinstance(node, ast.stmt) or parent is None else lines[parent]
        if not hasattr(node, "lineno") or isinstance(node, (ast.arg, ast.keyword, ast.alias)):
            continue
        for edit in (*tokens.usual(source, node), *terms.edits(source, words, node, parent)):
            if edit.text not in ('"?"', "pass"):  # the audit's ways of spoiling, which mend nothing
                yield edit if edit.line == line else edit._replace(line=line)
        if isinstance(node, ast.FunctionDef):
            yield from statements.in_function(source, words, node)
            yield from statements.in_block(source, node.body, [])
    if not isinstance(block[0], ast.FunctionDef):
        yield from statements.in_block(source, block, [])


def _formatted(source: Source, nodes: Nodes) -> Iterator[Any]:
    """The expressions inside f-strings, parsed again at their true place, which old Pythons do not give."""
    for node, _ in nodes:
        for text in (it for it in ast.iter_child_nodes(node) if isinstance(it, ast.JoinedStr)):
            fields = _FIELD.finditer(source.of(text).encode()) if text.lineno == text.end_lineno else ()
            for field in fields:
                margin = "\n" * (text.lineno - 1) + "(" + " " * (text.col_offset + field.start(1) - 1)
                with suppress(SyntaxError):
                    yield ast.parse(f"{margin}{field[1].decode()})", mode="eval").body


def _strays(source: Source, nodes: Nodes, variables: list[str], program: Program) -> Iterator[Edit]:
    """A name that exists nowhere stands for one variable in all its places, as after a renaming left half done."""
    known = {
        *variables,
        *program.functions,
        *vars(builtins),
        *(it for scope in program.statements for it in scope.stored),
    }
    uses: dict[str, list[ast.Name]] = {}
    for node, parent in nodes:
        if isinstance(node, ast.Name) and node.id not in known and getattr(parent, "func", None) is not node:
            uses.setdefault(node.id, []).append(node)
    for places in uses.values():
        yield from (source.replace_each(places, name, "variable") for name in variables)
