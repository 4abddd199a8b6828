"""What a teacher does at the desk, and a small exam that is quick to mark."""

import csv

EXAM = """format = 1
title = "Digits"
file = "Digits.py"
points = 20
values.n = { min = 10, max = 999 }
question = [{ id = "Q1", points = 10, function = "Sum(n)" }, { id = "Q2", points = 10, function = "Double(n)" }]
"""
RIGHT = """def Sum(n):
    s = 0
    while n > 0:
        s = s + n % 10
        n = n // 10
    return s

def Double(n):
    return 2 * n
"""
SQUARES = RIGHT.replace("2 * n", "n * n + 7")
RENAMED = RIGHT.replace("Double", "Twice")
BROKEN = RIGHT.replace("while n > 0:", "while n > 0")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def write_exam(folder, text=EXAM):
    write(folder / "reference/Digits.py", RIGHT)
    return write(folder / "exam.toml", text).parent


def write_class(folder, programs):
    """Each program is signed, so that no two are the same work."""
    for pupil, source in programs.items():
        write(folder / pupil / "Digits.py", f"{source}# {folder.name} {pupil}\n")
    return folder


def drag(page, *paths):
    """Drags files or folders from the disk, through the browser's own input events."""
    page.wait_for_load_state()
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 400, "y": 200, "data": data})


def accept(page):
    """Agrees to what the desk proposes for a drop, and waits for the class."""
    with page.expect_navigation():
        page.click("[name=accept]")


def follow(page, selector):
    with page.expect_navigation():
        page.click(selector)


def press(page, key):
    """A key that leads to another page."""
    with page.expect_navigation():
        page.keyboard.press(key)


def download(page, name, folder):
    with page.expect_download() as started:
        page.click(f'a[href="download/{name}"]')
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def totals(path):
    with path.open(encoding="utf-8") as rows:
        return {row["id"]: row["total"] for row in csv.DictReader(rows)}
