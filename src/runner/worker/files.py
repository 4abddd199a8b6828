"""The text files of a case, in a scratch folder that every run finds clean."""

from __future__ import annotations

import builtins
import os
import re
from contextlib import suppress
from typing import IO, Any

from . import guard

_open = builtins.open
_FOLDERS = re.compile(r"[/\\:]")
_MAX_NOTED = 1000


def _empty(folder: str) -> None:
    for entry in list(os.scandir(folder)):
        with suppress(OSError, RecursionError):
            if entry.is_dir(follow_symlinks=False):
                _empty(entry.path)
                os.rmdir(entry.path)
            else:
                os.remove(entry.path)


class Files:
    def __init__(self, wanted: list[str], limit: int) -> None:
        self._wanted = wanted
        self._limit = limit
        self._supplied: dict[str, str] = {}
        self._opened: list[IO[Any]] = []
        self.written: list[str] = []

    def supply(self, supplied: dict[str, str]) -> None:
        """Starts a run, with these files alone in the folder."""
        self._supplied, self._opened, self.written = supplied, [], []
        if guard.touched:
            _empty(".")
            guard.touched = False
        for name, text in supplied.items():
            with _open(name, "w", encoding="utf-8") as file:
                file.write(text)

    @property
    def are_used(self) -> bool:
        return bool(self._wanted or self._opened)

    def open(self, file: Any, *arguments: Any, **options: Any) -> IO[Any]:
        """Pupils name files as on their own machine: `C:\\Bac2026\\notes.TXT` is `notes.txt`."""
        if isinstance(file, str):
            names = {name.lower(): name for name in [*self._supplied, *self._wanted]}
            file = names.get(_FOLDERS.split(file)[-1].lower(), file)
        opened: IO[Any] = _open(file, *arguments, **options)
        if isinstance(file, str) and opened.writable() and len(self.written) < _MAX_NOTED:
            self.written.append(_FOLDERS.split(file)[-1])
        self._opened = [held for held in self._opened if not held.closed] + [opened]
        return opened

    def collect(self) -> dict[str, str]:
        for opened in self._opened:  # Python would flush them on leaving
            with suppress(OSError, ValueError):
                opened.close()
        found = {}
        for name in self._wanted:
            with suppress(OSError), _open(name, encoding="utf-8", errors="replace") as file:
                found[name] = file.read(self._limit)
        return found
