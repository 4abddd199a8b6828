"""A substitute keeps its copy of a grid only while the caller's is the same."""

import pytest
from worker.adapter import Variables
from worker.substitute import Substitute


def binding(arguments, base=0, held=()):
    layout = {"container": "list", "flat": False, "dtype": "", "extents": [{"fit": base}] * 2, "base": base}
    layout.update(cells=[[0, 0], [1, 1]], inside=0, outside=0, unset=None)
    return {
        **{"name": "f", "arguments": [{"role": it} for it in arguments], "globals": {it: it for it in held}},
        **{"filled": [], "fresh": [], "indices": {"i": base}, "retyped": {}, "files": {}},
        "tables": {"G": {"size": ["l", "c"], "layout": layout}},
    }


@pytest.mark.parametrize(("arguments", "held"), [("Glci", ""), ("icl", "G"), ("i", "Glc")])
@pytest.mark.parametrize("base", [0, 1])
def test_a_substitute_sees_each_change_of_its_caller(arguments, held, base):
    description = {"pupil": binding(arguments, base, held), "reference": binding("Glci"), "source": ""}
    description.update(returns_table=False, copies_into=None, result_as=None, sentences=[None, None])
    own = {"G": [[0] * (2 + base) for _ in range(2 + base)], "l": 2, "c": 2}
    serve = Substitute(description).stand_in(lambda G, rows, c, i: (G[i][:], c), Variables(own, None), {})

    def row(i):
        return serve(*({**own, "i": i + base}[role] for role in arguments))

    own["G"][base][base] = 1
    assert [row(0), row(1), row(0)] == [([1, 0], 2), ([0, 0], 2), ([1, 0], 2)]
    own["G"][base + 1][base + 1] = 1
    assert row(1) == ([0, 1], 2)
    own["c"] = 1
    assert row(1) == ([0], 1)
    own["G"] = [[1] * (2 + base)] * (2 + base)
    assert row(1) == ([1], 1)
