"""The teacher's folder that the guest works in. Its names have spaces and accents on purpose."""

import shutil

from guest import HERE, PROJECT

DOUBLE = """format = 1
title = "Double"
file = "Double.py"
points = 20
values.n = { min = 3, max = 8 }

[[question]]
id = "Q1"
points = 20
function = "Double(n)"
random = 2
"""
# What each does before it answers, and what its sheet must then say.
UNRULY = {
    "loop": ("while True: pass", "This loop does not end"),
    "long-operation": ("sum(range(10**11))", "takes too long"),
    "flood": ("while True: print('x' * 1000)", "prints too much"),
    "recursion": ("Double(n)", "The recursion does not end"),
    "crash": ("import os; os.abort()", "Python itself stopped"),
    "outside": ("open(b'C:/Outside/written', 'w')", "Permission denied"),
    "process": ("import subprocess; subprocess.run(['nothing'])", "subprocess.Popen"),
    "window": ("import tkinter; tkinter.Tk().mainloop()", "no window can be opened"),
}
ORDINARY = {
    "Aïcha": "import numpy, fractions, decimal, random, pickle; assert numpy.linalg.det(numpy.eye(2)) == 1",
    "Béchir": "open('C:\\\\Bac2026\\\\temp.txt', 'w').close(); import shutil; shutil.copy2('temp.txt', 'b.txt')",
    "Chédli": "import sys; assert not sys.flags.hash_randomization",
}
WINDOW_EXAM = PROJECT / "examples/persistence"


def double(first_line):
    return f"def Double(n):\n    {first_line}\n    return 2 * n\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_class(folder, name, sources):
    for pupil, source in sources.items():
        write(folder / pupil / name, source)


def fill(folder):
    folder.mkdir()
    shutil.copy(HERE / "shell.py", folder)
    shutil.make_archive(folder / "4ème Info", "zip", PROJECT / "submissions")
    shutil.copytree(PROJECT / "submissions/104202", folder / "Élève")

    results = PROJECT / "examples/results"
    shutil.copytree(results / "reference", folder / "Corrigé")
    write(folder / "Corrigé/notes.txt", "Aïcha 12 9\nBéchir 4 20\nChédli 10 10\n")
    write(folder / "Corrigé/saisie.txt", "3\n10\n")
    shutil.copytree(results / "submissions", folder / "Copies du concours")
    # The example's own right program rounds a result, which a draft does not allow.
    shutil.copytree(results / "reference", folder / "Copies du concours/unrounded")

    shutil.copytree(WINDOW_EXAM, folder / "Épreuve à fenêtre")
    shutil.copytree(WINDOW_EXAM / "submissions", folder / "Copies à fenêtre")

    for exam, limits in {"Double": "recursion = 2000", "Patient": "cpu_seconds = 600"}.items():
        write(folder / exam / "exam.toml", f"{DOUBLE}\n[limits]\n{limits}\n")
        write(folder / exam / "reference/Double.py", double("pass"))
    write(folder / "Lent.py", double("open('started', 'w').close(); sum(range(10**11))"))
    unruly = {pupil: double(line) for pupil, (line, _) in UNRULY.items()}
    write_class(folder / "Copies indociles", "Double.py", {**unruly, "z-right": double("pass")})
    write_class(folder / "Copies ordinaires", "Double.py", {pupil: double(line) for pupil, line in ORDINARY.items()})
    shutil.make_archive(folder / "Copies ordinaires", "zip", folder / "Copies ordinaires")

    right = (PROJECT / "tests/programs/Vie.py").read_text(encoding="utf-8")
    for count in (1, 5):
        for name, source in {"Vie": right, "Double": double("pass")}.items():
            sources = {f"p{at}": f"import numpy\n{source}own = {at}\n" for at in range(count)}
            write_class(folder / f"{name} {count}", f"{name}.py", sources)
