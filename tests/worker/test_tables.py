"""Tables in a program's own layout."""

from functools import partial
from itertools import product

import numpy
import pytest
from worker import allowances
from worker.tables import layout_of, watch_for_change

CELLS = [[0, 1, 1], [1, 0, 0]]


def layout(**changes):
    plain = {"container": "list", "flat": False, "dtype": "int64", "extents": [{"fit": 0}] * 2, "base": 0}
    return layout_of({**plain, "cells": [(0, 0), (1, 1)], "inside": 0, "outside": 0, "unset": 0, **changes})


@pytest.mark.parametrize(
    ("container", "base", "extent", "cells"),
    list(product(["list", "dict"], [0, 1], [{"fit": 1}, {"fixed": 9}], [[(0, 0), (1, 1)], [(0, "."), (1, "#")]])),
)
def test_cells_come_back_from_any_layout(container, base, extent, cells):
    own = layout(container=container, base=base, extents=[extent] * 2, cells=cells)
    assert own.read(own.build(CELLS, [2, 3]), [2, 3]) == CELLS
    table = own.build(None, [2, 3])
    own.write(table, CELLS, 2)
    assert own.read(table, [2, 3]) == CELLS


@pytest.mark.parametrize(("unset", "read"), [(0, 0), (1, 1), (None, int)])
def test_an_unset_cell_reads_as_bareme_says(unset, read):
    assert layout(unset=unset).read([[int, 1]], [1, 2]) == [[read, 1]]


def test_a_missing_key_is_an_error():
    with pytest.raises(KeyError):
        layout_of({"flat": False})


@pytest.mark.parametrize("make", [list, numpy.array, partial(numpy.array, dtype=object)])
def test_a_changed_cell_is_noticed(make, monkeypatch):
    monkeypatch.setattr(allowances, "numpy", numpy)
    table = make([[0, 1], [1, 0]])
    is_unchanged = watch_for_change(table)
    assert is_unchanged()
    table[1][1] = 1
    assert not is_unchanged()


@pytest.mark.parametrize("table", [[[{"alive": True}]], {(0, 0): 1}, None])
def test_a_table_that_cannot_be_watched_counts_as_changed(table):
    assert not watch_for_change(table)()
