"""Review gets shorter: pupils who are seen, groups, questions marked by hand, and the files of a hand-in."""

import pytest
from playwright.sync_api import expect
from teacher import (
    BROKEN,
    EXAM,
    RENAMED,
    RIGHT,
    SQUARES,
    accept,
    drag,
    follow,
    press,
    totals,
    write,
    write_class,
    write_exam,
)

CLASS = {
    "101": RENAMED,
    "102": SQUARES,
    "103": BROKEN,
    "104": RIGHT.replace("2 * n", "7 + n ** 2"),
    "105": SQUARES,
    "106": RIGHT.replace("2 * n", "str(n) + '!'"),
}
PDF = b"%PDF-1.4\n\xff\0"


@pytest.fixture
def opened(tmp_path, bareme, desk):
    """Marks the class and a scan on an exam, and opens it. Returns what reads the totals from the disk."""

    def start(exam=EXAM):
        write_exam(tmp_path / "exam", exam)
        write(write_class(tmp_path / "class", CLASS) / "107/copie é.pdf", PDF)
        write(tmp_path / "class/102/notes.html", "<script>alert(1)</script>")
        bareme("grade", "class", "--exam=exam", "--out=out")
        desk()
        return lambda: totals(tmp_path / "out/marks.csv")

    return start


def give(page, question, points):
    field = page.locator(f".editor[data-question={question}] [name=points]")
    field.fill(points)
    field.press("Enter")
    page.evaluate("() => saving")


def test_the_count_falls_the_place_is_kept_and_changed_work_comes_back(opened, desk, page, tmp_path):
    opened()
    expect(page.locator("#review dt")).to_have_text(["107", "103", "101"])
    follow(page, "nav >> text=Review")
    follow(page, "#seen")
    give(page, "Q1", "7")
    expect(page.locator(".override").first).to_contain_text("from 9 to 7.")
    press(page, "Enter")
    expect(page.locator("#left")).to_have_text("1")

    desk("review")
    expect(page.locator("h1")).to_have_text("101")
    follow(page, "#seen")
    expect(page.locator("#left")).to_have_text("0")
    drag(page, write_class(tmp_path / "again", {"103": RIGHT}) / "103")
    expect(page.locator("#choice")).to_contain_text("Replaces the earlier work")
    accept(page)
    expect(page.locator("#review dt")).to_have_text(["103"])

    follow(page, "#review a")
    page.click("[name=confirm]")
    expect(page.locator("#left")).to_have_text("0")
    page.reload()
    expect(page.locator(".stale")).to_have_count(0)
    expect(page.locator("#total")).to_have_text("17")


def test_the_arrows_stay_in_the_chosen_list(opened, page):
    opened()
    for start, following in ("#marks >> text=103", "104"), ("#review >> text=103", "101"):
        follow(page, start)
        press(page, "ArrowRight")
        expect(page.locator("h1")).to_have_text(following)
        follow(page, "nav >> text=Marks")


def test_a_group_is_decided_once_with_an_exception_and_undone(opened, page):
    marks = opened()
    before = marks()
    follow(page, "nav >> text=Review")
    follow(page, ".lists >> text=Groups")
    follow(page, "#groups >> text=3 pupils")
    expect(page.locator(".members bdi")).to_have_text(["102", "104", "105"])

    def decide(points):
        page.fill("#decision [name=points]", points)
        page.fill("#decision [name=comment]", "Squared")
        press(page, "Enter")

    decide("5")
    assert marks() == {**before, "102": "15", "104": "15", "105": "15"}
    press(page, "ArrowRight")
    expect(page.locator("h1")).to_have_text("104")
    expect(page.locator(".override")).to_contain_text("Squared")
    give(page, "Q2", "8")
    decide("6,5")
    expect(page.locator("#decided")).to_contain_text("One exception")
    assert marks() == {**before, "102": "16.5", "104": "18", "105": "16.5"}
    follow(page, "#decision [name=undo]")
    assert marks() == {**before, "104": "18"}


def test_a_manual_question_is_marked_down_the_class_by_keyboard(opened, page):
    marks = opened(EXAM.replace('function = "Double(n)"', 'kind = "manual"'))
    follow(page, "text=Mark Q2 by hand (7)")
    page.keyboard.type("0\n2,5")
    page.keyboard.press("Tab")
    page.keyboard.type("Clear\n11\n")
    expect(page.locator("#problem")).to_contain_text("103 · Not saved")
    expect(page.locator("#work h2").first).to_have_text("103")
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    page.keyboard.type("10\n")
    expect(page.locator("[data-by-hand]")).to_have_text("4")
    assert [marks()[it] for it in ("101", "102", "104")] == ["10", "12.5", "20"]
    page.reload()
    expect(page.locator("[data-pupil='103'] [name=points]")).to_be_focused()


def test_every_file_of_a_hand_in_opens_and_none_as_a_page(opened, page):
    opened()
    base = page.url
    for pupil, name, kind, content in [
        ("107", "copie é.pdf", "application/pdf", PDF),
        ("102", "notes.html", "text/plain; charset=utf-8", b"<script>alert(1)</script>"),
    ]:
        page.goto(base)
        follow(page, f"#marks >> text={pupil}")
        answer = page.request.get(base + page.locator(".files a", has_text=name).get_attribute("href"))
        assert (answer.headers["content-type"], answer.body()) == (kind, content)
