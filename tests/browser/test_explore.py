"""The Game of Life at the desk, as its canvas shows it."""

import re

from playwright.sync_api import expect

PAINTED = """([rows, columns]) => {
  const canvas = document.querySelector("canvas"), size = canvas.width / columns, cells = [];
  for (let row = 0; row < rows; row++) for (let column = 0; column < columns; column++) {
    const pixel = canvas.getContext("2d").getImageData((column + 0.4) * size, (row + 0.4) * size, 1, 1).data;
    if (pixel[3]) cells.push([row, column]);
  }
  return cells;
}"""


def drag(page, *cells):
    box = page.locator("#board").bounding_box()
    size = box["width"] / 10
    for at, (row, column) in enumerate(cells):
        page.mouse.move(box["x"] + (column + 0.5) * size, box["y"] + (row + 0.5) * size)
        if at == 0:
            page.mouse.down()
    page.mouse.up()


def step(page, generation):
    page.click("#step")
    expect(page.locator("#generation")).to_have_text(str(generation))
    return page.evaluate(PAINTED, [10, 10])


def test_a_blinker_is_drawn_and_stepped(desk, page):
    desk("explore")
    drag(page, (4, 3), (4, 4))
    drag(page, (4, 5))
    expect(page.locator("#population")).to_have_text("3")
    assert step(page, 1) == [[3, 4], [4, 4], [5, 4]]
    assert step(page, 2) == [[4, 3], [4, 4], [4, 5]]


def test_the_edges_decide_what_a_blinker_on_the_border_becomes(desk, page):
    desk("explore")
    below = [[0, 4], [1, 4]]
    for edges, shown, population in (
        ("bounded", below, "2"),
        ("torus", [*below, [9, 4]], "3"),
        ("unbounded", below, "3"),
    ):
        page.click("#clear")
        page.select_option("#edges", edges)
        drag(page, (0, 3), (0, 5))
        assert step(page, 1) == shown
        expect(page.locator("#population")).to_have_text(population)


def test_a_structure_plays_and_pauses(desk, page):
    desk("explore")
    page.select_option("#pattern", "gosper-gun")
    expect(page.locator("#population")).to_have_text("36")
    page.click("#play")
    expect(page.locator("#generation")).not_to_have_text(re.compile("^[012]$"))
    page.get_by_role("button", name="Pause").click()
    expect(page.locator("#play")).to_have_text("Play")


def test_the_largest_grid_is_filled_and_stepped(desk, page):
    desk("explore")
    for side in "#rows", "#columns":
        page.fill(side, "999")
        page.press(side, "Tab")
        expect(page.locator(side)).to_have_value("200")
    page.click("#random")
    page.click("#step")
    expect(page.locator("#generation")).to_have_text("1")
    assert 5_000 < int(page.inner_text("#population")) < 20_000
    page.click("#save button")
    expect(page.locator("#problem")).to_contain_text("200")


def test_a_grid_is_saved_as_a_case_that_the_exam_takes(desk, page, bareme, tmp_path):
    desk("explore")
    page.select_option("#pattern", "toad")
    page.fill("[name=label]", "my-toad")
    with page.expect_download() as started:
        page.click("#save button")
    bareme("new", "exam", "--from=life")
    with open(tmp_path / "exam/q6.toml", "ab") as cases:
        cases.write(b"\n" + started.value.path().read_bytes())
    assert "Vivantes : 6" in bareme("check", "exam/reference", "--exam=exam", "--case=my-toad")
