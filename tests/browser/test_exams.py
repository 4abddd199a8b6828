"""Drafting an exam at the desk, and changing it through its form."""

import json
import re
import zipfile

import pytest
import tomllib
from conftest import in_french
from playwright.sync_api import expect
from teacher import accept, drag, follow, write

SOLUTION = """\
def Saisir():
    n = int(input("n : "))
    while not 2 <= n <= 30:
        n = int(input("n : "))
    return n


def Somme(n):
    s = 0
    for i in range(1, n + 1):
        s = s + i
    return s


n = Saisir()
print(Somme(n))
"""

WINDOW = """\
from PyQt5.QtWidgets import QApplication
from PyQt5.uic import loadUi


def Play():
    window.result.setText("Bonjour " + window.name.text())


app = QApplication([])
window = loadUi("Salut.ui")
window.show()
window.go.clicked.connect(Play)
app.exec_()
"""
WINDOW_UI = """<ui version="4.0"><class>Form</class><widget class="QWidget" name="Form">
<layout class="QVBoxLayout" name="column">
<item><widget class="QLineEdit" name="name"/></item>
<item><widget class="QPushButton" name="go"><property name="text"><string>Saluer</string></property></widget></item>
<item><widget class="QLabel" name="result"/></item>
</layout></widget></ui>
"""

SIGN_EXAM = """\
# For the second term.
format = 1
title = "Signe"
file = "S.py"
points = 10

[values]
n = { min = -3, max = 3 } # as on the board

# They found this one hard.
[[question]]
id = "Q1"
points = 6 # was 5
function = "Signe(n)"
random = 0
case = [
    { name = "below", given.n = -2 },
    { name = "above", given.n = 1 }, # the usual one
    { name = "top", given.n = 3 },
]

[[question]]
id = "Q2"
points = 4
function = "Double(n)"
random = 3
varied = true
"""
SIGN = "def Signe(n):\n    return n > 0\n\n\ndef Double(n):\n    return 2 * n\n"


@pytest.fixture
def sign(tmp_path):
    """An exam that a teacher wrote by hand, in the desk's own folder."""
    folder = tmp_path / "Documents/bareme/exams/signe"
    write(folder / "exam.toml", SIGN_EXAM)
    write(folder / "reference/S.py", SIGN)
    return folder


@pytest.fixture
def sign_class(sign, tmp_path, bareme):
    """Amel is right, Bilel fails only the case `top`, and Chedi has no `Double`."""
    for pupil, source in ("Amel", SIGN), ("Bilel", SIGN.replace("n > 0", "n in (1, 2)")), ("Chedi", SIGN[:31]):
        write(tmp_path / "4SI" / pupil / "S.py", source)
    bareme("grade", "4SI", f"--exam={sign}", "--out=Documents/bareme/4SI")
    return tmp_path / "Documents/bareme/4SI"


def totals(results):
    return [it["total"] for it in json.loads((results / "results.json").read_text(encoding="utf-8"))["students"]]


def field(page, name):
    return page.locator(f'[name="{name}"]')


def open_exam(desk, page, title="Signe"):
    desk("exams")
    page.get_by_role("link", name=title).click()
    expect(page.locator("h1")).to_have_text(title)


def draft(page, files, *runs):
    page.set_input_files("#files", files)
    for at, run in enumerate(runs):
        field(page, "samples").nth(at).fill(run)
    page.click("#start")


def save(page):
    with page.expect_navigation():
        page.click("#save")
    expect(page.locator("#saved")).to_be_visible()


def assert_refused(page, name, words):
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text(words)
    expect(field(page, name)).to_be_focused()
    expect(field(page, name)).to_have_attribute("aria-invalid", "true")


def drop_case(page, name):
    page.locator(".cases", has=field(page, f"case/{name}")).evaluate("it => it.open = true")
    field(page, f"case/{name}").uncheck()


def test_a_solution_becomes_an_exam_that_is_changed_tried_and_handed_out(desk, page, bareme, tmp_path):
    desk()
    page.get_by_role("link", name="Exams").click()
    field(page, "heading").fill("Devoir n° 1")
    draft(page, write(tmp_path / "Somme.py", SOLUTION), "5", "12")
    expect(page.locator("h1")).to_have_text("Devoir n° 1")
    expect(field(page, "question/Q2/title")).to_have_value("Somme(n)")
    expect(page.locator("#values")).to_contain_text("The program must ask for n again until it is valid.")
    expect(field(page, "exam/values/n/max")).to_have_value("30")
    expect(page.locator("#audit")).to_contain_text("small changes to the solution tried")

    for question, points in ("Q1", "4,5"), ("Q2", "10"), ("Q3", "5.5"):
        field(page, f"question/{question}/points").fill(points)
    save(page)
    folder = tmp_path / "Documents/bareme/exams/Devoir-n-1"
    assert "earns 20 / 20" in bareme("verify", f"--exam={folder}")

    with page.expect_download() as started:
        page.click("#pupils-copy")
    assert started.value.suggested_filename == "Devoir-n-1-pupils.zip"
    zipfile.ZipFile(started.value.path()).extractall(tmp_path)
    assert not list((tmp_path / "Devoir-n-1-pupils").rglob("*.py"))
    assert "Q2" in bareme("check", "Somme.py", "--exam=Devoir-n-1-pupils")

    page.click("#try")
    page.set_input_files("input[type=file]", write(tmp_path / "pupil/Somme.py", SOLUTION))
    expect(page.locator("#total")).to_have_text("20")
    expect(page.locator("main")).to_contain_text("4.5 / 4.5")


def test_a_window_is_drafted_from_its_two_files_dropped_one_by_one(desk, page, bareme, tmp_path):
    desk("exams")
    for count, (name, text) in enumerate((("Salut.py", WINDOW), ("Salut.ui", WINDOW_UI)), 1):
        drag(page, write(tmp_path / name, text))
        expect(page.locator("#dropped li")).to_have_count(count)
    page.click("#start")
    expect(page.locator("#refusal")).to_contain_text("opens a window")
    field(page, "samples").first.fill("Amel\n\nBilel")
    page.click("#start")
    expect(page.locator(".case", has_text='"Bilel"').first).to_contain_text("Bonjour Bilel")
    field(page, "question/Q2/points").fill("1")
    field(page, "exam/points").fill(total := page.inner_text("#sum").split()[0])
    save(page)
    assert f"earns {total} / {total}" in bareme("verify", "--exam=Documents/bareme/exams/Salut")


def test_a_refused_draft_points_at_what_to_mend_and_keeps_what_was_typed(desk, page, tmp_path):
    desk("exams")
    refusal = page.locator("#refusal")
    page.click("#start")
    expect(refusal).to_contain_text("the solution first")
    draft(page, write(tmp_path / "Somme.py", SOLUTION))
    expect(refusal).to_contain_text("asks for input")
    expect(field(page, "samples").first).to_be_focused()
    field(page, "samples").first.fill("5")
    field(page, "functions").fill("Some")
    page.click("#start")
    expect(refusal).to_contain_text("no function Some")
    expect(field(page, "functions")).to_be_focused()
    assert not (tmp_path / "Documents/bareme/exams").exists()
    field(page, "functions").fill("Somme")
    page.click("#start")
    expect(field(page, "question/Q1/title")).to_have_value("Somme(n)")

    page.click("#again")
    expect(field(page, "samples").first).to_have_value("5")
    field(page, "functions").fill("Saisir, Somme")
    page.click("#start")
    expect(field(page, "question/Q1/title")).to_have_value("Saisir()")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#remove")
    expect(page.locator("#exams li")).to_have_count(2)
    assert (tmp_path / "Documents/bareme/exams/removed/Somme-2/exam.toml").is_file()


def test_only_what_was_changed_is_written_and_comments_survive(desk, page, sign):
    open_exam(desk, page)
    field(page, "question/Q1/points").fill("7,5")
    field(page, "exam/points").fill("11,5")
    field(page, "exam/values/n/max").fill("9")
    save(page)
    changes = ("6 # was", "7.5 # was"), ("points = 10", "points = 11.5"), ("max = 3", "max = 9")
    wanted = SIGN_EXAM
    for old, new in changes:
        wanted = wanted.replace(old, new)
    assert (sign / "exam.toml").read_text() == wanted


def test_an_error_points_at_its_field_and_nothing_is_written(desk, page, sign):
    open_exam(desk, page)
    for name, typed, at, words in (
        ("question/Q1/points", "6,1", "question/Q1/points", "0.25"),
        ("question/Q1/points", "8", "exam/points", "add up to 12"),
        ("exam/values/n/min", "7", "exam/values/n/min", "range is empty"),
        ("exam/values/n/max", "trois", "exam/values/n/max", "trois"),
        ("exam/title", " ", "exam/title", "title is needed"),
    ):
        before = field(page, name).input_value()
        field(page, name).fill(typed)
        assert_refused(page, at, words)
        field(page, name).fill(before)
    field(page, "question/Q2/title").fill("Le double")
    page.get_by_text("Add a condition").click()
    field(page, "exam/values/n/condition").fill("n %% 2")
    assert_refused(page, "exam/values/n/condition", "cannot be evaluated")
    page.click("#try")
    expect(page.locator("#refusal")).to_contain_text("Save your changes first")
    assert (sign / "exam.toml").read_text() == SIGN_EXAM


def test_a_narrower_range_offers_to_drop_the_cases_outside_it(desk, page, sign):
    open_exam(desk, page)
    field(page, "exam/values/n/max").fill("2")
    assert_refused(page, "exam/values/n/max", "top")
    page.get_by_role("button", name="Drop and save").click()
    expect(page.locator("#saved")).to_be_visible()
    assert tomllib.loads((sign / "exam.toml").read_text())["question"][0]["drop"] == ["top"]


def test_a_change_made_elsewhere_is_not_overwritten(desk, page, sign):
    open_exam(desk, page)
    write(sign / "exam.toml", SIGN_EXAM + "# Later.\n")
    field(page, "exam/title").fill("Autre")
    page.click("#save")
    expect(page.locator("#refusal")).to_contain_text("changed elsewhere")
    assert (sign / "exam.toml").read_text() == SIGN_EXAM + "# Later.\n"


def test_the_case_that_the_audit_offers_is_added_by_a_tick(desk, page, sign, bareme):
    write(sign / "saved.toml", '[[case]]\nname = "zero"\ngiven.n = 0\n')
    open_exam(desk, page)
    expect(page.locator("#audit")).to_contain_text("No question uses the cases in saved.toml")
    page.click("#run-audit")
    page.locator("#findings section", has_text="n >= 0").get_by_role("checkbox").check()
    save(page)
    assert "0 surviving" in bareme("verify", "--audit", f"--exam={sign}")


def test_new_points_show_whose_marks_move_before_they_are_kept(desk, page, sign, sign_class):
    before = totals(sign_class)
    open_exam(desk, page)
    field(page, "question/Q1/points").fill("8")
    field(page, "question/Q2/points").fill("2")
    page.click("#save")
    expect(page.locator("#preview tr", has_text="Chedi").locator("td")).to_have_text(["Chedi", "6", "8", "+2"])
    expect(page.locator("#preview")).not_to_contain_text("Amel")
    page.get_by_role("button", name="Go back").click()
    assert ((sign / "exam.toml").read_text(), totals(sign_class)) == (SIGN_EXAM, before)

    page.click("#save")
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#saved")).to_be_visible()
    assert totals(sign_class)[::2] == [10, 8]


def test_a_dropped_case_gives_its_points_back_and_an_override_holds(desk, page, sign, sign_class, bareme):
    write(sign_class / "overrides.toml", 'format = 1\n\n[[override]]\npupil = "Chedi"\nquestion = "Q2"\npoints = 1\n')
    open_exam(desk, page)
    drop_case(page, "Q1/top")
    page.click("#save")
    expect(page.locator("#preview td.name")).to_have_text(["Bilel"])
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#saved")).to_be_visible()
    expect(page.locator(".cases summary").first).to_have_text("2 cases, and 1 dropped")
    assert totals(sign_class) == [10, 10, 7]


def test_an_override_above_the_new_points_is_named_before_it_is_lost(desk, page, sign, sign_class):
    write(sign_class / "overrides.toml", 'format = 1\n\n[[override]]\npupil = "Chedi"\nquestion = "Q2"\npoints = 3\n')
    open_exam(desk, page)
    field(page, "question/Q1/points").fill("8")
    field(page, "question/Q2/points").fill("2")
    page.click("#save")
    expect(page.locator("#preview .problem")).to_contain_text(re.compile("Chedi.*Q2"))
    expect(page.locator("#preview tr", has_text="Chedi").locator("td")).to_have_text(
        ["Chedi", "9", "8", "\N{MINUS SIGN}1"]
    )
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#saved")).to_be_visible()
    assert totals(sign_class)[2] == 8


@in_french
def test_a_class_on_the_built_in_exam_follows_it_into_its_copy(desk, page, tmp_path):
    write(tmp_path / "4SI/Amel/Vie.py", "print(1)\n")
    write(tmp_path / "4SI/Bilel/Vie.py", "print(2)\n")
    desk("exam?exam=", "--jobs=2")
    follow(page, "#mark-class")
    drag(page, tmp_path / "4SI")
    accept(page)
    follow(page, "nav >> text=Sujets")
    follow(page, "#exams a")
    for points, total in ("2,5", "21,5"), ("3", "22"):
        field(page, "question/Q1/points").fill(points)
        field(page, "exam/points").fill(total)
        page.click("#save")
        expect(page.locator("#preview tr", has_text="Amel").locator("td").nth(2)).to_have_text(points)
        follow(page, "#preview >> text=Confirmer")
    assert totals(tmp_path / "Documents/bareme/4SI") == [3, 3]
    assert [it.name for it in (tmp_path / "Documents/bareme/exams").iterdir()] == ["Le-jeu-de-la-vie"]


def test_an_exam_with_an_error_is_listed_and_shows_its_line(desk, page, sign):
    write(sign / "exam.toml", SIGN_EXAM.replace("random = 3", "rnadom = 3"))
    desk("exams")
    follow(page, "#exams li:has(.problem) a")
    expect(page.locator(".trouble")).to_contain_text("rnadom = 3")


def test_a_class_that_is_unticked_keeps_its_marks(desk, page, sign, sign_class):
    before = totals(sign_class)
    open_exam(desk, page)
    drop_case(page, "Q1/top")
    page.click("#save")
    page.locator("#preview").get_by_role("checkbox").uncheck()
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#saved")).to_be_visible()
    assert totals(sign_class) == before
    assert 'drop = ["top"]' in (sign / "exam.toml").read_text()


def test_a_change_to_the_built_in_exam_goes_into_a_copy(desk, page, bareme, tmp_path):
    open_exam(desk, page, "The Game of Life")
    field(page, "question/Q3/points").fill("7")
    field(page, "exam/points").fill("22")
    save(page)
    copy = tmp_path / "Documents/bareme/exams/The-Game-of-Life"
    assert "earns 22 / 22" in bareme("verify", f"--exam={copy}")


def test_a_question_is_removed_and_a_manual_one_added(desk, page, sign):
    open_exam(desk, page)
    page.locator(".asked", has=field(page, "question/Q2")).get_by_text("Criteria and options").click()
    field(page, "question/Q2").uncheck()
    page.click("#add-manual")
    field(page, "manual/1/title").fill("Algorithme écrit")
    field(page, "manual/1/points").fill("4")
    save(page)
    questions = tomllib.loads((sign / "exam.toml").read_text(encoding="utf-8"))["question"]
    assert questions[1:] == [{"id": "Q3", "title": "Algorithme écrit", "kind": "manual", "points": 4}]


def test_the_form_turns_french_with_what_was_typed_and_fits_a_phone(desk, page, sign):
    page.set_viewport_size({"width": 375, "height": 700})
    open_exam(desk, page)
    field(page, "question/Q1/points").fill("6,5")
    page.click("#language")
    expect(page.locator("#values")).to_contain_text(re.compile(r"n va de\s+à"))
    assert_refused(page, "exam/points", "10,5")
    page.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
