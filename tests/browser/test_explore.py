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
    expect(page.locator("#play")).to_have_accessible_name("Play")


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
    page.click("#add")
    expect(page.locator("#problem")).to_contain_text("200")


def test_a_grid_is_saved_as_a_case_that_the_exam_takes(desk, page, bareme, tmp_path):
    desk("explore")
    page.select_option("#pattern", "toad")
    page.fill("[name=label]", "my-toad")
    with page.expect_download() as started:
        page.click("#download")
    bareme("new", "exam", "--from=life")
    with open(tmp_path / "exam/q6.toml", "ab") as cases:
        cases.write(b"\n" + started.value.path().read_bytes())
    assert "Vivantes : 6" in bareme("check", "exam/reference", "--exam=exam", "--case=my-toad")


def test_a_case_goes_into_a_copy_of_the_built_in_exam_at_a_click(desk, page, bareme, tmp_path):
    desk("explore")
    for pattern in "toad", "blinker":
        page.select_option("#pattern", pattern)
        page.click("#add")
        expect(page.locator("#added")).to_be_visible()
    [exam] = (tmp_path / "Documents/bareme/exams").iterdir()
    for name, count in ("my-grid", 6), ("my-grid-2", 3):
        assert f"Vivantes : {count}" in bareme("check", exam / "reference", f"--exam={exam}", f"--case={name}")
    page.get_by_role("link", name="See the exam").click()
    expect(page.locator('[name="case/Q6/my-grid-2"]')).to_be_checked()


def test_the_rule_and_the_edges_are_the_exams(desk, page, bareme, tmp_path):
    bareme("new", "Documents/bareme/exams/seeds", "--from=life")
    file = tmp_path / "Documents/bareme/exams/seeds/exam.toml"
    text = file.read_text(encoding="utf-8").replace("B3/S23", "B2/S").replace('"bounded"', '"torus"')
    file.write_text(text, encoding="utf-8")
    desk(f"explore?exam={file.parent}")
    expect(page.locator("#rule")).to_have_text("Rule B2/S")
    drag(page, (0, 3), (0, 4))
    assert step(page, 1) == [[1, 3], [1, 4], [9, 3], [9, 4]]


def test_only_a_life_exam_has_explore_in_its_menu(desk, page, bareme):
    bareme("new", "Documents/bareme/exams/vowels")
    for title, count in ("The Game of Life", 1), ("Counting vowels", 0):
        desk("exams")
        page.get_by_role("link", name=title).click()
        expect(page.locator("h1")).to_have_text(title)
        expect(page.locator("nav").get_by_role("link", name="Explore")).to_have_count(count)


def test_a_smaller_grid_keeps_the_cells_that_it_hides(desk, page):
    desk("explore")
    drag(page, (1, 1))
    drag(page, (8, 8))
    for side, population in ("5", "1"), ("10", "2"):
        page.fill("#rows", side)
        page.press("#rows", "Tab")
        expect(page.locator("#population")).to_have_text(population)
    assert page.evaluate(PAINTED, [10, 10]) == [[1, 1], [8, 8]]


def test_the_plane_is_panned_and_zoomed(desk, page):
    desk("explore")
    page.select_option("#edges", "unbounded")
    drag(page, (4, 4))
    page.get_by_text("Move the view", exact=True).click()
    drag(page, (5, 5), (7, 2))
    assert page.evaluate(PAINTED, [10, 10]) == [[6, 1]]
    page.click("#zoom-out")
    assert page.evaluate(PAINTED, [14, 14]) == [[8, 3]]
    page.hover("#board")
    page.mouse.wheel(0, -100)
    expect(page.locator("#rows")).to_have_value("10")
    drag(page, (5, 8), (5, 0))
    expect(page.locator("#outside output")).to_have_text("1")
    page.click("#fit")
    assert page.evaluate(PAINTED, [10, 10]) == [[4, 4]]


def test_cells_are_drawn_by_keyboard(desk, page):
    desk("explore")
    page.focus("#step")
    for key in "Tab", "ArrowDown", "Space", "ArrowRight", "Space", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#cursor")).to_contain_text("Row 1, column 2")
    assert step(page, 1) == [[0, 1], [1, 1], [2, 1]]
