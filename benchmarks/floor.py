"""The least that marking can cost: every case of every program in one warm interpreter.

There is no isolation, no limit and no comparison. Takes the class's folder and the exam's
`expected.json`, and prints the seconds spent after numpy is loaded.
"""

from __future__ import annotations

import ast
import io
import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy  # noqa: F401


def typed(case: dict[str, Any], inputs: str) -> io.StringIO:
    lines = []
    for name in inputs:
        value = case["given"][name]
        cells = [cell for row in value for cell in row] if name == "G" else [value]
        for at, cell in enumerate(cells):
            for refusal in case["refused"]:
                if (refusal["input"], refusal["leaf"]) == (name, at):
                    lines += refusal["typed"]
            lines.append(cell)
    return io.StringIO("".join(f"{line}\n" for line in lines))


def call(question: str, case: dict[str, Any], program: dict[str, Any]) -> None:
    given = case["given"]
    rows, columns = given["l"], given["c"]
    grid, other = program["matrice"](rows, columns), program["matrice"](rows, columns)
    grid[:rows, :columns] = given["G"]
    if question == "Q2":
        program["remplir"](other, rows, columns)
    elif question == "Q3":
        every = [(i, j) for i in range(rows) for j in range(columns)] if case["sweep"] else None
        for i, j in every or [(given["i"], given["j"])]:
            program["voisins"](grid, rows, columns, i, j)
    elif question == "Q4":
        program["generation"](grid, rows, columns, other)
    else:
        program["afficher"](grid, rows, columns)


def main() -> None:
    by_question = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))["cases"]
    inputs = {"Q2": "G", "Q6": "lcGg"}
    cases = [
        (question, case, typed(case, inputs.get(question, ""))) for question, own in by_question.items() for case in own
    ]
    start = time.perf_counter()
    for path in sorted(Path(sys.argv[1]).glob("*/Vie.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        whole = compile(tree, path, "exec")
        last = max(at for at, it in enumerate(tree.body) if isinstance(it, ast.FunctionDef))
        program: dict[str, Any] = {}
        exec(compile(ast.Module(tree.body[: last + 1], []), path, "exec"), program)
        for question, case, keyboard in cases:
            keyboard.seek(0)
            sys.stdin, sys.stdout = keyboard, io.StringIO()
            with suppress(ValueError):  # letters typed for a number
                if question == "Q6":
                    exec(whole, {})
                else:
                    call(question, case, program)
    print(time.perf_counter() - start, file=sys.__stdout__)


main()
