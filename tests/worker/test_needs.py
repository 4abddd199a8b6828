"""The statements that run before a function is called alone."""

import pytest
from worker.project import Project

USES_T = "def f():\n    return T\n"


def prepared(source):
    """The lines of the statements that `f` needs, functions aside."""
    statements = Project(source + USES_T + "f()\n", {}).main.needs.statements_for(["f"], ["f", "sell"])
    return [it.node.lineno for it in statements if not it.inner]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("T = []\ndef fill(): T.append(1)\nfill()\n", [1, 3]),
        ("def fill():\n    global T\n    T = [1]\nfill()\n", [4]),
        ("T = [0]\ndef put(V): V[0] = 1\nput(T)\n", [1, 3]),
        ("T = [0]\ndef put(V): V[0] = 1\ndef fill(): put(T)\nfor i in range(2): fill()\n", [1, 4]),
        ("T = [0]\ndef put(V): V[0] = 1\ndef fill(V): put(V)\ndone = fill(T)\n", [1, 4]),
        ("T = [0]\ndef show(V): print(V[0], T)\nshow(T)\n", [1]),
        ("T = [0]\ndef other():\n    T = []\n    T.append(1)\nother()\n", [1]),
        ("T = []\ndef fill(): T.append(input())\nfill()\n", [1]),
        ("T = [3]\ndef sell(): T[0] -= 1\ndef test(): sell()\nsell()\ntest()\n", [1]),
        ("T = []\ndef spoil(): T.append(f())\nspoil()\n", [1]),
    ],
)
def test_a_call_prepares_a_function_if_it_changes_what_that_uses(source, lines):
    assert prepared(source) == lines


def test_a_comprehension_defines_none_of_its_variables():
    first, second = Project("T = [a + b for a, b in U]\na = [a for a in U]\n", {}).main.statements
    assert (first.defines(), second.defines()) == ({"T"}, {"a"})
