"""Tests a program from a Python shell such as Thonny's: `import bareme; bareme.check()`."""

from __future__ import annotations

import os
import sys

__all__ = ["check"]


def check(
    file: str | os.PathLike[str] | None = None,
    *,
    exam: str | os.PathLike[str] | None = None,
    lang: str | None = None,
    case: str | None = None,
) -> None:
    """Prints the feedback on `file`: by default the program last run, or else the exam's file in this folder."""
    # Not at the top: `python -m bareme` loads this file while the current folder can still hide Python's modules.
    import subprocess

    from ._binary import environment, find

    options = {"exam": exam, "lang": lang, "case": case}
    command = [find(), "check", *(f"--{name}={os.fspath(value)}" for name, value in options.items() if value)]
    program = file or getattr(sys.modules["__main__"], "__file__", None) or sys.argv[0]
    if file or os.fspath(program).lower().endswith(".py"):
        command += ["--", os.fspath(program)]
        print(os.fspath(program))
    # An editor's shell shows what Python prints, not what a child process writes.
    done = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment(),
        # Under a program without a console, Windows would open one for the length of the check.
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        check=False,
    )
    print(done.stderr, end="", file=sys.stderr)
    print(done.stdout, end="")
