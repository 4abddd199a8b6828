"""What each part of job.sh must have left, against what Linux makes of the same files."""

import json
import os
import subprocess
import zipfile

from documents import ORDINARY, UNRULY


def marks(report):
    pupils = json.loads(report)["students"]
    return {it["id"]: ([question["points"] for question in it["questions"]], it["diagnoses"]) for it in pupils}


def totals(report):
    return {pupil["id"]: pupil["total"] for pupil in json.loads(report)["students"]}


def same(on_windows, expected):
    assert on_windows == expected, f"\n  Windows:  {on_windows}\n  Expected: {expected}"


def holds(text, *parts):
    assert all(part in text for part in parts), f"{parts} are not all in:\n{text[:2000]}"


class Checks:
    """Each `part_` method raises `AssertionError`, or returns a line on what it saw."""

    def __init__(self, out, documents, linux_binary):
        self.out, self.documents, self.linux_binary = out, documents, linux_binary

    def read(self, name):
        assert (self.out / name).exists(), f"the guest left no {name}"
        return (self.out / name).read_text(encoding="utf-8", errors="replace")

    def printed(self, step):
        assert self.read(f"{step}.status") == "0\n", f"{step} failed: {self.read(f'{step}.err')}"
        return self.read(f"{step}.out")

    def on_linux(self, *arguments):
        command, environment = [self.linux_binary, *arguments], os.environ | {"BAREME_LANG": "en"}
        done = subprocess.run(command, cwd=self.documents, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"on Linux: {done.stderr}"
        return done.stdout

    def same_marks(self, step, *arguments):
        report = self.printed(step)
        same(marks(report), marks(self.on_linux("grade", *arguments, "--format", "json")))
        assert 20 == max(totals(report).values()) > min(totals(report).values()), totals(report)
        return f"as on Linux: {list(totals(report).values())}"

    def part_life(self):
        holds(self.printed("doctor"), r"C:\Program Files\Thonny\python.exe", "Ready to mark.")
        holds(self.read("results.out"), "marks.xlsx", "marking.json")
        return self.same_marks("life", "4ème Info.zip")

    def part_files(self):
        self.printed("draft")
        self.on_linux("new", "Épreuve tirée", "--from", "Corrigé/Concours.py", "--input", "Corrigé/saisie.txt")
        same(self.read("drafted.out"), (self.documents / "Épreuve tirée/exam.toml").read_text(encoding="utf-8"))
        return self.same_marks("files", "Copies du concours", "--exam", "Épreuve tirée")

    def part_window(self):
        return self.same_marks("window", "Copies à fenêtre", "--exam", "Épreuve à fenêtre")

    def part_unruly(self):
        found = totals(self.printed("unruly"))
        assert found.pop("z-right") == 20 and found.keys() == UNRULY.keys() and max(found.values()) < 20, found
        holds(self.read("sheets.out"), *(message for _, message in UNRULY.values()))
        same(self.read("outside.out"), "")
        same((self.read("interrupted.status"), self.read("scratch.out")), ("130\n", ""))
        return f"{len(found)} programs stopped, and Ctrl-C leaves no scratch folder"

    def part_wheel(self):
        self.printed("pip")
        holds(self.printed("wheel"), "Élève", "19,25 / 20")
        return "installed for the user, and bareme.check() gives 19,25 / 20"

    def part_portable(self):
        holds(self.printed("portable-doctor"), r"E:\Clé bareme\python\python.exe", r"python\site-packages\numpy")
        same(totals(self.printed("portable")), dict.fromkeys(ORDINARY, 20))
        return "marks with its own Python and numpy"

    def part_desk(self):
        holds(self.read("page.out"), *ORDINARY)
        with zipfile.ZipFile(self.out / "marks.xlsx") as workbook:
            holds(workbook.read("xl/sharedStrings.xml").decode(), *ORDINARY)
        return "a dropped zip gives a page and a workbook"

    def part_shell(self):
        seen = json.loads(self.printed("shell"))
        holds(seen["quoted"], *ORDINARY)
        holds(seen["wildcard"], *ORDINARY)
        same((seen["error_waits"], seen["success_waits"]), (True, False))
        return "quotes and wildcards are understood, and an error stays on screen"

    def per_pupil(self, kind):
        for count in (1, 5):
            same(list(totals(self.printed(f"{kind}-{count}")).values()), [20] * count)
        return (int(self.read(f"{kind}-5.ms")) - int(self.read(f"{kind}-1.ms"))) / 4

    def part_start(self):
        start, whole = self.per_pupil("start"), self.per_pupil("whole")
        return f"start-up is {start:.0f} of a pupil's {whole:.0f} ms on the guest's clock ({start / whole:.0%})"


PARTS = [name.removeprefix("part_") for name in vars(Checks) if name.startswith("part_")]
