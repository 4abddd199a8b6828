"""The pupil's own names and constants, which are all that an edit may bring in."""

from __future__ import annotations

import ast
from typing import Any, List, Sequence, Tuple

from .source import Source
from .tokens import called, is_left_alone

# More than this, and the code is too long for a slip to be told from luck.
_MAX_WORDS = 14
_MAX_POSITIONS = 4
# Each with its parent.
Nodes = List[Tuple[Any, Any]]


def walk(block: Sequence[Any]) -> Nodes:
    """The nodes that may be edited, in the order of the source."""
    found = []
    pending: Nodes = [(node, None) for node in reversed(block)]
    while pending:
        node, above = pending.pop()
        if hasattr(node, "lineno") and is_left_alone(node):
            continue
        found.append((node, above))
        pending += [(child, node) for child in reversed(list(ast.iter_child_nodes(node))) if child._fields]
    return found


def _first(words: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(words))[:_MAX_WORDS]


class Vocabulary:
    def __init__(self, source: Source, nodes: Nodes) -> None:
        parts = [node for node, _ in nodes]
        self.parameters = _first([it.arg for it in parts if isinstance(it, ast.arg)])
        names = [node for node in parts if isinstance(node, ast.Name)]
        stored = [name.id for name in names if not isinstance(name.ctx, ast.Load)]
        self.variables = _first(self.parameters + stored)
        self.unread = set(self.variables) - {name.id for name in names if isinstance(name.ctx, ast.Load)}
        cells = [node for node in parts if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Slice)]
        # `T[i]` is a variable too.
        self.cells = _first([source.of(cell) for cell in cells])
        self.sequences = _first([name for node in parts for name in _used_as_sequences(node) if name in self.variables])
        self.lengths = [f"len({name})" for name in self.sequences]
        places = [node.slice for node in parts if isinstance(node, ast.Subscript)]
        places += [it.target for it in parts if called(getattr(it, "iter", None)) == "range"]
        indexing = [it.id for place in places for it in ast.walk(place) if isinstance(it, ast.Name)]
        # The variables that serve as an index or count a loop, and the fields that records are taken by.
        self.positions = [it for it in self.variables if it in indexing and it not in self.sequences][:_MAX_POSITIONS]
        self.fields = [it for it in ("0", "1", "2") if any(cell.endswith(f"[{it}]") for cell in self.cells)]
        constants = [node for node in parts if isinstance(node, ast.Constant)]
        self.texts = _first([source.of(node) for node in constants if isinstance(node.value, str)])
        self.numbers = _first([source.of(node) for node in constants if type(node.value) in (int, float)])


def _used_as_sequences(node: Any) -> list[str]:
    used: list[Any] = []
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        used = [node.value]
    elif isinstance(node, (ast.For, ast.comprehension)):
        used = [node.iter]
    elif called(node) in ("len", "enumerate", "list", "tuple", "sorted", "max", "min", "sum"):
        used = node.args[:1]
    elif isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        used = node.comparators[-1:]
    return [name.id for name in used if isinstance(name, ast.Name)]
