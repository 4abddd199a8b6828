"""The catalogue of edits, and the readings of a line that does not parse."""

import pytest
from worker.edits import logic, names, syntax
from worker.edits.source import Source
from worker.edits.spelling import nearest
from worker.project import Project

RIGHT = """def f(T, x):
    count = 0
    for i in range(len(T)):
        if T[i] == x and x > 0:
            count = count + 1
    print("Total :", count)
    return count
"""


def applied(text, edits):
    for edit in edits:
        text = Source(text).applied(edit)
    return text


@pytest.mark.parametrize(
    ("old", "new", "genres"),
    [
        ("len(T)):", "len(T))", ["colon"]),
        ("len(T)):", "len(T):", ["bracket"]),
        ("T[i] ==", "T[i ==", ["bracket"]),
        ("] == x", "] = x", ["equals"]),
        ("x > 0", "x > 0;", ["colon"]),
        ('"Total :"', '"Total :', ["quote"]),
        ('"Total :"', "\u201cTotal :\u201d", ["character"]),
        ("    return", "     return", ["indentation"]),
        ("    return", "    retrun", ["name"]),
        ("== x and x > 0:", "= x and x > 0", ["colon", "equals"]),
    ],
)
def test_a_line_that_does_not_parse_is_read_as_it_was_meant(old, new, genres):
    broken = RIGHT.replace(old, new).replace(";:", ";")
    readings = syntax.mends(broken, Project(broken, {}).main.errors[0]["line"])
    assert [[edit.genre for edit in edits] for edits in readings if applied(broken, edits) == RIGHT] == [genres]


def test_a_product_may_be_written_as_in_algebra():
    broken = "def f(a, c):\n    return 4a*c\n"
    assert applied(broken, syntax.mends(broken, 2)[0]) == broken.replace("4a", "4*a")


def test_words_are_not_mended_into_a_program():
    assert syntax.mends("def f(T):\n    add them all up, then stop ?\n", 2) == []


@pytest.mark.parametrize(
    ("old", "new", "genre"),
    [
        ("== x", "!= x", "operator"),
        ("len(T))", "len(T) - 1)", "extra"),
        ("count = 0", "count = 1", "constant"),
        ("return count", "return i", "variable"),
        ("    return count\n", "", "return"),
        ("    print", "        print", "depth"),
        ("    count = 0\n    for i in range(len(T)):\n", "    for i in range(len(T)):\n        count = 0\n", "depth"),
        ("    return count\n", "    count = 0\n    return count\n", "extra"),
    ],
)
def test_the_catalogue_undoes_a_slip_of_logic(old, new, genre):
    wrong = RIGHT.replace(old, new)
    edits = logic.catalogue(Source(wrong), Project(wrong, {}).main, ["f"], False)
    assert genre in [edit.genre for edit in edits if applied(wrong, [edit]) == RIGHT]


@pytest.mark.parametrize("body", ["pass", "return 0", "return x", "print(x)", "r = []\n    return r"])
def test_a_stub_has_no_edits(body):
    stub = f"def f(T, x):\n    {body}\n"
    assert logic.catalogue(Source(stub), Project(stub, {}).main, ["f"], False) == []


@pytest.mark.parametrize(
    ("line", "exception", "message", "mended"),
    [
        ("return cuont", "NameError", "name 'cuont' is not defined", "return count"),
        ("return true", "NameError", "name 'true' is not defined", "return True"),
        ("return sqrt(x)", "NameError", "name 'sqrt' is not defined", "from math import sqrt"),
        ("T.apend(x)", "AttributeError", "'list' object has no attribute 'apend'", "T.append(x)"),
        ("return 'n' + x", "TypeError", 'can only concatenate str (not "int") to str', "'n' + str(x)"),
        ("return T(x)", "TypeError", "'list' object is not callable", "T[x]"),
        ("return 2(x + 1)", "TypeError", "'int' object is not callable", "2*(x + 1)"),
        ("return O", "NameError", "name 'O' is not defined", "return 0"),
        ("retrun", "NameError", "name 'retrun' is not defined", "    return\n"),
    ],
)
def test_a_traceback_points_at_its_slip(line, exception, message, mended):
    text = RIGHT.replace("return count", line)
    code = names.Code(Source(text), Project(text, {}).main, ["f"], False)
    edits = names.from_fault(code, {"exception": exception, "message": message, "line": 7}, [])
    assert mended in applied(text, edits[:1])


def test_one_letter_for_another_is_no_misspelling():
    assert (nearest("i", ["j", "I"]), nearest("bn", ["n", "nb", "total"])) == (["I"], ["nb", "n"])
