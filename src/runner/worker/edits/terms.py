"""Slips of logic inside an expression."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from . import brackets, constants, tokens
from .source import Edit, Source
from .tokens import called
from .vocabulary import Vocabulary

# Functions and methods that work as operators, and are taken for one another.
_FAMILIES = [
    "min max",
    "any all",
    "append extend",
    "append add",
    "remove pop",
    "upper lower swapcase",
    "isupper islower",
    "isalpha isdigit isalnum",
    "int float round",
    "list tuple",
    "floor ceil",
    "find rfind",
    "index count",
    "index find",
    "strip lstrip rstrip",
    "startswith endswith",
    "keys values items",
    "len sum max",
    "sort reverse",
    "ord chr",
    "union intersection difference",
    "ascii_lowercase ascii_uppercase",
]
_ATOMS = (ast.Name, ast.Call, ast.Subscript, ast.Attribute, ast.Constant, ast.List, ast.Tuple)


def edits(source: Source, words: Vocabulary, node: Any, parent: Any) -> Iterator[Edit]:
    yield from tokens.operators(source, node, rare=True)
    yield from _terms_too_many(source, node, parent)
    yield from _swaps(source, node)
    yield from brackets.edits(source, node, parent)
    if _is_a_bound(node, parent):
        yield from _bounds(source, words, node, parent)
    if _is_a_condition(node, parent) and not isinstance(node, ast.UnaryOp):
        text = source.of(node)
        yield source.replace(node, f"not ({text})" if isinstance(node, ast.BoolOp) else f"not {text}", "operator", 0.4)
    if isinstance(node, ast.Name):
        yield from _names(source, words, node, parent)
    elif isinstance(node, ast.Constant) or (isinstance(node, (ast.List, ast.Tuple)) and not node.elts):
        yield from constants.edits(source, words, node, parent)
    elif isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
        yield from (source.replace(node, name, "variable", 0.3) for name in words.variables)
        yield from _parts(source, words, node, parent)
    elif isinstance(node, ast.Attribute):
        end = source.span(node)[1]
        yield from (Edit(end - len(node.attr), end, it, "operator", node.lineno, 0.55) for it in _akin(node.attr))
    elif isinstance(node, ast.Compare) and len(node.ops) == 1:
        yield from _fields(source, node)
        yield from _lower_bound(source, node)
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        yield source.replace(node, f"abs({source.of(node)})", "operator", 0.3)
    elif isinstance(node, ast.Call):
        yield from _calls(source, words, node)


def _akin(name: str) -> list[str]:
    return [other for family in map(str.split, _FAMILIES) if name in family for other in family if other != name]


def _is_a_condition(node: Any, parent: Any) -> bool:
    return getattr(parent, "test", None) is node or (
        isinstance(parent, (ast.BoolOp, ast.Return)) and isinstance(node, (ast.Call, ast.Name, ast.BoolOp))
    )


def _is_a_bound(node: Any, parent: Any) -> bool:
    """A number that may be one too large or too small."""
    if not isinstance(node, (ast.Name, ast.Call, ast.BinOp, ast.Subscript)) or called(node) == "range":
        return False
    if isinstance(parent, ast.Call):
        return node is not parent.func
    if isinstance(parent, ast.Subscript):
        return node is not parent.value
    is_value = isinstance(parent, (ast.Return, ast.Assign, ast.AugAssign)) and node is parent.value
    return is_value or type(parent).__name__ in ("Index", "Slice", "Compare", "Tuple")


def _bounds(source: Source, words: Vocabulary, node: Any, parent: Any) -> Iterator[Edit]:
    if getattr(node, "id", None) in words.sequences or called(parent) == "len":
        return
    is_position = called(parent) == "range" or type(parent).__name__ in ("Index", "Slice", "Subscript")
    odds = 0.7 if is_position or called(node) == "len" or isinstance(parent, ast.Return) else 0.25
    end = source.span(node)[1]
    yield from (Edit(end, end, step, "bound", node.lineno, odds) for step in (" - 1", " + 1"))
    if is_position:  # `T[n - 1]` for `T[n - 1 - i]`
        others = [it for it in words.positions if it != source.of(node)]
        yield from (Edit(end, end, sign + it, "bound", node.lineno, 0.15) for it in others for sign in (" - ", " + "))
    if type(parent).__name__ == "Slice" and not isinstance(node, ast.BinOp):
        yield source.replace(node, f"-{source.of(node)}", "bound", 0.3)


def _lower_bound(source: Source, node: ast.Compare) -> Iterator[Edit]:
    """`i < n` for `0 <= i < n`."""
    if isinstance(node.ops[0], (ast.Lt, ast.LtE)) and not isinstance(node.left, (ast.Constant, ast.Subscript)):
        start = source.span(node)[0]
        yield Edit(start, start, "0 <= ", "bound", node.lineno, 0.25)


def _parts(source: Source, words: Vocabulary, node: Any, parent: Any) -> Iterator[Edit]:
    """A whole record or table where one of its parts is meant."""
    if getattr(parent, "value", None) is node and isinstance(parent, (ast.Subscript, ast.Attribute)):
        return
    end = source.span(node)[1]
    places = ["0"] if called(parent) == "len" else ["0", "-1"] if isinstance(parent, ast.Return) else []
    for place in places + words.fields:
        yield Edit(end, end, f"[{place}]", "variable", node.lineno, 0.25)


def _names(source: Source, words: Vocabulary, node: ast.Name, parent: Any) -> Iterator[Edit]:
    if getattr(parent, "func", None) is node:
        yield from (source.replace(node, other, "operator", 0.55) for other in _akin(node.id))
        return
    is_read, is_known = isinstance(node.ctx, ast.Load), node.id in words.variables
    for other in words.variables:
        if _would_double(other, words, parent):
            continue
        # A variable that nothing reads was probably meant somewhere.
        is_likely = other in words.unread or not is_known
        is_alike = (other in words.sequences) == (node.id in words.sequences)
        yield source.replace(node, other, "variable", 0.8 if is_likely else 0.45 if is_alike else 0.15)
    if not is_read:
        return
    yield from _parts(source, words, node, parent)
    if node.id in words.sequences:
        if called(parent) == "range" or isinstance(parent, (ast.Compare, ast.BinOp, ast.Return)):
            yield source.replace(node, f"len({node.id})", "bound", 0.5)
        return
    is_last_word = isinstance(parent, ast.Return) or called(parent) == "range"
    yield from (source.replace(node, it, "variable", 0.6 if is_last_word else 0.12) for it in words.lengths)
    yield from (source.replace(node, cell, "variable", 0.25) for cell in words.cells)
    yield from (source.replace(node, f"{name}[{node.id}]", "variable", 0.2) for name in words.sequences)
    yield from (source.replace(node, number, "constant", 0.1) for number in ("0", "1"))


def _fields(source: Source, node: ast.Compare) -> Iterator[Edit]:
    """A whole record compared where one of its fields is meant, on one side or on both."""
    left, right = node.left, node.comparators[0]
    if not isinstance(left, (ast.Name, ast.Subscript)) or not isinstance(right, (ast.Name, ast.Subscript)):
        return
    first, last = source.span(left)[1], source.span(right)[1]
    lengths = f"len({source.of(left)}){source.between(first, source.span(right)[0])}len({source.of(right)})"
    yield Edit(source.span(left)[0], last, lengths, "bound", node.lineno, 0.15)
    for field in ("[0]", "[1]"):
        yield Edit(first, last, field + source.between(first, last) + field, "variable", node.lineno, 0.35)
        yield from (Edit(end, end, field, "variable", node.lineno, 0.3) for end in (first, last))


def _would_double(name: str, words: Vocabulary, parent: Any) -> bool:
    """`T += T` or `p = p * p` in a loop fills the memory, and is never what was meant."""
    sides = [getattr(parent, side, None) for side in ("left", "right", "target", "value")]
    grows = isinstance(parent, ast.AugAssign) or (isinstance(parent, ast.BinOp) and name not in words.parameters)
    return grows and any(getattr(side, "id", None) == name for side in sides)


def _calls(source: Source, words: Vocabulary, node: ast.Call) -> Iterator[Edit]:
    name, close = called(node) or getattr(node.func, "attr", ""), source.span(node)[1] - 1
    if name in ("sort", "sorted") and all(given.arg != "reverse" for given in node.keywords):
        text = ", reverse=True" if node.args or node.keywords else "reverse=True"
        yield Edit(close, close, text, "operator", node.lineno, 0.7)
    if name == "len":
        yield from (source.replace(node, other, "variable", 0.25) for other in words.variables)
    if name == "range" and len(node.args) == 2:
        for step in ("-1", "2", *words.positions):
            yield Edit(close, close, f", {step}", "bound", node.lineno, 0.3 if step == "-1" else 0.15)
    if name == "range" and len(node.args) == 1:
        start = source.span(node.args[0])[0]
        for first in ("2", *(it + step for it in words.positions for step in ("", " + 1"))):
            yield Edit(start, start, f"{first}, ", "bound", node.lineno, 0.2)
    given = sorted(
        [*node.args, *node.keywords],
        key=lambda it: source.span(getattr(it, "value", it) if isinstance(it, ast.keyword) else it),
    )
    if len(given) > 1:  # the last argument is one too many
        before = given[-2].value if isinstance(given[-2], ast.keyword) else given[-2]
        yield Edit(source.span(before)[1], close, "", "extra", node.lineno, 0.3)


def _terms_too_many(source: Source, node: Any, parent: Any) -> Iterator[Edit]:
    kept: list[str] = []
    if isinstance(node, ast.BinOp):
        kept = [_enclosed(source, node.left, node), _enclosed(source, node.right, node)]
    elif isinstance(node, ast.BoolOp):
        terms, word = (
            [_enclosed(source, it, node) for it in node.values],
            " and " if isinstance(node.op, ast.And) else " or ",
        )
        kept = [word.join(terms[:at] + terms[at + 1 :]) for at in range(len(terms))]
    elif isinstance(node, ast.UnaryOp):
        kept = [_enclosed(source, node.operand, node)]
    elif isinstance(node, ast.Compare) and len(node.ops) == 2:
        (start, end), (after, before) = source.span(node), source.span(node.comparators[0])
        kept = [source.between(start, before), source.between(after, end)]
    elif isinstance(node, ast.Call) and not isinstance(parent, ast.Expr):
        inner = node.args[:1] if called(node) else [getattr(node.func, "value", node)]
        kept = [_enclosed(source, it, node) for it in inner]
    elif isinstance(node, ast.Subscript):
        kept = [source.of(node.value)]
    elif isinstance(node, ast.IfExp):
        kept = [_enclosed(source, it, node) for it in (node.body, node.orelse)]
    elif isinstance(node, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
        filters = [test for loop in node.generators for test in loop.ifs]
        for test in filters:
            start, end = source.span(test)
            yield Edit(source.data.rfind(b"if", 0, start), end, "", "extra", node.lineno, 0.4)
    elif isinstance(node, (ast.List, ast.Tuple)) and len(node.elts) == 1:
        kept = [_enclosed(source, node.elts[0], node)]
    if isinstance(parent, ast.Slice):
        kept.append("")
    yield from (source.replace(node, text, "extra", 0.6 if isinstance(node, ast.BinOp) else 0.4) for text in kept)


def _enclosed(source: Source, term: Any, whole: Any) -> str:
    """`term`, fit to stand where `whole` did."""
    is_safe = isinstance(term, _ATOMS) or (
        isinstance(whole, ast.BoolOp) and not isinstance(term, (ast.BoolOp, ast.IfExp))
    )
    is_chain = isinstance(term, ast.BinOp) and isinstance(whole, ast.BinOp) and term.col_offset == whole.col_offset
    return source.of(term) if is_safe or is_chain else f"({source.of(term)})"


def _swaps(source: Source, node: Any) -> Iterator[Edit]:
    """Two operands, arguments or indices, each in the other's place."""
    pairs: list[tuple[Any, Any]] = []
    if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Mult):
        pairs = [(node.left, node.right)]
    elif isinstance(node, (ast.Call, ast.Tuple, ast.List, ast.BoolOp)):
        items: Any = next(getattr(node, field) for field in ("args", "elts", "values") if hasattr(node, field))
        pairs = list(zip(items, items[1:]))
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        pairs = [(_index(node.value), _index(node))]
    elif isinstance(node, ast.Assign) and isinstance(node.value, (ast.Name, ast.Subscript)):
        pairs = [(node.targets[0], node.value)]
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        pairs = [(node.left, node.comparators[0])]
    elif isinstance(node, ast.IfExp):
        pairs = [(node.body, node.orelse)]
    for first, second in pairs:
        if (
            isinstance(first, ast.Slice)
            or isinstance(second, ast.Slice)
            or not hasattr(first, "lineno")
            or not hasattr(second, "lineno")
        ):
            continue
        (start, gap_start), (gap_end, end) = source.span(first), source.span(second)
        text = source.of(second) + source.between(gap_start, gap_end) + source.of(first)
        yield Edit(start, end, text, "variable", node.lineno, 0.4)


def _index(node: ast.Subscript) -> Any:
    """Python 3.8 wraps it."""
    index: Any = node.slice
    return index.value if type(index).__name__ == "Index" else index
