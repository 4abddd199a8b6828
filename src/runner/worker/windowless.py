"""Keeps tkinter and turtle off the teacher's screen. They can be imported, and fail as on a machine without one."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Any, NoReturn


def _refuse(*arguments: Any) -> NoReturn:
    raise sys.modules["_tkinter"].TclError("no window can be opened while a program is marked")


class _Watcher:
    """A finder that finds nothing. Tcl is slow to load, so it is disarmed only once a program asks for it."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "tkinter":
            with suppress(ImportError):
                vars(__import__("_tkinter"))["create"] = _refuse


def install() -> None:
    sys.meta_path.insert(0, _Watcher())
