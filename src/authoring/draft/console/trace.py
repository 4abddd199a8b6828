"""Runs a solution on some lines, inside a worker, and tells which part of its code takes each."""

import ast
import json
import sys
from contextlib import suppress
from typing import Any, Dict, Iterator, List, Optional, Tuple

_COUNTED = (ast.For, ast.ListComp, ast.GeneratorExp)


class _Keyboard:
    """Notes the calls that are under way as each line is taken."""

    def __init__(self, lines: List[str]) -> None:
        self._lines = lines
        self._under_way: List[int] = []
        self.taken: List[Tuple[List[int], Optional[int]]] = []

    def enter(self, call: int) -> int:
        self._under_way.append(call)
        return len(self._under_way) - 1

    def leave(self, depth: int, result: Any) -> Any:
        del self._under_way[depth:]
        return result

    def _take(self, place: Optional[int]) -> str:
        if len(self.taken) == len(self._lines):
            raise SystemExit
        self.taken.append((list(self._under_way), place))
        return self._lines[len(self.taken) - 1]

    def input(self, prompt: object = "") -> str:
        return self._take(None)

    def readline(self) -> str:
        return self._take(None) + "\n"

    def __iter__(self) -> Iterator[str]:
        while len(self.taken) < len(self._lines):
            yield self._take(-1) + "\n"

    def readlines(self) -> List[str]:
        """Lines that are read at once are told apart by their place, unless the first counts the others."""
        left = self._lines[len(self.taken) :]
        is_counted = len(left) > 2 and str(len(left) - 1) in left[0].split()
        return [self._take(-1 if is_counted and at else at) + "\n" for at in range(len(left))]

    def read(self) -> str:
        return "".join(self.readlines())


class _Marker(ast.NodeTransformer):
    """Turns `f(x)` into `leave(enter(n), f(x))`."""

    def __init__(self) -> None:
        self.places: List[Tuple[int, int, Any, Any]] = []

    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.places.append(_place(node))
        enter = ast.Call(ast.Name("_call_begins", ast.Load()), [ast.Constant(len(self.places) - 1)], [])
        self.generic_visit(node)
        return ast.Call(ast.Name("_call_ends", ast.Load()), [enter, node], [])


def _place(node: ast.Call) -> Tuple[int, int, Any, Any]:
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _name(target: Any) -> str:
    """`T` for `T[i]`, and `age` for `e["age"]`."""
    while isinstance(target, ast.Subscript):
        keys = [it.value for it in ast.walk(target.slice) if isinstance(it, ast.Constant) and isinstance(it.value, str)]
        if keys:
            return keys[0]
        target = target.value
    return str(getattr(target, "id", ""))


def _stored(statement: Any) -> Tuple[List[str], Any]:
    """The variables that a statement assigns or appends to, and the expression that it stores."""
    if isinstance(statement, ast.Assign):
        target = statement.targets[0]
        return [_name(part) for part in getattr(target, "elts", [target])], statement.value
    call = getattr(statement, "value", None)
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr == "append":
        return [_name(call.func.value)], call.args[0] if call.args else None
    return [], None


class _Sites:
    def __init__(self, source: str) -> None:
        nodes = list(ast.walk(ast.parse(source)))
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._calls = {_place(node): node for node in nodes if isinstance(node, ast.Call)}

    def _around(self, node: Any) -> Iterator[Any]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def _table(self, variable: str, loops: List[Any]) -> str:
        """`T`, for a value that is read as `x` in a loop that does `T.append(x)`."""
        for node in (node for loop in loops for node in ast.walk(loop)):
            names, value = _stored(node)
            is_a_copy = isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
            if names and getattr(value, "id", None) == variable and not is_a_copy:
                variable = names[0]
        return variable

    def describe(self, places: List[Any], place: Optional[int]) -> Dict[str, Any]:
        calls = [self._calls[it] for it in places]
        around = [node for call in calls for node in self._around(call)]
        statements = [next(it for it in self._around(call) if isinstance(it, ast.stmt)) for call in calls]
        stored = [names for names, _ in map(_stored, statements) if names and place is None]
        loops = [node for node in around if isinstance(node, (*_COUNTED, ast.While))]
        splits = [call for call in calls if getattr(call.func, "attr", "") == "split"]
        separator = getattr(splits[-1].args[0], "value", " ") if splits and splits[-1].args else " "
        single = [names[0] for names in stored if len(names) == 1]
        # In `[int(x) for x in input().split()]`, the input is read once, before the loop.
        iterated = [it.iter for it in around if isinstance(it, (ast.For, ast.comprehension))]
        is_source = any(node in iterated for node in [*calls, *around])
        used = {getattr(it, "id", "") for last in statements[-1:] for it in ast.walk(last)}
        return {
            "key": f"{places} {place}",
            "variable": single[-1] if single else "",
            "name": self._table(single[0], loops) if single else "",
            "parts": stored[-1] if splits and stored and len(stored[-1]) > 1 else [],
            "separator": separator if splits and isinstance(separator, str) and place is None else None,
            "is_float": "float" in used,
            "is_raw": used.isdisjoint(("int", "float", "eval")),
            "is_counted": place == -1 or (not is_source and any(isinstance(loop, _COUNTED) for loop in loops)),
            "in_while": any(isinstance(loop, ast.While) for loop in loops),
            "is_pause": bool(calls) and isinstance(self._parents[calls[-1]], ast.Expr),
        }


def trace(source: str, lines: List[str]) -> str:
    marker, keyboard = _Marker(), _Keyboard(lines)
    code = compile(ast.fix_missing_locations(marker.visit(ast.parse(source))), "<solution>", "exec")
    hooks = {"input": keyboard.input, "_call_begins": keyboard.enter, "_call_ends": keyboard.leave}
    usual, sys.stdin = sys.stdin, keyboard
    try:
        with suppress(SystemExit):
            exec(code, {"__name__": "__main__", **hooks})
    finally:
        sys.stdin = usual
    sites = _Sites(source)
    return json.dumps([sites.describe([marker.places[at] for at in calls], place) for calls, place in keyboard.taken])
