"""Says how a run ended, from the exception that ended it."""

from __future__ import annotations

import builtins
import errno
import os
from typing import Container

from .messages import Ending
from .objects import name_of

SUBSTITUTE_FILE = "<substitute>"
# Code that works for the program and that the pupil never wrote.
_GO_BETWEENS = ("adapter.py", "substitute.py", "tables.py", "translation.py")
_STAND_INS = (SUBSTITUTE_FILE, *(os.path.join(os.path.dirname(__file__), name) for name in _GO_BETWEENS))
_MAX_MESSAGE = 300


def ending_of(error: BaseException | None, main_file: str, own_files: Container[str]) -> Ending:
    """The line is always one of `main_file`, which is the file that a sheet shows."""
    if error is None or isinstance(error, SystemExit):
        return {"kind": "finished"}
    line, in_substitute, trace = None, False, error.__traceback__
    while trace is not None:
        file = trace.tb_frame.f_code.co_filename
        if file == main_file:
            line = trace.tb_lineno
        if file in own_files or file in _STAND_INS:
            in_substitute = file in _STAND_INS
        trace = trace.tb_next
    if isinstance(error, MemoryError):
        return {"kind": "limit", "limit": "memory", "line": line}
    if isinstance(error, RecursionError):
        return {"kind": "limit", "limit": "recursion", "line": line}
    if isinstance(error, OSError) and error.errno == errno.EFBIG:
        return {"kind": "limit", "limit": "file_size", "line": line}
    return {
        "kind": "raised",
        "exception": name_of(type(error)),
        "message": _message(error),
        "line": line,
        "in_substitute": in_substitute,
        "bases": _built_in_bases(type(error)),
    }


def _message(error: BaseException) -> str:
    try:
        return str(error)[:_MAX_MESSAGE]
    except BaseException:  # the program's own `__str__`
        return ""


def _built_in_bases(kind: type) -> list[str]:
    """Nearest first, and with `kind` itself if it is built in."""
    bases = [base for base in type.mro(kind) if base is not object]
    return [name_of(base) for base in bases if vars(builtins).get(name_of(base)) is base]
