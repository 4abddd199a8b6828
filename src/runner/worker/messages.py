"""The messages of `protocol.rs`, which says what each field means.

bareme sends every key, and the worker reads them by subscript, so a missing one is an error. An
answer may leave out only the keys of a `total=False` class, which are then empty.
"""

from __future__ import annotations

from typing import Any, Dict, Literal, TypedDict, Union

from .ending_message import Ending as Ending
from .qt_messages import Report, Scenario

# A value as `values.encode` writes it.
Encoded = Any
Retype = Literal["text", "number"]
# A text, `{"records": [...]}` or `{"pickle": "..."}`.
FileContent = Union[str, Dict[str, Any]]


class Limits(TypedDict):
    memory_mb: int
    output_kb: int
    file_kb: int
    recursion: int


class Start(TypedDict):
    path: list[str]
    scratch: str
    numpy: bool
    qt: bool
    fork: bool
    readable: list[str]
    limits: Limits
    filter: str


class Setup(TypedDict):
    token: int
    scratch: str
    on_trial: bool


class Enforced(TypedDict):
    landlock: bool
    seccomp: bool
    memory: bool
    file_size: bool


class Layout(TypedDict):
    container: Literal["list", "array", "text", "dict", "own"]
    flat: bool
    dtype: str
    extents: list[Literal["empty"] | dict[Literal["fit", "fixed"], int]]
    base: int
    cells: list[tuple[Encoded, Encoded]]
    inside: Encoded
    outside: Encoded
    unset: Encoded | None


class Table(TypedDict):
    size: list[str]
    layout: Layout


class Argument(TypedDict, total=False):
    """One or the other."""

    role: str
    literal: Encoded


class PassedFile(TypedDict):
    name: str
    mode: str | None


class Binding(TypedDict):
    name: str
    arguments: list[Argument]
    globals: dict[str, str]
    filled: list[str]
    fresh: list[str]
    indices: dict[str, int]
    tables: dict[str, Table]
    retyped: dict[str, Retype]
    files: dict[str, PassedFile]


class Substitute(TypedDict):
    pupil: Binding
    reference: Binding
    source: str
    returns_table: bool
    copies_into: str | None
    result_as: Retype | None
    sentences: list[str | None]


class Sweep(TypedDict):
    roles: list[str]
    points: list[list[int]]


class _Run(TypedDict):
    stdin: list[str]
    spare: int
    values: dict[str, Encoded]
    files: dict[str, FileContent]
    stage: list[str] | None
    sweep: Sweep | None


class Run(_Run, total=False):
    window: Scenario
    chance: int


class LoadRequest(TypedDict):
    kind: Literal["load"]
    token: int
    source: str
    modules: dict[str, str]
    # One character for each byte.
    files: dict[str, str]


class SliceRequest(TypedDict):
    kind: Literal["slice"]
    token: int
    function: str
    asked: list[str]


class MutateRequest(TypedDict):
    kind: Literal["mutate"]
    token: int
    omissions: bool


class Runs(TypedDict):
    token: int
    call: Binding | None
    asked: list[str]
    substitutes: list[Substitute]
    watch: dict[str, int]
    watch_text: bool
    watch_files: bool
    transcript: bool
    collect: list[str]
    steps: int
    runs: list[Run]


class RunRequest(Runs):
    kind: Literal["run"]
    grouped: bool


class SyntaxRequest(TypedDict):
    kind: Literal["syntax"]
    token: int
    line: int


class Raised(TypedDict):
    exception: str
    message: str
    line: int


class Code(TypedDict):
    token: int
    functions: list[str]
    main: bool


class PenRequest(Code):
    kind: Literal["pen"]
    faults: list[Raised]


class CatalogueRequest(Code):
    kind: Literal["catalogue"]


class CoverRequest(Runs, Code):
    kind: Literal["cover"]


class TryRequest(Runs):
    kind: Literal["try"]
    edits: list[tuple[int, int, str]]


EditRequest = Union[SyntaxRequest, PenRequest, CatalogueRequest, CoverRequest, TryRequest]
Request = Union[LoadRequest, SliceRequest, MutateRequest, RunRequest, EditRequest]


class Snapshot(TypedDict):
    arguments: list[Encoded]
    globals: dict[str, Encoded]


class _Call(TypedDict):
    before: Snapshot
    first_line: int


class Call(_Call, total=False):
    """The rest is known once the call has returned."""

    after: Snapshot
    returned: Encoded
    lines_read: int
    written: list[str]
    passed_files: list[tuple[int, PassedFile]]
    found: dict[str, FileContent | None]


class Watched(TypedDict):
    count: int
    same_table: bool
    shared_rows: bool
    calls: list[Call]


class _Outcome(TypedDict):
    ending: Ending


class Outcome(_Outcome, total=False):
    printed: str
    earlier: list[tuple[int, str]]
    taken: int
    spare_taken: int
    ran_dry: bool
    steps: int
    stuck: bool
    set_up_limit: Ending
    returned: Encoded
    returned_table: Encoded
    after: dict[str, Encoded]
    unchanged: list[str]
    globals: dict[str, Encoded]
    files: dict[str, FileContent]
    written: list[str]
    watched: dict[str, Watched]
    dialogue: list[tuple[str, str | None]]
    compared_text: bool
    missing_modules: dict[str, bool]
    window: Report


class Block(TypedDict):
    calls: list[str]
    names: dict[str, int]
    constructs: dict[str, int]
    functions: dict[str, int]


class Function(TypedDict):
    name: str
    parameters: list[str]
    required: int
    globals: list[str]
    needs_staging: bool
    block: Block


class SyntaxFault(TypedDict):
    line: int
    message: str
    function: str | None
    needs_python: str | None


class Outline(TypedDict):
    has_code: bool
    functions: list[Function]
    undefined: dict[str, list[str | None]]
    main: Block
    errors: list[SyntaxFault]
