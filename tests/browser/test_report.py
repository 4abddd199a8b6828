"""The output folder, opened as a teacher would: the pages from their files, the workbook in LibreOffice."""

import csv
import io
import json
import subprocess

import pypdf
import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)></pre></li><script>throw 1</script>"


@pytest.fixture
def out(bareme, hand_ins, tmp_path):
    bareme("grade", "class", "--out=out")
    return tmp_path / "out"


def test_the_class_page_sorts_and_leads_to_a_sheet(page, out):
    page.goto((out / "report/index.html").as_uri())
    assert sum(int(count or 0) for count in page.locator(".histogram b").all_inner_texts()) == 12
    expect(page.locator("#review")).to_contain_text("104213")
    expect(page.locator(".success h3")).to_have_count(6)
    page.get_by_role("button", name="Total").click()
    ascending = page.locator("td.total").all_inner_texts()
    assert ascending[:3] == ["\N{EN DASH}", "6", "18"] and ascending[1:] == sorted(ascending[1:], key=float)
    page.get_by_role("button", name="Total").click()
    assert page.locator("td.total").all_inner_texts() == ascending[::-1]

    page.click(".sortable >> text=104204")
    expect(page.locator("#total")).to_have_text("18.25")
    panels = page.locator(".failure > .panels").first.locator("figure")
    boxes = [panel.bounding_box() for panel in panels.all()]
    assert len(boxes) == 3 and len({box["y"] for box in boxes}) == 1
    assert page.content().count("1042") == page.content().count("104204")


@pytest.mark.parametrize("width", [360, 1280])
def test_no_page_is_wider_than_the_screen(page, out, width):
    page.set_viewport_size({"width": width, "height": 740})
    pages = list((out / "report").rglob("*.html"))
    assert len(pages) == 14
    for path in pages:
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= width, path


def test_a_sheet_prints_whole_on_a4(page, out, hand_ins):
    page.goto(next(out.glob("report/pupils/104202*")).as_uri())
    sheets = pypdf.PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert len(sheets) <= 2 and abs(sheets[0].mediabox.width - 595) < 2
    printed = "".join("".join(sheet.extract_text() for sheet in sheets).split())
    last_line = (hand_ins / "104202/Vie.py").read_text(encoding="utf-8").strip().splitlines()[-1]
    assert "19.25" in printed and "".join(last_line.split()) in printed


def test_markup_in_a_program_stays_text(page, bareme, hand_ins, tmp_path):
    (hand_ins / "104213/Vie.py").write_text(f"def Afficher(G, l, c):\n    print('{MARKUP}')\nraise OSError('{MARKUP}')")
    bareme("grade", "class", "--out=out")
    page.goto(next(tmp_path.glob("out/report/pupils/104213*")).as_uri())
    for place in ".source", ".failure pre", ".problem":
        expect(page.locator(place, has_text=MARKUP).first).to_be_visible()
    expect(page.locator("img")).to_have_count(0)


def test_libreoffice_reads_the_totals(out, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    convert = ["--headless", "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true", out / "marks.xlsx"]
    subprocess.run(["soffice", profile, *convert], cwd=tmp_path, check=True)
    # Text is quoted and numbers are not, so this reader keeps their types.
    with open(tmp_path / "marks.csv", encoding="utf-8") as converted:
        rows = list(csv.reader(converted, quoting=csv.QUOTE_NONNUMERIC))[1:]
    pupils = json.loads((out / "results.json").read_bytes())["students"]
    assert [(row[0], row[8]) for row in rows] == [(it["id"], it["total"]) for it in pupils[:12]] + [("104213", "")]
    assert all(sum(row[2:8]) == row[8] for row in rows[:12])
