"""No slip of the hand at the desk loses a class, a mark or a change."""

import shutil

import pytest
from conftest import PROJECT
from playwright.sync_api import expect
from teacher import accept, download, drag, totals

SAMPLES = PROJECT / "submissions"


def make_class(folder, *ids):
    """Pupils with the sample program that has 19.25, each signed."""
    for pupil in ids:
        (folder / pupil).mkdir(parents=True)
        source = (SAMPLES / "104202/Vie.py").read_bytes()
        (folder / pupil / "Vie.py").write_bytes(source + f"\n# {pupil}\n".encode())
    return folder


def open_pupil(page, pupil, question="Q3"):
    page.click(f".sortable >> text={pupil}")
    page.wait_for_url("**/review?*")
    return page.locator(f"form[data-question={question}]")


def give(editor, points):
    editor.locator("[name=points]").fill(points)
    editor.locator("[name=points]").press("Enter")


@pytest.fixture
def marks(tmp_path, bareme, desk):
    """Opens a class of two programs and a PDF. Returns what reads its totals from the disk."""
    folder = make_class(tmp_path / "first", "101", "102")
    (folder / "103").mkdir()
    (folder / "103/copie.pdf").write_bytes(b"%PDF")
    bareme("grade", "first", "--out=out")
    desk()
    return lambda: totals(tmp_path / "out/marks.csv")


def test_a_dragged_program_keeps_the_point_for_its_name(desk, page):
    desk("check")
    drag(page, SAMPLES / "104201/Vie.py")
    expect(page.locator("#total")).to_have_text("20")


def test_a_slow_check_does_not_overwrite_a_later_one(desk, page):
    desk("check")
    held = []
    page.route("**/check", lambda route: held.append(route), times=1)
    with page.expect_request("**/check"):
        drag(page, SAMPLES / "104202/Vie.py")
    drag(page, SAMPLES / "104201/Vie.py")
    expect(page.locator("#total")).to_have_text("20")
    held[0].fulfill(body="<b id='total'>19.25</b>")
    page.evaluate("() => fetch('progress').then((answer) => answer.text())")
    assert page.inner_text("#total") == "20"


def test_a_stray_file_changes_nothing(marks, page, tmp_path):
    before = marks()
    (tmp_path / "sujet.docx").write_bytes(b"PK")
    drag(page, tmp_path / "sujet.docx")
    expect(page.locator("#problem")).to_be_visible()
    assert marks() == before and not (tmp_path / "out/earlier").exists()


def test_a_late_pupil_joins_the_class_and_its_overrides_hold(marks, page, tmp_path):
    give(open_pupil(page, "101"), "1")
    page.click("nav >> text=Mark")
    page.wait_for_url("**/class/*/")
    drag(page, make_class(tmp_path / "late", "104") / "104")
    expect(page.locator("[name=class] :checked")).to_contain_text("Add to first")
    accept(page)
    expect(page.locator("td.total")).to_have_count(4)
    assert marks() == {"101": "16", "102": "19.25", "103": "", "104": "19.25"}


def test_a_second_class_keeps_the_first_whose_tab_then_saves_nothing(marks, page, browser, tmp_path):
    before = marks()
    other_tab = browser.new_page()
    other_tab.goto(page.url)
    editor = open_pupil(other_tab, "101")
    drag(page, make_class(tmp_path / "second", "101", "202", "203"))
    expect(page.locator("#choice")).to_contain_text("takes the place of first")
    accept(page)
    expect(page.locator(".note", has_text="are kept in")).to_be_visible()
    assert [totals(path) for path in tmp_path.glob("out/earlier/*/marks.csv")] == [before]

    give(editor, "1")
    expect(other_tab.locator("#problem")).to_contain_text("nothing was done")
    assert marks()["101"] == "19.25"
    other_tab.close()


def test_a_drop_on_a_reopened_class_is_marked_on_its_exam(desk, page, bareme):
    exam = PROJECT / "examples/words"
    bareme("grade", exam / "submissions/longest-first", "--exam", exam, "--out=out")
    desk()
    drag(page, exam / "submissions")
    accept(page)
    expect(page.locator("td.total")).to_have_count(3)
    expect(page.locator("tr", has=page.get_by_role("link", name="right")).locator(".total")).to_have_text("20")


def test_a_tab_saves_into_and_downloads_from_its_own_class(marks, page, browser, bareme, tmp_path):
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    bareme("grade", "second", "--out=other")
    other_tab = browser.new_page()
    other_tab.goto(page.url)
    editor = open_pupil(page, "101")
    other_tab.click("nav >> text=Classes")
    other_tab.fill("#open input", str(tmp_path / "other"))
    other_tab.click("#open button")
    expect(other_tab.locator("h1")).to_contain_text("second")
    other_tab.close()

    give(editor, "1")
    page.click("nav >> text=Mark")
    expect(page.locator("#saved-in")).to_have_text(str(tmp_path / "out"))
    assert marks()["101"] == totals(download(page, "marks.csv", tmp_path))["101"] == "16"
    assert totals(tmp_path / "other/marks.csv")["101"] == "19.25"


def test_a_comma_is_decimal_and_only_typing_changes_points(marks, page):
    points = open_pupil(page, "101").locator("[name=points]")
    points.click()
    page.mouse.wheel(0, 120)
    page.keyboard.press("ArrowDown")
    expect(points).to_have_value("4.25")
    points.fill("2")
    page.keyboard.press("Escape")
    expect(points).to_have_value("4.25")
    page.evaluate("() => saving")
    assert marks()["101"] == "19.25"
    page.keyboard.press("3")
    page.keyboard.type("0,5\n")
    expect(page.locator("#total")).to_have_text("15.5")


def test_next_saves_every_change_first_and_stays_on_a_bad_one(marks, page):
    points = open_pupil(page, "101").locator("[name=points]")
    points.fill("9")
    page.click("#next")
    expect(page.locator("#problem")).to_contain_text("Not saved")
    held = []
    page.route("**/override", lambda route: held.append(route), times=1)
    points.fill("1")
    page.fill("form[data-question=Q4] [name=points]", "2")
    page.click("#next")
    expect(page.locator("h1")).to_have_text("101")
    held[0].continue_()
    expect(page.locator("h1")).to_have_text("102")
    assert marks()["101"] == "13"


def test_unmarked_work_gets_a_typed_zero_and_none_from_a_comment(marks, page):
    editor = open_pupil(page, "103")
    editor.locator("[name=comment]").fill("See me")
    page.keyboard.press("Enter")
    expect(page.locator("#problem")).to_contain_text("Type the points")
    assert marks()["103"] == ""
    give(editor, "0")
    expect(page.locator("#total")).to_have_text("0")
    assert marks()["103"] == "0"


def test_after_a_change_to_the_exam_a_late_pupil_is_not_marked_alone(desk, page, bareme, tmp_path):
    bareme("new", "exam", "--from=life")
    bareme("grade", make_class(tmp_path / "first", "101", "102"), "--exam=exam", "--out=out")
    with (tmp_path / "exam/reference/Vie.py").open("a") as reference:
        reference.write("REVISED = True\n")
    desk()
    drag(page, make_class(tmp_path / "late", "104") / "104")
    page.click("text=Add to the class")
    expect(page.locator("#problem")).to_contain_text("Drop the whole class")
    assert list(totals(tmp_path / "out/marks.csv")) == ["101", "102"]
