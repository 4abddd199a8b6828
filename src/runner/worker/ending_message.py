"""How a run ended, which the messages about consoles and those about windows both hold."""

from __future__ import annotations

from typing import Literal, TypedDict


class _Ending(TypedDict):
    kind: Literal["finished", "raised", "out_of_input", "limit", "fault"]


class Ending(_Ending, total=False):
    line: int | None
    exception: str
    message: str
    in_substitute: bool
    bases: list[str]
    limit: Literal["steps", "memory", "output", "file_size", "recursion"]
    endless: bool
