"""Slips of logic in whole statements: one too many, one at the wrong depth, a `return` missing or misplaced."""

from __future__ import annotations

import ast
from typing import Any, Iterator, Sequence

from .source import Edit, Source
from .tokens import called
from .vocabulary import Vocabulary

_LOOPS: Any = (ast.For, ast.While)
_BLOCKS: Any = (ast.For, ast.While, ast.If, ast.With)
_MOVED_TOGETHER = 3
# What a function usually answers for an empty input, or when its loop finds nothing.
_FALLBACKS = ("0", "False", "[]", "True", "()", '""', "-1", "1")


def in_block(source: Source, block: Sequence[Any], enclosing: Sequence[Any]) -> Iterator[Edit]:
    """`enclosing` are the statements around `block`, inside its function, innermost last."""
    for at, node in enumerate(block):
        if not _has_own_lines(source, node):
            continue
        yield from _too_many(source, node, len(block))
        yield from _returns(source, node)
        yield from _lost_result(source, node)
        yield from _keywords(source, node, block[at - 1] if at else None)
        if at and isinstance(block[at - 1], _BLOCKS):
            for count in range(1, min(len(block) - at, _MOVED_TOGETHER) + 1):
                yield from _deeper(source, block[at : at + count], block[at - 1])
        if enclosing and at and not source.of(node).startswith("elif"):
            yield from _shallower(source, block[at:], enclosing)
        if enclosing and at + 1 < len(block):
            yield from _after_its_block(source, node, enclosing[-1])
        if isinstance(node, ast.Assign):
            yield from _starting_value(source, node, block, at, enclosing)
        if not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            for inner in (getattr(node, "body", []), getattr(node, "orelse", [])):
                yield from in_block(source, inner, [*enclosing, node])
    if enclosing and block and block is getattr(enclosing[-1], "orelse", None):
        yield from _else_too_soon(source, block, enclosing)


def in_function(source: Source, words: Vocabulary, function: ast.FunctionDef) -> Iterator[Edit]:
    """What may be missing at either end of a function."""
    body = function.body
    if not _has_own_lines(source, body[0]):
        return
    margin, line = source.margin(body[0].lineno), function.lineno
    last: Any = next((node for node in reversed(body) if not isinstance(node, ast.Pass)), body[-1])
    if not isinstance(last, ast.Return):
        end = source.start_of(last.end_lineno + 1)
        for result in [*words.variables, *words.lengths, *_FALLBACKS]:
            yield Edit(end, end, f"{margin}return {result}\n", "return", line, 0.65)
    start = source.start_of(body[0].lineno)
    step = margin[len(source.margin(line)) :]
    for name in [given.arg for given in function.args.args]:
        tests = [f"len({name}) == 0"] if name in words.sequences else [f"not {name}"]
        for test in tests:
            for result in [*_FALLBACKS, name, "None"]:
                yield Edit(start, start, f"{margin}if {test}:\n{margin}{step}return {result}\n", "empty", line, 0.55)


def _has_own_lines(source: Source, node: Any) -> bool:
    return bool(len(source.margin(node.lineno).encode()) == node.col_offset)


def _lines(source: Source, first: int, last: int, text: str, genre: str, line: int, odds: float) -> Edit:
    return Edit(source.start_of(first), source.start_of(last + 1), text, genre, line, odds)


def _too_many(source: Source, node: Any, siblings: int) -> Iterator[Edit]:
    first, last, margin = node.lineno, node.end_lineno, source.margin(node.lineno)
    is_elif = source.of(node).startswith("elif")
    if isinstance(node, (ast.Pass, ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)):
        return
    if siblings > 1 or is_elif:
        yield _lines(source, first, last, "", "extra", first, 0.55)
    if not isinstance(node, _BLOCKS) or not _has_own_lines(source, node.body[0]):
        return
    body_end, orelse = node.body[-1].end_lineno, getattr(node, "orelse", [])
    if orelse:
        yield _lines(source, body_end + 1, last, "", "extra", orelse[0].lineno, 0.5)
    if orelse and source.of(orelse[0]).startswith("elif"):  # the first branch alone
        start = source.span(orelse[0])[0]
        yield Edit(source.span(node)[0], start + (0 if is_elif else len("el")), "", "extra", first, 0.4)
    elif is_elif and not orelse:  # its condition
        yield Edit(source.span(node)[0], source.span(node.test)[1], "else", "extra", first, 0.4)
    elif not is_elif:  # the test or the loop around what it holds
        for kept in (node.body, orelse):
            if kept and _has_own_lines(source, kept[0]):
                yield _lines(
                    source, first, last, source.moved(kept[0].lineno, kept[-1].end_lineno, margin), "extra", first, 0.3
                )


def _returns(source: Source, node: Any) -> Iterator[Edit]:
    value, margin = getattr(node, "value", None), source.margin(node.lineno)
    is_method_call = isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute)
    if isinstance(node, ast.Expr) and not isinstance(value, ast.Constant):
        given = node.value.args if called(value) == "print" else [value]  # type: ignore[attr-defined]
        if given:
            yield source.replace(node, f"return {source.of(given[-1])}", "return", 0.8 if not is_method_call else 0.2)
    elif isinstance(node, ast.Return) and value is not None:
        if is_method_call:  # `return T.sort()`
            text = f"{source.of(value)}\n{margin}return {source.of(value.func.value)}"
            yield source.replace(node, text, "return", 0.8)
        yield source.replace(node, source.of(value), "return", 0.2)
    elif isinstance(node, ast.Assign) and is_method_call:  # `T = T.append(x)`
        yield source.replace(node, source.of(value), "extra", 0.6)


def _lost_result(source: Source, node: Any) -> Iterator[Edit]:
    """`sorted(T)`, `s.upper()` or `n + 1` alone on its line, and `a - b` for `a = b`."""
    value: Any = node.value if isinstance(node, ast.Expr) else None
    holders = [getattr(value, "left", None)]
    if isinstance(value, ast.Call) and called(value) != "print":
        holders = [getattr(value.func, "value", None), *value.args[:1]]
    holder = next((it for it in holders if isinstance(it, (ast.Name, ast.Subscript))), None)
    if holder:
        odds = 0.2 if isinstance(getattr(value, "func", None), ast.Attribute) else 0.7
        yield source.replace(node, f"{source.of(holder)} = {source.of(node)}", "operator", odds)
    if holder and isinstance(value, ast.BinOp):
        yield source.replace(node, f"{source.of(holder)} = {source.of(value.right)}", "operator", 0.7)


def _keywords(source: Source, node: Any, before: Any) -> Iterator[Edit]:
    start, line = source.span(node)[0], node.lineno
    if isinstance(node, (ast.Break, ast.Continue)):
        yield source.replace(node, "continue" if isinstance(node, ast.Break) else "break", "operator", 0.5)
    elif isinstance(node, ast.If) and source.of(node).startswith("elif"):
        yield Edit(start, start + len("el"), "", "operator", line - 1, 0.3)
    elif isinstance(node, ast.If):
        if not node.orelse:
            yield Edit(start, start + len("if"), "while", "operator", line, 0.35)
        if isinstance(before, ast.If):
            yield Edit(start, start, "el", "operator", line, 0.3)
    elif isinstance(node, ast.For) and called(node.iter) != "range":  # the items, where their positions are meant
        text = source.of(node.iter)
        for bound in (f"range({text})", f"range(len({text}))"):
            yield source.replace(node.iter, bound, "bound", 0.4)
    elif isinstance(node, ast.For):  # and the reverse
        for length in (it for it in ast.walk(node.iter) if isinstance(it, ast.Call) and called(it) == "len"):
            yield from (source.replace(node.iter, source.of(items), "extra", 0.4) for items in length.args)
    elif isinstance(node, (ast.Assign, ast.AugAssign)):
        target = node.target if isinstance(node, ast.AugAssign) else node.targets[-1]
        gap = source.between(source.span(target)[1], source.span(node.value)[0])
        if "(" not in gap and ")" not in gap:
            for sign in (" = ",) if isinstance(node, ast.AugAssign) else (" += ", " *= "):
                yield Edit(source.span(target)[1], source.span(node.value)[0], sign, "operator", line, 0.4)


def _deeper(source: Source, nodes: Sequence[Any], above: Any) -> Iterator[Edit]:
    """At the end of the block above them, or of a block that ends that one."""
    first, last = nodes[0].lineno, nodes[-1].end_lineno
    while isinstance(above, _BLOCKS):
        above = (getattr(above, "orelse", None) or above.body)[-1]
        if _has_own_lines(source, above):
            text = source.moved(first, last, source.margin(above.lineno))
            yield _lines(source, first, last, text, "depth", first, 0.5)


def _after_its_block(source: Source, node: Any, outer: Any) -> Iterator[Edit]:
    """One statement from the start or the middle of a block, such as the step of a loop inside a test."""
    first, last = node.lineno, node.end_lineno
    if not source.of(outer).startswith("elif") and not isinstance(node, _BLOCKS):
        text = source.lines(last + 1, outer.end_lineno) + source.moved(first, last, source.margin(outer.lineno))
        yield _lines(source, first, outer.end_lineno, text, "depth", first, 0.25)


def _shallower(source: Source, rest: Sequence[Any], enclosing: Sequence[Any]) -> Iterator[Edit]:
    """The end of a block, after the statement that holds it or after one further out."""
    first, last = rest[0].lineno, rest[-1].end_lineno
    genre = "return" if isinstance(rest[0], ast.Return) else "depth"
    for outer in enclosing:
        text = source.lines(last + 1, outer.end_lineno) + source.moved(first, last, source.margin(outer.lineno))
        yield _lines(source, first, outer.end_lineno, text, genre, first, 0.8 if len(rest) == 1 else 0.45)


def _else_too_soon(source: Source, orelse: Sequence[Any], enclosing: Sequence[Any]) -> Iterator[Edit]:
    """`else: return False` inside a search, which ends it at the first item."""
    test, first, last = enclosing[-1], orelse[0].lineno, orelse[-1].end_lineno
    if source.of(orelse[0]).startswith("elif") or not _has_own_lines(source, orelse[0]):
        return
    genre = "return" if isinstance(orelse[-1], ast.Return) else "depth"
    for outer in enclosing:
        if isinstance(outer, _LOOPS) or outer is test:
            text = source.lines(last + 1, outer.end_lineno) + source.moved(first, last, source.margin(outer.lineno))
            yield _lines(source, test.body[-1].end_lineno + 1, outer.end_lineno, text, genre, first, 0.75)


def _starting_value(
    source: Source, node: Any, block: Sequence[Any], at: int, enclosing: Sequence[Any]
) -> Iterator[Edit]:
    """A variable that is reset on every turn of a loop, or only once where it should be on each."""
    first, last = node.lineno, node.end_lineno
    for loop in enclosing if len(block) > 1 else ():
        if isinstance(loop, _LOOPS):
            text = source.moved(first, last, source.margin(loop.lineno)) + source.lines(loop.lineno, first - 1)
            yield _lines(source, loop.lineno, last, text, "depth", first, 0.45)
    inner: Any = next((later for later in block[at + 1 :] if isinstance(later, _LOOPS)), None)
    while isinstance(inner, _LOOPS) and _has_own_lines(source, inner.body[0]):
        top = inner.body[0].lineno
        text = source.lines(last + 1, top - 1) + source.moved(first, last, source.margin(top))
        yield _lines(source, first, top - 1, text, "depth", first, 0.45)
        inner = inner.body[0]
