"""What is said of a program without running it."""

import ast
import math  # noqa: F401 (a star is resolved only in a module that is loaded)
import random

import pytest
from worker.outline import describe
from worker.parsing import quoted_lines
from worker.project import Project
from worker.slices import slice_for


def outline(source, **modules):
    return describe(Project(source, {f"{name}.py": text for name, text in modules.items()}))


def borrowed(source):
    return set(next(it for it in outline(source)["functions"] if it["name"] == "f")["block"]["names"])


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("def f(T): return max(T)\ndef g():\n max = 3", "max"),
        ("def f(T): return max(T)\nmax = f([1])", "max"),
        ("def f(T): return [max for max in T], max(T)", "max"),
        ("def f(T): return eval('max(T)')", "max"),
        ("a = max\nb = a\ndef f(T): return b(T)", "max"),
        ("from functools import partial\ng = partial(max)\ndef f(T): return g(T)", "max"),
        ("from builtins import max as g\ndef f(T): return g(T)", "max"),
        ("def f(T):\n from builtins import max as g\n return g(T)", "max"),
        ("import numpy as np\ndef f(T): return np.amax(T)", "numpy"),
        ("import numpy as np\ng = np.amax\ndef f(T): return g(T)", "amax"),
        ("from math import *\ndef f(T): return sqrt(T)", "math"),
        ("class A:\n def go(self, T): T.sort()\ndef f(T): A().go(T)", "sort"),
    ],
)
def test_a_borrowed_name_is_seen(source, name):
    assert name in borrowed(source)


@pytest.mark.parametrize(
    "source",
    [
        "def f(T):\n max = T[0]\n return max",
        "def f(max): return max",
        "def max(T): return T[0]\ndef f(T): return max(T)",
        "max = lambda T: T[0]\ndef f(T): return max(T)",
        "max = 20\ndef f(T): return T < max",
        "best = max([1])\ndef f(T): return best",
        "class A:\n def __init__(self): self.max = 0\ndef f(T): return A().max",
    ],
)
def test_a_name_of_the_pupils_own_is_not_borrowed(source):
    assert "max" not in borrowed(source)


@pytest.mark.parametrize(
    ("source", "errors"),
    [
        ("def f():\n    from math import *\ndef g(): pass", [(2, "f")]),
        ("def f(): pass\ndef g()\n    pass\nf(", [(2, "g"), (4, None)]),
        ("def f(): pass\nreturn", [(2, "f")]),
        ("x = 1\nfrom __future__ import annotations", [(2, None)]),
        ("def f(): pass\n\nx = = 1\n'''\ndef g(:\n'''", [(3, None)]),
    ],
)
def test_a_syntax_error_stays_in_its_block(source, errors):
    assert [(it["line"], it["function"]) for it in outline(source)["errors"]] == errors


def test_an_error_in_a_module_is_placed_at_its_import():
    (error,) = outline("\nfrom outils import *", outils="\n\n\ndef f()\n pass")["errors"]
    assert (error["line"], error["function"]) == (2, "f") and error["message"].startswith("outils.py:4: ")


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("a\n'''\nb\n'''\nc", {2, 3}),
        ("   a\n  b = 'open\n(\n'''\nb'''", {4}),
        ("# '''\na\n# '''", set()),
        ("def f():\n '''open\ndef g():\n '''closed'''", set()),
    ],
)
def test_quoted_lines(text, quoted):
    assert quoted_lines(text.split("\n")) == quoted


PROGRAM = """import math
from functools import lru_cache
T = {}
for k in range(3):
    T[k] = k
@lru_cache(maxsize=None)
def helper(n):
    return abs(T[n]) + math.floor(UN)
def f(n):
    return helper(n)
def secret():
    pass
if __name__ == "__main__":
    UN = 1
    abs = f(int(input()))
    T.clear()
"""


def test_a_slice_holds_what_a_function_needs_and_no_more():
    text = slice_for(Project(PROGRAM, {}), "f")
    namespace = {"__name__": "__main__"}
    exec(text, namespace)
    assert namespace["f"](2) == 3 and "@lru_cache" in text and "secret" not in text


def test_a_damaged_program_has_an_error_exactly_when_python_refuses_it():
    chance = random.Random(1)
    for _ in range(300):
        at = chance.randrange(len(PROGRAM))
        source = PROGRAM[:at] + chance.choice(["", " ", "\n", "(", "'''", ":", "\\"]) + PROGRAM[at + 1 :]
        try:
            compile(ast.parse(source + "\n"), "", "exec")
        except SyntaxError:
            assert outline(source)["errors"], source
        else:
            assert not outline(source)["errors"], source
