"""Where a pupil's paths lead."""

import os

import pytest
from worker.paths import Locator


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("C:\\Bac2026\\NOTES.txt", "notes.txt"),
        ("/Bac2026/trace.txt", "trace.txt"),
        ("../../up.txt", "up.txt"),
        ("absent/new.txt", "new.txt"),
        ("ui\\new.txt", "ui/new.txt"),
        ("D:/projet/Interface.UI", "ui/interface.ui"),
        ("..", "."),
        ("", ""),
    ],
)
def test_a_path_leads_into_the_scratch_folder(tmp_path, monkeypatch, path, found):
    (tmp_path / "ui").mkdir()
    monkeypatch.chdir(tmp_path)
    locator = Locator(os.getcwd(), ())
    locator.start(["notes.txt"], ["ui/interface.ui"])
    assert locator.file(path).replace(os.sep, "/") == found
