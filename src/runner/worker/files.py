"""The files of a case and of the hand-in, in a scratch folder that every run finds clean."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress
from os import chdir, makedirs, remove, rmdir, scandir
from typing import IO, Any
from weakref import ref

from . import contents, guard
from .messages import FileContent
from .paths import Locator, as_text, last_part

_open = io.open
_MAX_NOTED = 1000
_STANDARD_STREAMS: dict[object, str] = {0: "__stdin__", 1: "__stdout__", 2: "__stderr__"}
_STANDARD_STREAMS.update({"/dev/stdin": "__stdin__", "/dev/stdout": "__stdout__", "/dev/stderr": "__stderr__"})


def _remove_all_but(folder: str, kept: set[str]) -> set[str]:
    """Returns those of `kept`, which are as `guard.folders` writes them, that were there."""
    found = set()
    for entry in list(scandir(folder)):
        with suppress(OSError, RecursionError):
            if entry.is_dir(follow_symlinks=False):
                found |= _remove_all_but(entry.path, kept)
                rmdir(entry.path)
            elif kept and (path := guard.folders([entry.path])[0]) in kept:
                found.add(path)
            else:
                remove(entry.path)
    return found


class Files:
    """One for a worker's life, so that a handed-in file is written again only after a run has changed it."""

    def __init__(self, locator: Locator, handed_in: dict[str, bytes]) -> None:
        self._locator = locator
        self._handed_in = handed_in
        # The handed-in files that are in place, each with its path as the guard writes it.
        self._laid: dict[str, str] = {}
        # Weak, since Python closes and flushes a file that the program lets go of.
        self._opened: list[tuple[ref[IO[Any]], str]] = []
        self.wanted: list[str] = []
        self.written: list[str] = []
        # For a draft: each file that is opened, with its mode and what it held.
        self.openings: list[tuple[str, str, FileContent | None]] | None = None

    def _still_open(self) -> list[tuple[IO[Any], str]]:
        found = []
        for weak, path in self._opened:
            with suppress(ValueError):  # detached from its buffer
                opened = weak()
                if opened is not None and not opened.closed:
                    found.append((opened, path))
        return found

    def supply(self, supplied: dict[str, FileContent]) -> None:
        """Leaves in the folder the case's files, and those of the hand-in that are not the case's to give or read."""
        self.written = []
        if not (self._opened or guard.touched or supplied or self.wanted or self._handed_in):
            return
        writers = [(opened, path) for opened, path in self._still_open() if opened.writable()]
        for opened, _ in writers:
            with suppress(OSError):
                opened.flush()
        of_case = [*supplied, *self.wanted]
        taken = {name.lower() for name in of_case}
        handed_in = [path for path in self._handed_in if last_part(path).lower() not in taken]
        self._locator.start(of_case, handed_in)
        if guard.touched or list(self._laid) != handed_in:
            self._restore(handed_in)
        for name, content in supplied.items():
            contents.write(name, content)
        for opened, path in writers:
            with suppress(OSError):
                self._reopen(opened, path)

    def _restore(self, handed_in: list[str]) -> None:
        root = self._locator.root
        chdir(root)
        intact = {self._laid[path] for path in handed_in if path in self._laid} - guard.touched
        present = _remove_all_but(root, intact)
        self._laid = {path: guard.folders([path])[0] for path in handed_in}
        for path, place in self._laid.items():
            if place not in present:
                with suppress(OSError):
                    makedirs(os.path.dirname(path) or ".", exist_ok=True)
                    with _open(path, "wb") as file:
                        file.write(self._handed_in[path])
        guard.touched.clear()

    def _reopen(self, opened: IO[Any], path: str) -> None:
        """A file that the main program opened, and that a function will write to, is as if just opened."""
        mode = opened.mode.replace("b", "").replace("t", "").replace("x", "w")
        with _open(path, mode + "b", buffering=0) as fresh:
            os.dup2(fresh.fileno(), opened.fileno(), inheritable=False)
        opened.seek(0, os.SEEK_END if "a" in mode else os.SEEK_SET)
        self.written.append(last_part(path))

    def open(self, file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) in (int, str) and file in _STANDARD_STREAMS:
            stream = getattr(sys, _STANDARD_STREAMS[file])
            return stream.buffer if "b" in mode else stream
        path = as_text(file)
        if path is None:
            return _open(file, mode, *arguments, **options)
        path = self._locator.file(path)
        self.note_opening(path, mode)
        opened = _open(path, mode, *arguments, **options)
        if opened.writable() and len(self.written) < _MAX_NOTED:
            self.written.append(last_part(path))
            self._locator.note(path)
        self._opened = [(ref(held), at) for held, at in [*self._still_open(), (opened, os.path.abspath(path))]]
        return opened

    def note_opening(self, path: str, mode: str) -> None:
        if self.openings is not None and len(self.openings) < _MAX_NOTED:
            held = None
            with suppress(OSError):
                held = contents.read(path, 0)
            self.openings.append((last_part(path), mode, held))

    def close_all(self) -> None:
        """Ends a run. Python would flush them on leaving."""
        if self._opened:
            for opened, _ in self._still_open():
                with suppress(OSError, ValueError):
                    opened.close()
            self._opened = []

    def collect(self, limit: int) -> dict[str, FileContent]:
        found = {}
        for name in self.wanted:
            with suppress(OSError):
                found[name] = contents.read(os.path.join(self._locator.root, name), limit)
        return found
