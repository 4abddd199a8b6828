"""Saving one change of points at the desk, in a large class: the override and every report that it outdates."""

from __future__ import annotations

import http.client
import itertools
import json
import subprocess
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import classes
from timing import BAREME, Figure, in_units, run

PUPILS = 300


def save(desk: SplitResult, pupil: int) -> None:
    change = {"pupil": str(pupil), "question": "Q3", "points": 2.25, "comment": "Right method."}
    connection = http.client.HTTPConnection(desk.netloc)
    connection.request("POST", desk.path + "override", json.dumps(change), {"Content-Type": "application/json"})
    saved = json.load(connection.getresponse())
    connection.close()
    if saved["points"] != "2.25 / 5" or saved["behind"]:
        raise SystemExit(f"the change was not saved: {saved}")


def figures(work: Path) -> list[Figure]:
    run(BAREME, "grade", classes.write_mixed(work / "class", PUPILS), "--out", work / "results")
    command = [str(BAREME), "desk", str(work / "results"), "--no-open", "--lang=en"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8") as server:
        try:
            assert server.stdout
            desk, pupils = urlsplit(server.stdout.readline().strip()), itertools.count(100_000)
            [cost] = in_units(lambda: save(desk, next(pupils)), rounds=10)
        finally:
            server.kill()
    return [Figure(f"Units for saving one change at the desk, in a class of {PUPILS}", cost, 2)]
