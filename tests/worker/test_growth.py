"""Loading takes work in proportion to the program. Work is counted in lines run, so the clock plays no part."""

import json
import sys

import pytest
from worker.outline import describe
from worker.project import Project

SHAPES = {
    "apart": "def f{n}(x):\n    return x + {n}\n",
    "each called": "def f{n}(x):\n    return x\ny = f{n}(1)\n",
    "a chain": "def f{n}(x):\n    return f{before}(x) + y\n",
    "one variable": "def f{n}(x):\n    return x + y\ny = {n}\n",
    "nested": "def f{n}(x):\n    import math\n    def g{n}(): return x\n",
    "all broken": "def f{n}(x)\n    return (x\n",
}


def lines_and_answer(shape, functions):
    source = "y = input()\n" + "".join(shape.format(n=n + 1, before=n) for n in range(functions))
    lines = 0

    def count(*_):
        nonlocal lines
        lines += 1
        return count

    sys.settrace(count)
    try:
        outline = describe(Project(source, {}))
    finally:
        sys.settrace(None)
    return lines, len(json.dumps(outline))


@pytest.mark.parametrize("shape", SHAPES)
def test_four_times_the_functions_take_four_times_the_work(shape):
    for small, large in zip(lines_and_answer(SHAPES[shape], 100), lines_and_answer(SHAPES[shape], 400)):
        assert large < 4.4 * small
