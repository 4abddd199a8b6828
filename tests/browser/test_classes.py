"""A year's classes at the desk: dropping, listing, naming, marking again and printing them."""

import io
import shutil
import zipfile

import pypdf
import pytest
from conftest import in_french
from playwright.sync_api import expect
from teacher import BROKEN, EXAM, RIGHT, SQUARES, accept, download, drag, follow, totals, write, write_class, write_exam

LONG_NAME = "Marie-Antoinette Ben Abdallah de la Tour-du-Pin Chambly Zidi"


@pytest.fixture
def home(tmp_path):
    """The desk's own folder, with one exam on its shelf."""
    write_exam(tmp_path / "Documents/bareme/exams/digits")
    return tmp_path / "Documents/bareme"


@pytest.fixture
def marked(home, desk, page, tmp_path):
    """The page of the class 4SI2, which was dropped on a desk with no option. Returns its folder."""
    desk("", "--port=0")
    drag(page, write_class(tmp_path / "4SI2", {"101": RIGHT, "102": SQUARES, "103": BROKEN, "104": RIGHT}))
    accept(page)
    return home / "4SI2"


def found(page):
    return page.locator("#choice tbody td:first-child")


def printed(page):
    return [it.extract_text() for it in pypdf.PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages]


def test_the_first_page_lists_the_classes_and_a_drop_asks_before_it_marks(marked, home, desk, page, tmp_path):
    desk("", "--port=0")
    cells = page.locator("#classes tbody td").all_inner_texts()
    assert (cells[:2], cells[2].count("-"), cells[3:]) == (["4SI2", "Digits"], 2, ["4", "1"])

    drag(page, write_class(tmp_path / "room", {"101": SQUARES, "102": SQUARES}))
    expect(found(page)).to_have_text(["101", "102"])
    expect(page.locator("[name=class]")).to_have_value("")
    expect(page.locator("[name=exam] :checked")).to_have_text("Digits (digits)")
    assert sorted(it.name for it in home.iterdir()) == ["4SI2", "exams"]
    page.fill("[name=name]", "3 Math/é <b>")
    accept(page)
    expect(page.locator("h1")).to_have_text("3 Math/é <b> · Digits")
    assert download(page, "marks.csv", tmp_path).name.startswith("3 Math-é")
    for tab in "Review", "Check", "Classes":
        follow(page, f"nav >> text={tab}")
        expect(page.locator("nav")).to_contain_text("3 Math/é <b>")
    follow(page, "#classes >> text=4SI2")
    expect(page.locator("td.total")).to_have_count(4)


def test_a_corrected_layout_is_used_and_remembered(home, desk, page, tmp_path):
    desk("", "--port=0")
    folder = write_class(tmp_path / "room", {"A/101": RIGHT, "A/102": SQUARES, "B/103": RIGHT, "B/104": RIGHT})
    drag(page, folder)
    expect(found(page)).to_have_count(4)
    page.select_option("[name=depth]", "1")
    expect(found(page)).to_have_text(["A", "B"])
    accept(page)
    expect(page.locator("td.total")).to_have_count(2)
    drag(page, folder)
    expect(found(page)).to_have_text(["A", "B"])
    expect(page.locator("[name=class] :checked")).to_contain_text("Add to room")


def test_a_late_scan_joins_its_class_and_never_replaces_a_program(marked, page, tmp_path):
    for stray in "sujet.pdf", "101.pdf":
        drag(page, write(tmp_path / stray, b"%PDF\0"))
        expect(page.locator("#problem")).to_be_visible()
        page.click("#problem button")
    drag(page, write(tmp_path / "105.pdf", b"%PDF\0"))
    accept(page)
    drag(page, write(tmp_path / "Rim Ben Ali/copie.pdf", b"%PDF\0").parent)
    accept(page)
    marks = totals(marked / "marks.csv")
    assert (marks["101"], marks["105"], marks["Rim Ben Ali"]) == ("20", "", "")


def test_a_dropped_results_folder_is_reopened(marked, home, page, tmp_path):
    follow(page, "nav >> text=Classes")
    drag(page, marked)
    expect(page.locator("#saved-in")).to_have_text(str(marked))
    drag(page, shutil.move(marked, tmp_path / "stick") and tmp_path / "stick")
    expect(page.locator(".note")).to_contain_text("were copied to")
    assert totals(home / "stick/marks.csv") == totals(tmp_path / "stick/marks.csv")


def test_a_roster_and_a_worksheet_are_dropped_and_the_filled_one_downloaded(marked, page, tmp_path):
    roster = write(tmp_path / "liste.csv", "id;nom\n101;Rim Zidi\n102;Ali Gharbi\n103;Eya\n104;Sami\n105;Nour\n")
    rows = "Identifier,Full name,Grade,Maximum Grade\nParticipant 101,Rim Zidi,,100\nParticipant 105,Nour,,100\n"
    drag(page, write(tmp_path / "Grades.csv", rows), roster)
    expect(page.locator("#marks")).to_contain_text("Nour (105)")
    filled = download(page, "moodle.csv", tmp_path)
    assert filled.name == "4SI2 - moodle.csv"
    assert filled.read_text("utf-8-sig").splitlines()[1:] == [
        "Participant 101,Rim Zidi,100,100",
        "Participant 105,Nour,,100",
    ]
    assert zipfile.ZipFile(download(page, "sheets.zip", tmp_path)).namelist()[0].startswith("101-rim-zidi-")


def test_marking_again_shows_whose_marks_move_before_they_are_kept(marked, home, page):
    before = totals(marked / "marks.csv")
    write_exam(
        home / "exams/digits", EXAM.replace("points = 10,", "points = 16,", 1).replace("points = 10,", "points = 4,")
    )
    page.reload()
    expect(page.locator(".note")).to_contain_text("The exam has changed")
    page.click("#again")
    expect(page.locator(".moves .name").first).to_have_text("102")
    assert totals(marked / "marks.csv") == before
    follow(page, "#keep")
    assert float(totals(marked / "marks.csv")["102"]) > float(before["102"])


def test_all_the_sheets_print_with_a_name_on_every_page_and_no_note_for_the_teacher(marked, page, tmp_path):
    drag(page, write_class(tmp_path / "late", {"105": RIGHT + "x = 1\n" * 150}) / "105")
    accept(page)
    expect(page.locator("#review")).to_contain_text("judged without it")
    page.add_init_script("print = () => (window.wasPrinted = true)")
    page.goto(page.url + "sheets")
    assert page.evaluate("wasPrinted")
    pages = printed(page)
    names = [[it for it in ("101", "102", "103", "104", "105") if it in text.splitlines()] for text in pages]
    assert names[:6] == [["101"], ["102"], ["103"], ["104"], ["105"], ["105"]]
    assert all("judged without it" not in text for text in pages) and "4SI2" in pages[0]


def test_a_wide_table_with_a_long_name_fits_a_laptop_and_prints_whole(home, desk, page, tmp_path):
    questions = ", ".join(f'{{ id = "Q{n}", points = 2, kind = "manual" }}' for n in range(2, 11))
    exam = (
        EXAM[: EXAM.index("question")] + f'question = [{{ id = "Q1", points = 2, function = "Sum(n)" }}, {questions}]'
    )
    write_exam(home / "exams/digits", exam)
    desk("", "--port=0")
    drag(page, write_class(tmp_path / "room", {LONG_NAME: RIGHT, "x" * 60: BROKEN}))
    accept(page)
    page.set_viewport_size({"width": 1024, "height": 600})
    assert page.locator("#marks .scroll").evaluate("it => it.scrollWidth <= it.clientWidth")
    # A4 less its margins.
    page.set_viewport_size({"width": 688, "height": 600})
    page.emulate_media(media="print")
    assert page.locator("#marks table").evaluate("it => it.getBoundingClientRect().right") <= 688
    assert "".join(LONG_NAME.split()) in "".join("".join(printed(page)).split())
    assert not page.locator(".drop").is_visible()


def test_no_page_is_wider_than_a_phone(marked, page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 740})
    base = page.url
    for path in "classes", "review", "groups", "question?id=Q1", "check", "":
        page.goto(base + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path


@in_french
def test_the_language_follows_the_browser_is_remembered_and_clears_nothing(marked, desk, page, tmp_path):
    report = (marked / "report/index.html").read_bytes()
    assert b'<html lang="fr"' in report
    drag(page, write_class(tmp_path / "room", {"201": RIGHT, "202": RIGHT, "203": RIGHT}))
    expect(page.locator("#choice h2")).to_have_text("3 copies ont été trouvées")
    page.fill("[name=name]", "Terminale")
    page.click("#language")
    expect(page.locator("#choice h2")).to_have_text("3 hand-ins were found")
    expect(page.locator("nav [aria-current]")).to_have_text("Marks")
    expect(page.locator("[name=name]")).to_have_value("Terminale")
    desk("", "--port=0")
    follow(page, "#classes >> text=4SI2")
    expect(page.locator("nav [aria-current]")).to_have_text("Marks")
    assert (marked / "report/index.html").read_bytes() == report


@in_french
def test_a_refusal_is_all_french_and_stays_until_it_is_closed(marked, page, tmp_path):
    refusals = {
        "liste.xlsx": "liste.xlsx est illisible : son contenu est abîmé, ou dans un autre format",
        "copies.zip": "archive copies.zip est abîmée ou protégée. Redemandez-la.",
    }
    problem = page.locator("#problem")
    for name, refusal in refusals.items():
        drag(page, write(tmp_path / name, b"PK\x03\x04"))
        expect(problem).to_contain_text(refusal)
    follow(page, "#language")
    expect(problem).to_contain_text("copies.zip")
    problem.locator("button").click()
    expect(problem).to_be_hidden()


def test_check_names_no_command_to_a_pupil(home, desk, page, tmp_path):
    desk("check", f"--exam={home}/exams/digits", "--python=missing")
    drag(page, write(tmp_path / "Digits.py", RIGHT))
    expect(page.locator("#problem")).to_contain_text("Tell your teacher")
    assert "--" not in page.inner_text("body")
