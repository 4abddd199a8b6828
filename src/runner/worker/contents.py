"""Writes and reads what a file holds: a text, or records that were pickled one after the other."""

from __future__ import annotations

import io
from functools import lru_cache
from typing import Any

from . import objects
from .messages import FileContent
from .values import MAX_ITEMS, decode, encode

_open = io.open
_PICKLE_START = b"\x80"
# What a pickle may name, by package. All of it only builds data.
_DATA = {
    "builtins": {"int", "float", "str", "bool", "dict", "list", "set", "frozenset", "complex", "bytearray", "range"},
    "collections": {"OrderedDict", "deque"},
    "datetime": {"date", "time", "datetime", "timedelta"},
    "decimal": {"Decimal"},
    "fractions": {"Fraction"},
    "numpy": {"dtype", "ndarray", "scalar", "_reconstruct", "_frombuffer"},
}


def write(path: str, content: FileContent) -> None:
    if isinstance(content, str):
        with _open(path, "w", encoding="utf-8") as text:
            text.write(content)
        return
    with _open(path, "wb") as file:
        if "pickle" in content:
            file.write(content["pickle"].encode("latin-1"))
            return
        import pickle  # late, like `random`: few exams need it

        for record in content["records"]:
            pickle.dump(decode(record), file)


def read(path: str, limit: int) -> FileContent:
    """`limit` is in characters, for a text."""
    with _open(path, "rb") as file:
        if file.peek(1).startswith(_PICKLE_START):
            return {"records": _records(file)}
        return io.TextIOWrapper(file, encoding="utf-8", errors="replace").read(limit)


@lru_cache(maxsize=None)
def _unpickler() -> Any:
    import pickle

    class DataOnly(pickle.Unpickler):
        def find_class(self, module: str, name: str) -> Any:
            """Anything that is not data, such as a class of the program's, becomes a class without code."""
            if name in _DATA.get(module.partition(".")[0], ()):
                return super().find_class(module, name)
            return type(name, (), {"__module__": "__main__"})

    return DataOnly


def _records(file: Any) -> list[Any]:
    """What cannot be read ends the list with an item that equals nothing."""
    records: list[Any] = []
    ending = []
    try:
        while file.peek(1) and len(records) <= MAX_ITEMS:
            records.append(_unpickler()(file).load())
    except Exception as error:
        ending = [{"opaque": objects.name_of(type(error))}]
    encoded = encode(records)
    return (encoded if type(encoded) is list else [encoded]) + ending
