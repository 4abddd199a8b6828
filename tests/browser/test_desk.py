"""Marking, reviewing and checking at the desk."""

import json
import shutil
import zipfile

import openpyxl
from playwright.sync_api import expect
from teacher import accept, download


def mark(page, hand_ins):
    page.set_input_files("#files", shutil.make_archive(hand_ins, "zip", hand_ins))
    accept(page)
    expect(page.locator("td.total")).to_have_count(13)


def review(page, pupil):
    page.click(f".sortable >> text={pupil}")
    page.wait_for_url("**/review?*")


def test_an_override_outlives_the_server_and_reaches_the_workbook(desk, page, hand_ins, tmp_path, bareme):
    desk()
    mark(page, hand_ins)
    expect(page.locator("#saved-in")).to_have_text(str(tmp_path / "out"))
    review(page, "104202")
    editor = page.locator("form[data-question=Q3]")
    page.keyboard.press("3")
    page.keyboard.type("4.75")
    page.keyboard.press("Tab")
    page.keyboard.type("=Right <b>method</b>\n")
    expect(page.locator("#total")).to_have_text("19.75")
    expect(editor.locator("output")).to_be_visible()
    page.evaluate("() => saving")

    desk()
    rows = openpyxl.load_workbook(download(page, "marks.xlsx", tmp_path)).worksheets[0].values
    row = next(row for row in rows if row[0] == "104202")
    assert (row[4], row[8]) == (4.75, 19.75) and "=Right <b>method</b>" in row[-1]
    assert len(zipfile.ZipFile(download(page, "sheets.zip", tmp_path)).namelist()) == 13
    assert json.loads(bareme("grade", "class", "--out=out", "--format=json"))["students"][1]["total"] == 19.75

    review(page, "104202")
    editor.locator("[name=undo]").click()
    expect(page.locator("#total")).to_have_text("19.25")


def test_arrows_step_through_the_flagged_pupils(desk, page, hand_ins):
    desk()
    mark(page, hand_ins)
    flagged = page.locator("#review dt").all_inner_texts()
    assert len(flagged) > 1 and flagged[0] == "104213"
    page.click("nav >> text=Review")
    for pupil in flagged:
        expect(page.locator("h1")).to_have_text(pupil)
        page.wait_for_load_state()
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("h1")).to_have_text(flagged[-2])
    expect(page.locator(".doubts")).to_be_visible()


def test_a_folder_is_marked_in_either_language(desk, page, hand_ins):
    desk()
    page.set_input_files("#folder", hand_ins)
    accept(page)
    expect(page.locator("td.total").nth(1)).to_have_text("19.25")
    page.click("#language")
    expect(page.locator("td.total").nth(1)).to_have_text("19,25")
    expect(page.locator("nav [aria-current]")).to_have_text("Notes")


def test_a_damaged_upload_is_explained(desk, page):
    desk()
    page.set_input_files("#files", {"name": "class.zip", "mimeType": "application/zip", "buffer": b"PK\x03\x04"})
    expect(page.locator("#problem")).to_contain_text("class.zip")


def test_a_pupil_steps_through_a_failing_grid(desk, page, hand_ins):
    desk("check")
    page.set_input_files("#files", hand_ins / "104202/Vie.py")
    expect(page.locator("#total")).to_have_text("19.25")
    page.set_input_files("#files", hand_ins / "104204/Vie.py")
    stepper = page.locator(".stepper").first
    stepper.locator("summary").click()
    expect(stepper.locator(".panels:visible .marked")).to_have_count(0)
    stepper.locator("input").press("End")
    expect(stepper.locator("output")).not_to_have_text("0")
    expect(stepper.locator(".panels:visible .marked").first).to_be_visible()
