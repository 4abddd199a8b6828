"""Turns the examples in a solution's docstrings into sample calls. It runs inside a worker."""

import ast
import json
import re
from contextlib import suppress
from typing import Iterator

_EXAMPLE = re.compile(r"^[ \t]*>>> (.*(?:\n[ \t]*\.\.\. .*)*)", re.MULTILINE)
_GOES_ON = re.compile(r"\n[ \t]*\.\.\. ")


def _statements(function: ast.FunctionDef) -> Iterator[str]:
    for example in _EXAMPLE.findall(ast.get_docstring(function) or ""):
        statement = _GOES_ON.sub("\n", example)
        with suppress(SyntaxError):
            if ast.parse(statement).body:
                yield statement


def examples(source: str) -> str:
    """Code to put after `source`, for the functions that it never calls. An example may raise an exception."""
    tree, code = ast.parse(source), "\n"
    for function in tree.body:
        outside = (node for other in tree.body if other is not function for node in ast.walk(other))
        if isinstance(function, ast.FunctionDef) and all(getattr(it, "id", "") != function.name for it in outside):
            for statement in _statements(function):
                code += "try:\n    " + statement.replace("\n", "\n    ") + "\nexcept Exception:\n    pass\n"
    return json.dumps(code)
