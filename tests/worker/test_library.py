"""Which calls an exam's list of allowed functions is held against."""

import pytest
from worker.outline import describe
from worker.project import Project

QT = "from PyQt5.QtWidgets import *\nfrom PyQt5.uic import loadUi\n"


@pytest.mark.parametrize(
    ("before", "body", "found"),
    [
        ("", "return sum(x) + len(x)", {"sum", "len"}),
        ("", "sum = 0; max = x; return sum + max", set()),
        ("def sum(x): return 0", "return sum(x)", set()),
        ("grand = max", "return grand(x)", {"max"}),
        ("from math import floor as bas", "return bas(x)", {"floor"}),
        ("import numpy as np", "return np.linalg.det(np.array(x))", {"det", "array"}),
        ("from math import *", "return factorial(x)", {"factorial"}),
        ("", "return x.upper().split()", {"upper", "split"}),
        ("", "raise ValueError(misspelt(x))", set()),
        ("import sys", "sys.exit(x.exec_())", set()),
        ("from outils import *\nimport outils", "return aide(x) + outils.aide(x)", set()),
        (QT + "from numpy import *", "w = loadUi(x); w.l.clear(); w.t.setItem(0, 0, QTableWidgetItem(x))", set()),
        (QT, "zone = x.zone; zone.append(x.a.text())", set()),
        (QT, "T = []; T.append(x.a.text().strip())", {"append", "strip"}),
    ],
)
def test_only_the_library_s_functions_count(before, body, found):
    project = Project(f"{before}\ndef F(x):\n    {body}\n", {"outils.py": "def aide(x): return x"})
    (function,) = [it for it in describe(project)["functions"] if it["name"] == "F"]
    assert set(function["block"]["functions"]) == found
