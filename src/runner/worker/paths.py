"""Pupils name files as on their own machine. Here all such paths lead into the scratch folder."""

from __future__ import annotations

import os
import re
import sys
from functools import partial
from typing import Any, Callable, Iterable

from . import guard

_SEPARATORS = re.compile(r"[/\\:]")
_DRIVE = re.compile(r"[A-Za-z]:|[/\\]")
_stat = os.stat


def last_part(path: str) -> str:
    return _SEPARATORS.split(path)[-1]


def _exists(path: str) -> bool:
    try:
        _stat(path)
    except (OSError, ValueError):
        return False
    return True


class Locator:
    def __init__(self, root: str, python_folders: tuple[str, ...]) -> None:
        self.root = root
        self._inside = guard.folders([root])
        self._left_alone = python_folders + guard.folders([os.devnull])
        self.start([], [])

    def start(self, of_case: Iterable[str], handed_in: Iterable[str]) -> None:
        """Starts a run. Letter case does not count in these names, as on Windows."""
        self._of_case = {name.lower(): name for name in of_case}
        self._others = {last_part(path).lower(): path for path in handed_in}

    def note(self, path: str) -> None:
        """A file that the program has made."""
        self._others.setdefault(last_part(path).lower(), os.path.abspath(path))

    def _from_root(self, name: str) -> str:
        """Relative where it can be, since the path shows in error messages."""
        return name if os.getcwd() == self.root else os.path.join(self.root, name)

    def _within(self, path: str) -> str | None:
        """`path` as this system writes it, unless it leads out of the scratch folder."""
        if guard.folders([path])[0].startswith(self._inside) and (os.path.isabs(path) or not _DRIVE.match(path)):
            return path.replace("\\", os.sep)
        return None

    def _is_pythons(self, path: str) -> bool:
        return os.path.isabs(path) and guard.folders([path])[0].startswith(self._left_alone)

    def file(self, path: str) -> str:
        """`C:\\Bac2026\\notes.TXT` is `notes.txt`, and so is a path through any folder that is not here."""
        if self._is_pythons(path):
            return path
        name = last_part(path)
        if name.lower() in self._of_case:
            return self._from_root(self._of_case[name.lower()])
        here = self._within(path)
        if here is not None and _exists(here):
            return here
        other = self._others.get(name.lower())
        folder = None if here is None else os.path.dirname(here.rstrip(os.sep))
        is_reachable = folder is not None and _exists(folder or ".")
        if other is not None and (not is_reachable or last_part(other) != name):
            return self._from_root(other)
        if here is not None and is_reachable:
            return here
        return self._from_root(name if name.strip(".") else ".") if path else path

    def folder(self, path: str) -> str:
        if self._is_pythons(path):
            return path
        here = self._within(path)
        return self.root if here is None else here


# Set in a worker, once it has a folder.
locator: Locator | None = None


def as_text(path: object) -> str | None:
    """`None` for a descriptor or for bytes, which are left as they are."""
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    return text if isinstance(text, str) else None


def _on_files(count: int, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    """Calls `function`, whose first `count` arguments are paths."""
    if locator is not None and options.get("dir_fd") is None:
        texts = map(as_text, arguments[:count])
        located = [given if text is None else locator.file(text) for given, text in zip(arguments, texts)]
        arguments = (*located, *arguments[count:])
    return function(*arguments, **options)


def _on_folder(function: Callable[..., Any], /, path: Any = ".", *arguments: Any, **options: Any) -> Any:
    text = as_text(path)
    if locator is None or text is None:
        return function(path, *arguments, **options)
    folder = locator.folder(text)
    # The pupil's folder, wherever it was, is the scratch folder: it is there already, and stays.
    if folder == locator.root and function.__name__ in ("mkdir", "makedirs", "rmdir"):
        return None
    return function(folder, *arguments, **options)


def _on_metadata(function: Callable[..., Any], /, path: Any, *arguments: Any, **options: Any) -> Any:
    """`shutil.copy` sets a file's mode and times, which the kernel refuses to a worker. They do not count."""
    if locator is None or as_text(path) is None:
        return function(path, *arguments, **options)
    return [] if function.__name__ == "listxattr" else None


def install() -> None:
    """Before anything imports `pathlib`, which keeps these functions. A `partial` does not become its method."""
    of_files = {"stat": 1, "lstat": 1, "access": 1, "remove": 1, "unlink": 1, "rename": 2, "replace": 2}
    for name, count in of_files.items():
        setattr(os, name, partial(_on_files, count, getattr(os, name)))
    if os.name == "nt":  # elsewhere these go through `os.stat`
        for name in ("exists", "isfile", "isdir"):
            setattr(os.path, name, partial(_on_files, 1, getattr(os.path, name)))
    if "_winapi" in sys.builtin_module_names:
        # From Python 3.12 `shutil.copy2` prefers it to `open`, and it would go round this module and the guard.
        vars(__import__("_winapi")).pop("CopyFile2", None)
    for name in ("chdir", "listdir", "scandir", "mkdir", "makedirs", "rmdir"):
        setattr(os, name, partial(_on_folder, getattr(os, name)))
    for name in ("chmod", "utime", "listxattr"):
        if hasattr(os, name):
            setattr(os, name, partial(_on_metadata, getattr(os, name)))
