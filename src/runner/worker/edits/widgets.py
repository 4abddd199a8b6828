"""The slips of the pen that are particular to a graphical program."""

from __future__ import annotations

import ast
import re
from typing import Any, Iterator, Sequence

from .source import Edit, Source
from .tokens import called

_READERS = ("text", "toPlainText", "currentText")
# The method that reads each kind of input. Pupils use one for another.
_READ_WITH = {
    "QLineEdit": "text",
    "QTextEdit": "toPlainText",
    "QPlainTextEdit": "toPlainText",
    "QComboBox": "currentText",
}
_NO_READER = re.compile(rf"'({'|'.join(_READ_WITH)})' object has no attribute '({'|'.join(_READERS)})'")


def _on_a_widget(node: Any, methods: Sequence[str]) -> bool:
    """`windows.name.text`, called or not."""
    return isinstance(node, ast.Attribute) and node.attr in methods and isinstance(node.value, ast.Attribute)


def _each(source: Source, nodes: Sequence[Any], form: str, genre: str, odds: float, keep: str = "") -> Edit:
    """One slip, made at each of `nodes`. Each, or its part named `keep`, goes into `form`."""
    nodes = sorted(nodes, key=source.span)
    spans = list(map(source.span, nodes))
    gaps = [source.between(end, start) for (_, end), (start, _) in zip(spans, spans[1:])] + [""]
    text = "".join(form.format(source.of(getattr(it, keep, it))) + gap for it, gap in zip(nodes, gaps))
    return Edit(spans[0][0], spans[-1][1], text, genre, nodes[0].lineno, odds)


def other_reader(source: Source, nodes: Sequence[Any], message: str, line: int) -> Iterator[Edit]:
    """`text()` on a `QTextEdit`: everywhere, since the inputs are usually of one kind, or else on the line."""
    found = _NO_READER.search(message)
    uses = [node for node in nodes if found and _on_a_widget(node, [found[2]])]
    for group in (uses, [use for use in uses if use.lineno == line]):
        if found and group:
            yield _each(source, group, f"{{}}.{_READ_WITH[found[1]]}", "method", 1.0, keep="value")


def silent_in_a_handler(source: Source, nodes: Sequence[Any]) -> Iterator[Edit]:
    """Those that raise nothing, or raise far from their line."""
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    run = {call.func for call in calls}
    uncalled = [node for node in nodes if _on_a_widget(node, [*_READERS, "isChecked"]) and node not in run]
    if uncalled:
        yield _each(source, uncalled, "{}()", "bracket", 0.5)

    # `QTableWidgetItem(12)` is a blank cell.
    cells = [call.args[0] for call in calls if called(call) == "QTableWidgetItem" and len(call.args) == 1]
    bare = [cell for cell in cells if called(cell) != "str" and not isinstance(cell, (ast.Constant, ast.JoinedStr))]
    if bare:
        yield _each(source, bare, "str({})", "conversion", 0.5)

    assigned = [node.value for node in nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)]
    typed = [call for call in assigned if _on_a_widget(call.func, _READERS)]
    compares_with_a_number = any(
        isinstance(side, ast.Constant) and type(side.value) in (int, float) and isinstance(other, ast.Name)
        for node in nodes
        if isinstance(node, ast.Compare)
        for side in (node.left, *node.comparators)
        for other in (node.left, *node.comparators)
    )
    if typed and compares_with_a_number:
        yield _each(source, typed, "int({})", "conversion", 0.5)
