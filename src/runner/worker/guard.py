"""An audit hook that refuses processes, sockets and files outside the scratch folder.

It stops accidents on systems whose kernel does not. A determined program gets round it.
"""

from __future__ import annotations

import os
import sys
from functools import lru_cache
from typing import Any, Iterable

from . import windowless

_REFUSED = [
    "os.system",
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.kill",
    "os.killpg",
    "os.link",
    "os.symlink",
    "subprocess.Popen",
    "_winapi.CreateProcess",
    "_winapi.CreateJunction",
    "socket.__new__",
    "socket.getaddrinfo",
    "socket.gethostbyname",
    "webbrowser.open",
    "winreg.OpenKey",
    "winreg.CreateKey",
    "_thread.start_new_thread",
    "_thread.start_joinable_thread",
]
# Events that change files, with how many of their first arguments are paths.
_CHANGES = {
    "os.chdir": 1,
    "os.chmod": 1,
    "os.chown": 1,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.truncate": 1,
    "os.utime": 1,
    "shutil.rmtree": 1,
}
_LISTINGS = ("os.listdir", "os.scandir")
_WATCHED = frozenset([*_REFUSED, *_CHANGES, *_LISTINGS, "open"])
_WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# What may have changed in the scratch folder, as `folders` writes it.
touched: set[str] = set()


@lru_cache(maxsize=256)
def _folder(path: str, current: str) -> str:
    """`current` is the folder that `abspath` starts from, and so a part of what is remembered."""
    return os.path.join(os.path.normcase(os.path.abspath(path)), "")


def folders(paths: Iterable[str]) -> tuple[str, ...]:
    return tuple([_folder(path, "" if os.path.isabs(path) else os.getcwd()) for path in paths])


def install(scratch: str, python_folders: tuple[str, ...]) -> None:
    """`python_folders` comes from `folders`."""
    writable = folders([scratch, os.getcwd(), os.devnull])
    readable = writable + python_folders

    def require(path: Any, allowed: tuple[str, ...]) -> None:
        if isinstance(path, int):
            return
        name = os.fsdecode(path or ".")
        if not folders([name])[0].startswith(allowed):
            raise PermissionError(13, "Permission denied", name)

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _WATCHED:
            return
        if event in _REFUSED:
            raise PermissionError(1, "Operation not permitted", event)
        if event in _LISTINGS or (event == "open" and not arguments[2] & _WRITE_FLAGS):
            require(arguments[0], readable)
            return
        for path in arguments[: _CHANGES.get(event, 1)]:
            require(path, writable)
            touched.update(folders(["." if isinstance(path, int) else os.fsdecode(path)]))

    windowless.install()
    sys.addaudithook(hook)
