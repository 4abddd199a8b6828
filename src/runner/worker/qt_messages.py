"""The messages about windows. `runner/window.rs` is the other side."""

from __future__ import annotations

from typing import Literal, TypedDict

from .ending_message import Ending

Kind = Literal["label", "field", "combo", "radio", "check", "button", "list", "table", "frame"]
Source = Literal["program", "other_file", "not_loaded", "improvised"]


class Entry(TypedDict):
    widget: int
    text: str


class Press(TypedDict, total=False):
    """One or the other."""

    button: int
    call: str


class Step(TypedDict):
    entries: list[Entry]
    press: Press


class Scenario(TypedDict):
    steps: list[Step]
    picture: bool


class Content(TypedDict, total=False):
    text: str
    rows: list[list[str]]


class Widget(TypedDict):
    kind: Kind
    name: str
    text: str
    options: list[str]
    place: tuple[int, int, int, int]
    group: int
    is_editable: bool
    is_connected: bool
    is_read: bool
    is_written: bool


class StartError(TypedDict):
    ending: Ending
    statement: int


class StartUp(TypedDict):
    source: Source
    file_asked: str | None
    has_application: bool
    is_shown: bool
    runs: bool
    errors: list[StartError]


class Report(TypedDict, total=False):
    start: StartUp
    widgets: list[Widget]
    before: list[Content]
    after: list[Content]
    boxes: list[str]
    written: list[str]
    is_prevented: bool
    swallowed: Ending
    picture: str
