"""Turns Python values into plain data and back. A program's own classes stay opaque."""

from __future__ import annotations

import math
from collections import Counter, OrderedDict, defaultdict
from itertools import chain
from typing import Any

from . import allowances

_MAX_ITEMS = 20_000
_MAX_DEPTH = 8
_MAX_TEXT = 100_000
# `array([[int] * c] * l)` fills a matrix with a class.
_CLASSES: dict[str, type] = {kind.__name__: kind for kind in (int, float, str, bool, dict, list)}
_PLACEHOLDERS = {kind: {"class": name} for name, kind in _CLASSES.items()}
_INTEGERS, _LISTS, _INTEGERS_OR_CLASSES = {int}, {list}, {int, type}
_DIGITS: dict[object, str] = {int: "i", **{digit: str(digit) for digit in range(10)}}


def is_array(value: object) -> bool:
    numpy = allowances.numpy
    return numpy is not None and type(value) in (numpy.ndarray, numpy.matrix)


def is_integer_matrix(value: Any) -> bool:
    return (
        type(value) is list
        and set(map(type, value)) == _LISTS
        and set(map(type, chain.from_iterable(value))) == _INTEGERS
    )


def encode(value: Any) -> Any:
    room = [_MAX_ITEMS]
    digits = _as_digits(value, room)
    if digits:
        return digits
    if is_integer_matrix(value):  # only its cells count against the bound
        cells = list(chain.from_iterable(value))
        if len(cells) <= _MAX_ITEMS and max(map(abs, set(cells))) < 2**63:
            return list(map(list, value))
    return _encode(value, 0, room)


def _as_digits(rows: Any, room: list[int]) -> dict[str, Any] | None:
    """By far the commonest matrix, as its width and one character for each cell, without a Python loop."""
    if type(rows) is not list or set(map(type, rows)) != _LISTS:
        return None
    width = len(rows[0])
    if not 0 < width * len(rows) <= room[0] or set(map(len, rows)) != {width}:
        return None
    cells = list(chain.from_iterable(rows))
    if not _INTEGERS_OR_CLASSES.issuperset(map(type, cells)):
        return None
    try:
        digits = "".join(map(_DIGITS.__getitem__, cells))
    except KeyError:
        return None
    room[0] -= len(cells)
    return {"digits": [width, digits]}


def _encode(value: Any, depth: int, room: list[int]) -> Any:
    kind = type(value)
    if kind is int:
        return value if -(2**63) <= value < 2**63 else {"big": hex(value)[:_MAX_TEXT]}
    if kind is type:
        return _PLACEHOLDERS.get(value, {"opaque": "type"})
    if value is None or kind is bool:
        return value
    if kind is float:
        return value if math.isfinite(value) else {"opaque": repr(value)}
    if issubclass(kind, str):
        return str.__getitem__(value, slice(_MAX_TEXT))
    numpy = allowances.numpy
    if numpy is not None and issubclass(kind, numpy.generic):
        return _encode(numpy.generic.item(value), depth + 1, room) if depth < _MAX_DEPTH else None
    if kind in (Counter, defaultdict, OrderedDict):
        return _encode(dict(value), depth, room)
    if kind in (list, tuple, dict) or is_array(value):
        room[0] -= len(value) if kind in (list, tuple, dict) else value.size
        if room[0] >= 0 and depth < _MAX_DEPTH:
            return _encode_container(value, depth + 1, room)
    return {"opaque": str(kind.__name__)[:40]}


def _encode_container(value: Any, depth: int, room: list[int]) -> Any:
    kind = type(value)
    if kind is dict:
        return {"dict": [[_encode(part, depth, room) for part in pair] for pair in value.items()]}
    if kind is not list and kind is not tuple:
        rows = value.tolist()
        items = _as_digits(rows, room) or _encode(rows, depth, room)
        return {"array": [value.dtype.str, items]} if value.ndim else items
    if set(map(type, value)) == _INTEGERS and min(value) > -(2**63) and max(value) < 2**63:
        items = list(value)
    else:
        items = [_encode(item, depth, room) for item in value]
    return items if kind is list else {"tuple": items}


def decode(data: Any) -> Any:
    if type(data) is list:
        if is_integer_matrix(data):
            return list(map(list, data))
        return [item if type(item) is int else decode(item) for item in data]
    if type(data) is not dict:
        return data
    ((tag, content),) = data.items()
    if tag == "tuple":
        return tuple(decode(content))
    if tag == "dict":
        return {decode(key): decode(item) for key, item in content}
    if tag == "array":
        return allowances.numpy.array(decode(content[1]), content[0])
    if tag == "big":
        return int(content, 16)
    return _CLASSES.get(content) if tag == "class" else None
