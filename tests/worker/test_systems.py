"""What only Windows or macOS would do, imitated. Each test changes its Python for good, so it has its own."""

import subprocess
import sys
from pathlib import Path

RUNNER = Path(__file__).parents[2] / "src" / "runner"


def printed(folder, code):
    setup = f"import os, sys, types\nsys.path.insert(0, {str(RUNNER)!r})\nfrom worker import guard, paths\n"
    done = subprocess.run([sys.executable, "-B", "-c", setup + code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_copies_do_not_go_round_open(tmp_path):
    code = """
sys.modules["_winapi"] = types.SimpleNamespace(CopyFile2=print)
sys.builtin_module_names += ("_winapi",)
paths.install()
print(hasattr(sys.modules["_winapi"], "CopyFile2"))
"""
    assert printed(tmp_path, code) == "False\n"


def test_tkinter_and_turtle_are_imported_and_open_no_window(tmp_path):
    code = """
guard.install(os.getcwd(), guard.folders(sys.path))
import turtle, tkinter
for opens in (tkinter.Tk, turtle.Turtle):
    try:
        opens()
    except tkinter.TclError as error:
        print(error)
"""
    assert printed(tmp_path, code) == "no window can be opened while a program is marked\n" * 2
