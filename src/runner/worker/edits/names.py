"""Mends slips of the pen that parse: a misspelt name or method, a missing import, `int()` or `str()`."""

from __future__ import annotations

import ast
import builtins
import re
import sys
from itertools import chain
from typing import Any, Iterator, Sequence

from ..messages import Raised
from ..program import Program
from .logic import blocks
from .source import Edit, Source
from .spelling import distance, nearest
from .tokens import called
from .widgets import other_reader, silent_in_a_handler

_MAX_PER_FAULT = 6
# What pupils use and forget to import.
_EXPORTS = {
    "numpy": "array zeros ones empty full",
    "math": "sqrt floor ceil pi exp log log2 log10 sin cos tan gcd factorial trunc fabs inf isqrt",
    "random": "randint randrange choice uniform shuffle sample seed",
    "pickle": "load dump",
    "collections": "Counter defaultdict deque OrderedDict namedtuple",
    "functools": "reduce",
    "itertools": "permutations combinations product",
    "copy": "deepcopy",
    "PyQt5.uic": "loadUi",
    "PyQt5.QtWidgets": "QApplication QMessageBox QTableWidgetItem",
}
_MODULES = [*(name for name in _EXPORTS if "." not in name), "os", "sys", "time", "re", "string", "heapq", "bisect"]
_IMPORTS = {
    "np": "import numpy as np",
    **{module: f"import {module}" for module in _MODULES},
    **{name: f"from {module} import {name}" for module, names in _EXPORTS.items() for name in names.split()},
}
_BUILT_IN = [name for name in vars(builtins) if name.islower() and name[0] != "_"]
_METHODS = {*dir(str), *dir(list)}
_CONSTANTS = ["True", "False", "None"]
_DIGITS = {"O": "0", "o": "0", "l": "1", "I": "1"}
_NO_ATTRIBUTE = re.compile(r"'([\w.]+)' (?:object )?has no attribute '(\w+)'")
_LACKS_BRACKETS = re.compile(r"not iterable|can only concatenate (list|tuple)")
_NEEDS_A_NUMBER = re.compile(r"not all arguments converted|'int' and 'str'|'str' and 'int'")
_MIXES_TEXT = re.compile(r"'str'|\bstr\b")


class Code:
    """One question's code, every node of it, prompts and f-strings included."""

    def __init__(self, source: Source, program: Program, functions: Sequence[str], main: bool) -> None:
        self.source, self.program = source, program
        self.blocks: list[list[Any]] = [
            [node for it in block for node in ast.walk(it)] for block in blocks(source, program, functions, main)
        ]

    def around(self, line: int) -> list[Any]:
        return next((nodes for nodes in self.blocks if any(getattr(it, "lineno", 0) == line for it in nodes)), [])

    def named(self, nodes: Sequence[Any], name: str) -> list[ast.Name]:
        """Old Pythons misplace what is inside an f-string, so each place is checked."""
        return [it for it in nodes if isinstance(it, ast.Name) and it.id == name and self.source.of(it) == name]


def from_fault(code: Code, fault: Raised, widgets: Sequence[str]) -> list[Edit]:
    """The readings of the line that raised. `widgets` are the names in the program's `.ui` files."""
    nodes, message = code.around(fault["line"]), fault["message"]
    on_the_line = [node for node in nodes if getattr(node, "lineno", 0) == fault["line"]]
    quoted = re.search(r"'(\w+)'", message)
    edits: Iterator[Edit] = iter(())
    if fault["exception"] in ("NameError", "UnboundLocalError") and quoted:
        edits = _unknown_name(code, nodes, quoted[1], fault["line"])
    elif fault["exception"] == "AttributeError":
        edits = chain(
            other_reader(code.source, nodes, message, fault["line"]), _unknown_attribute(code, message, widgets)
        )
    elif fault["exception"] == "TypeError":
        edits = _wrong_type(code.source, on_the_line, message)
    elif fault["exception"] == "ImportError" and quoted:
        line = code.source.lines(fault["line"], fault["line"])
        start = code.source.start_of(fault["line"]) + len(line[: line.rfind(quoted[1])].encode())
        edits = (
            Edit(start, start + len(quoted[1].encode()), it, "name", fault["line"])
            for it in nearest(quoted[1], _IMPORTS)
        )
    return [edit for edit, _ in zip(edits, range(_MAX_PER_FAULT))]


def _variables(nodes: Sequence[Any], stored: bool) -> list[str]:
    names = [it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Load) != stored]
    return [it.arg for it in nodes if isinstance(it, ast.arg) and stored] + names


def _unknown_name(code: Code, nodes: Sequence[Any], name: str, line: int) -> Iterator[Edit]:
    source, program = code.source, code.program
    uses, stored, read = code.named(nodes, name), _variables(nodes, True), _variables(nodes, False)
    if name in _IMPORTS and name not in stored:
        after = max(
            (it.node.end_lineno for it in program.statements if getattr(it.node, "module", "") == "__future__"),
            default=0,
        )
        yield Edit(source.start_of(after + 1), source.start_of(after + 1), _IMPORTS[name] + "\n", "import", line)
    if not uses:
        return
    if name in stored:  # set elsewhere under its right name, so only the cases can say that this is a misspelling
        for unread in nearest(name, [it for it in stored if it not in read]):
            if code.named(nodes, unread):
                yield source.replace_each(code.named(nodes, unread), name, "name")._replace(odds=0.5)
        here = [use for use in uses if use.lineno == line]
        for known in nearest(name, stored) if here else ():
            yield source.replace_each(here, known, "name")._replace(odds=0.5)
        return
    top_level = [it for scope in program.statements for it in scope.stored]
    is_called = any(called(node) == name for node in nodes)
    borrowed = [*_BUILT_IN, *(_IMPORTS if "import *" in program.source else ())] if is_called else _CONSTANTS
    for known in nearest(name, [*stored, *program.functions, *top_level]) + nearest(name, borrowed):
        yield source.replace_each(uses, known, "name")
    if name in _DIGITS:
        yield source.replace_each(uses, _DIGITS[name], "sign")._replace(odds=0.5)
    if any(isinstance(node, ast.Expr) and node.value in uses for node in nodes):  # alone on its line
        for word in (it for it in ("break", "continue", "return") if distance(name.lower(), it) <= 2):
            yield source.replace_each(uses, word, "sign")
    # `day` for a parameter `date` that nothing reads.
    for unread in stored:
        if unread not in read and len(unread) > 1 and unread[:2] == name[:2]:
            yield source.replace_each(uses, unread, "name")


def _members(kind: str) -> list[str]:
    holders = [builtins, *(sys.modules.get(name) for name in ("numpy", "io", "PyQt5.QtWidgets"))]
    found = sys.modules.get(kind) or next(
        filter(None, (getattr(it, kind.rpartition(".")[2], None) for it in holders)), None
    )
    return [name for name in dir(found) if not name.startswith("_")] if found else []


def _unknown_attribute(code: Code, message: str, widgets: Sequence[str]) -> Iterator[Edit]:
    found = _NO_ATTRIBUTE.search(message)
    attributes = [node for nodes in code.blocks for node in nodes if isinstance(node, ast.Attribute)]
    uses = [node for node in attributes if found and node.attr == found[2]]
    if not found or not uses:
        return
    own = [node.attr for node in attributes if isinstance(node.ctx, ast.Store)]
    unused = [name for name in widgets if not re.search(rf"\.{re.escape(name)}\b", code.program.source)]
    is_window = found[1] in ("QWidget", "QMainWindow", "QDialog")
    ends = sorted(code.source.span(node)[1] for node in uses)
    length = len(found[2].encode())
    for name in dict.fromkeys(
        nearest(found[2], [*unused, *widgets, *own, *_members(found[1])]) + (unused if is_window else [])
    ):
        gaps = [code.source.between(end, following - length) for end, following in zip(ends, ends[1:])]
        text = name + "".join(gap + name for gap in gaps)
        yield Edit(
            ends[0] - length,
            ends[-1],
            text,
            "widget" if name in widgets else "method",
            code.source.line_at(ends[0] - 1),
        )


def _wrong_type(source: Source, nodes: Sequence[Any], message: str) -> Iterator[Edit]:
    for node in nodes:
        if _LACKS_BRACKETS.search(message) and isinstance(getattr(node, "op", None), ast.Add):
            item = node.value if isinstance(node, ast.AugAssign) else node.right  # `T += x`
            for brackets in ("[{}]", "({},)"):
                yield source.replace(item, brackets.format(source.of(item)), "bracket", 0.5)
        if re.search("'(int|float)' object is not callable", message) and isinstance(node, ast.Call):  # `2(a + b)`
            end = source.span(node.func)[1]
            yield from [Edit(end, end, "*", "sign", node.lineno, 0.5)] if called(node) not in _BUILT_IN else ()
        yield from _not_called(source, node, message)
        yield from _not_converted(source, node, message)
        if (
            "not callable" in message
            and isinstance(node, ast.Call)
            and len(node.args) == 1
            and called(node) not in _BUILT_IN
        ):
            yield source.replace(node, f"{source.of(node.func)}[{source.of(node.args[0])}]", "bracket", 0.5)
        elif re.search("(function|method|type)' object is not subscriptable", message) and isinstance(
            node, ast.Subscript
        ):
            inside = source.between(source.span(node.value)[1], source.span(node)[1]).strip()[1:-1]
            yield source.replace(node, f"{source.of(node.value)}({inside})", "bracket", 0.5)
        elif _MIXES_TEXT.search(message) or "setText" in message:
            terms = [node.right, node.left] if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add) else []
            terms += node.args if getattr(getattr(node, "func", None), "attr", "") in ("write", "setText") else []
            for term in terms:
                if not isinstance(term, (ast.Constant, ast.JoinedStr)) and called(term) != "str":
                    yield source.replace(term, f"str({source.of(term)})", "conversion", 0.5)


def _not_called(source: Source, node: Any, message: str) -> Iterator[Edit]:
    """`word.upper + "."`."""
    if "method" in message and not isinstance(node, (ast.Call, ast.Subscript)):
        for method in (it for it in ast.iter_child_nodes(node) if isinstance(it, ast.Attribute)):
            yield source.replace(method, f"{source.of(method)}()", "bracket", 0.5)


def _not_converted(source: Source, node: Any, message: str) -> Iterator[Edit]:
    """A number taken for its digits, or a digit for its number."""
    if re.search("'int' (object is not iterable|has no len)", message):
        for given in [getattr(node, "iter", None), *(node.args if called(node) == "len" else ())]:
            if isinstance(given, ast.Name):
                yield source.replace(given, f"str({given.id})", "conversion", 0.5)
    elif _NEEDS_A_NUMBER.search(message) and isinstance(node, (ast.BinOp, ast.AugAssign, ast.Compare)):
        for term in ast.iter_child_nodes(node):
            if isinstance(term, (ast.Name, ast.Subscript)) and isinstance(term.ctx, ast.Load):
                yield source.replace(term, f"int({source.of(term)})", "conversion", 0.5)


def silent(code: Code) -> Iterator[Edit]:
    """Slips that may raise nothing, or raise far from their line. Only the cases can say that they are slips."""
    source = code.source
    read_anywhere = code.program.used
    for nodes in code.blocks:
        yield from silent_in_a_handler(source, nodes)
        read = _variables(nodes, False)
        for unread in dict.fromkeys(it for it in _variables(nodes, True) if it not in read_anywhere):
            for name in nearest(unread, read)[:1] if code.named(nodes, unread) else ():
                yield source.replace_each(code.named(nodes, unread), name, "name")._replace(odds=0.5)
        converted = {given for it in nodes if called(it) in ("int", "float", "eval") for given in it.args}
        kept = {getattr(it, "value", None) for it in nodes if isinstance(it, (ast.Attribute, ast.Expr))}
        typed = [it for it in nodes if called(it) == "input" and it not in converted | kept]
        for group in [typed] * (len(typed) > 1) + [[it] for it in typed]:
            yield from (_wrapped(source, group, kind) for kind in ("int", "float"))
        for node in nodes:
            value = node.value if isinstance(node, ast.Expr) else None
            if isinstance(value, ast.Compare) and list(map(type, value.ops)) == [ast.Eq]:
                yield source.replace(value, source.of(value).replace("==", "=", 1), "equals", 0.5)
            elif isinstance(value, ast.Attribute):
                yield source.replace(value, f"{source.of(value)}()", "bracket", 0.5)
            elif isinstance(node, (ast.Assign, ast.Return)) and getattr(node.value, "attr", "") in _METHODS:
                yield source.replace(node.value, f"{source.of(node.value)}()", "bracket", 0.5)


def _wrapped(source: Source, calls: Sequence[Any], kind: str) -> Edit:
    spans = sorted(map(source.span, calls))
    gaps = [source.between(end, start) for (_, end), (start, _) in zip(spans, spans[1:])] + [""]
    text = "".join(f"{kind}({source.between(*span)}){gap}" for span, gap in zip(spans, gaps))
    return Edit(spans[0][0], spans[-1][1], text, "conversion", source.line_at(spans[0][0]), 0.5)
