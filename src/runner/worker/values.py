"""Turns Python values into plain data and back, without running any of a program's code."""

from __future__ import annotations

import math
from collections import OrderedDict, deque
from itertools import chain, islice
from typing import Any, Iterable, NamedTuple

from . import allowances, objects

MAX_ITEMS = 20_000
# In JSON brackets, of which bareme reads 128 with the message around: a linked list of 27 nodes fits.
_MAX_NESTING = 112
_MAX_TEXT = 100_000
_WORD = 2**63
# `array([[int] * c] * l)` fills a matrix with a class.
_CLASSES: dict[str, type] = {kind.__name__: kind for kind in (int, float, str, bool, dict, list)}
_INTEGERS: set[type] = {int}
_LISTS = {list}
# What can be gone through without being used up.
_VIEWS: tuple[type, ...] = (range, deque, type({}.keys()), type({}.values()), type({}.items()))
_COLLECTIONS = (list, tuple, dict, set, frozenset, *_VIEWS)


class Drained(NamedTuple):
    """What an iterator gave."""

    kind: str
    items: list[Any]


def is_array(value: object) -> bool:
    numpy = allowances.numpy
    return numpy is not None and (type(value) is numpy.ndarray or type(value) is numpy.matrix)


def is_integer_matrix(value: Any) -> bool:
    return (
        type(value) is list
        and set(map(type, value)) == _LISTS
        and set(map(type, chain.from_iterable(value))) == _INTEGERS
    )


def drain(value: Any) -> Any:
    """`value`, with a generator or the like replaced by its items, also in a returned pair or list.

    This does run the program's code, so it is called while the run's budget counts.
    """
    kind = type(value)
    if kind is int or value is None or kind is bool or kind is str:
        return value
    if objects.is_iterator(kind):
        return Drained(objects.name_of(kind), [drain(item) for item in islice(value, MAX_ITEMS + 1)])
    if (kind is tuple or kind is list) and any(map(objects.is_iterator, set(map(type, value)))):
        return kind(drain(item) if objects.is_iterator(type(item)) else item for item in value)
    return value


def encode(value: Any) -> Any:
    """What is too large or too deep to send is `opaque`, which equals nothing."""
    if type(value) is int and -_WORD <= value < _WORD:
        return value
    if is_integer_matrix(value):  # only its cells count against the bound
        cells = list(chain.from_iterable(value))
        if len(cells) <= MAX_ITEMS and max(map(abs, set(cells))) < _WORD:
            return list(map(list, value))
    return _Encoder().encode(value, 0)


def _opaque(kind: type) -> dict[str, str]:
    return {"opaque": objects.name_of(kind)}


def _set_order(item: Any) -> tuple[bool, Any]:
    """Numbers by value, then the rest by its encoding: a set's own order depends on its history."""
    is_number = type(item) in (int, float, bool)
    return not is_number, item if is_number else repr(item)


class _Encoder:
    """Encodes one value. A subclass of a built-in type, such as a named tuple, is read as that type."""

    def __init__(self) -> None:
        self._room = MAX_ITEMS
        # The objects that hold the one being encoded, outermost first.
        self._holders: list[int] = []

    def encode(self, value: Any, nesting: int) -> Any:
        kind: Any = type(value)
        if kind is int:
            return value if -_WORD <= value < _WORD else {"big": hex(value)[:_MAX_TEXT]}
        if value is None or kind is bool:
            return value
        if kind is float:
            return value if math.isfinite(value) else {"special": repr(value)}
        if issubclass(kind, str):
            return str.__getitem__(value, slice(_MAX_TEXT))
        if kind is type:
            return {"class": value.__name__} if value in _CLASSES.values() else _opaque(kind)
        if nesting >= _MAX_NESTING or self._room < 0:
            return _opaque(kind)
        if kind is Drained:
            return self._iterator(value.kind, value.items, nesting)
        for base in _COLLECTIONS:
            if issubclass(kind, base):
                return self._collection(value, base, nesting)
        if is_array(value):
            return self._array(value, nesting)
        numpy = allowances.numpy
        if numpy is not None and issubclass(kind, numpy.generic):
            return self.encode(numpy.generic.item(value), nesting + 1)
        if issubclass(kind, (int, float)):
            return self.encode(int.__int__(value) if issubclass(kind, int) else float.__float__(value), nesting)
        return self._object(value, nesting)

    def _has_room_for(self, count: int) -> bool:
        self._room -= count
        return self._room >= 0

    def _each(self, items: list[Any], nesting: int) -> list[Any]:
        kinds, numpy = set(map(type, items)), allowances.numpy
        if numpy is not None and numpy.int64 in kinds and kinds <= {int, numpy.int64}:
            items, kinds = list(map(int, items)), _INTEGERS
        if kinds == _INTEGERS and min(items) >= -_WORD and max(items) < _WORD:
            return items
        if kinds <= {int, type}:  # a row that is partly filled
            return list(map({item: self.encode(item, nesting) for item in set(items)}.get, items))
        return [self.encode(item, nesting) for item in items]

    def _pairs(self, pairs: Iterable[Any], nesting: int) -> list[list[Any]]:
        return [[self.encode(key, nesting), self.encode(item, nesting)] for key, item in pairs]

    def _iterator(self, name: str, items: list[Any], nesting: int) -> Any:
        if not self._has_room_for(len(items)):
            return {"opaque": name}
        return {"iterator": [name, self._each(items, nesting + 3)]}

    def _collection(self, value: Any, base: Any, nesting: int) -> Any:
        if base is dict:
            base = OrderedDict if issubclass(type(value), OrderedDict) else dict
            pairs = base.items(value)
            return {"dict": self._pairs(pairs, nesting + 3)} if self._has_room_for(len(pairs)) else _opaque(dict)
        items = list(islice(base.__iter__(value), self._room + 1))
        if base in _VIEWS:
            return self._iterator(base.__name__, items, nesting)
        if not self._has_room_for(len(items)):
            return _opaque(base)
        if base is list:
            return self._each(items, nesting + 1)
        encoded = self._each(items, nesting + 2)
        return {"tuple": encoded} if base is tuple else {"set": sorted(encoded, key=_set_order)}

    def _array(self, array: Any, nesting: int) -> Any:
        if array.size > self._room:
            return _opaque(type(array))
        items = self.encode(array.tolist(), nesting + 2)
        return {"array": [array.dtype.str, items]} if array.ndim else items

    def _object(self, value: Any, nesting: int) -> Any:
        if id(value) in self._holders:  # the `previous` of a doubly linked list
            up = len(self._holders) - self._holders.index(id(value))
            return {"object": [objects.CYCLE, [["up", up]]]}
        fields = objects.fields_of(value)
        if fields is None or not self._has_room_for(len(fields) + 1):
            return _opaque(type(value))
        self._holders.append(id(value))
        encoded = self._pairs(fields, nesting + 4)
        self._holders.pop()
        return {"object": [objects.name_of(type(value)), encoded]}


def decode(data: Any, holders: tuple[Any, ...] = ()) -> Any:
    """A new value each time. `holders` are the objects being rebuilt around this one."""
    if type(data) is list:
        if is_integer_matrix(data):
            return list(map(list, data))
        return [item if type(item) is int else decode(item, holders) for item in data]
    if type(data) is not dict:
        return data
    ((tag, content),) = data.items()
    if tag == "tuple":
        return tuple(decode(content, holders))
    if tag == "set":
        return set(decode(content, holders))
    if tag == "dict":
        return {decode(key, holders): decode(item, holders) for key, item in content}
    if tag == "array":
        return allowances.numpy.array(decode(content[1]), content[0])
    if tag == "iterator":
        return _decode_iterator(content[0], decode(content[1], holders))
    if tag == "object":
        return _decode_object(content[0], content[1], holders)
    if tag == "big":
        return int(content, 16)
    if tag == "special":
        return float(content)
    return _CLASSES.get(content) if tag == "class" else None


def _decode_iterator(name: str, items: list[Any]) -> Any:
    if name == "deque":
        return deque(items)
    if name == "range":
        step = items[1] - items[0] if items[1:] else 1
        return range(items[0], items[-1] + step, step) if items else range(0)
    return items if name.startswith("dict_") else iter(items)


def _decode_object(name: str, fields: list[Any], holders: tuple[Any, ...]) -> Any:
    if name == objects.CYCLE:
        return holders[-fields[0][1]]
    if name in objects.FROM_TEXT and [field for field, _ in fields] == ["value"]:
        return objects.from_text(name, fields[0][1])
    if name == "function" and [field for field, _ in fields] == ["value"]:
        return objects.function_from(fields[0][1])
    instance = objects.blank(name)
    vars(instance).update((field, decode(item, (*holders, instance))) for field, item in fields)
    return instance
