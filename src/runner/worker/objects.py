"""Reads the fields of an object without running any of its code, and rebuilds one from them."""

from __future__ import annotations

import ast
from contextlib import suppress
from enum import Enum
from importlib import import_module
from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any

# The class name of a link back to an object that holds this one.
CYCLE = "..."
# Types whose `str` says all about a value, each with its module.
FROM_TEXT = {
    **dict.fromkeys(("complex", "bytes", "bytearray"), "builtins"),
    **dict.fromkeys(("date", "time", "datetime", "timedelta"), "datetime"),
    "Decimal": "decimal",
    "Fraction": "fractions",
}
_MAX_TEXT = 100_000
_MAX_NAME = 60
_OF_TYPE = dict(vars(type))

# The modules whose classes are the program's own.
own_modules = {"__main__"}
# Objects that `blank` made, and that wait for the program's class of their name.
blanks: list[Any] = []
_blank_classes: dict[str, type] = {}


def _of_class(kind: type, attribute: str) -> Any:
    """`kind.attribute`, past anything that a metaclass may put in the way."""
    return _OF_TYPE[attribute].__get__(kind)


def name_of(kind: type) -> str:
    return str.__getitem__(_of_class(kind, "__name__"), slice(_MAX_NAME))


def _module_of(kind: type) -> str:
    with suppress(AttributeError):
        module = _of_class(kind, "__module__")
        if type(module) is str:
            return module
    return ""


def is_iterator(kind: type) -> bool:
    """Generators, `map`, `zip` and their like. A file or an object of the program's own is not one."""
    return type(kind) is type and "__next__" in vars(kind) and _module_of(kind) in ("builtins", "itertools")


def fields_of(value: object) -> list[tuple[str, Any]] | None:
    """`None` for what is not data, such as a function or a file."""
    kind = type(value)
    module = _module_of(kind)
    if FROM_TEXT.get(name_of(kind)) == module:
        with suppress(ValueError):  # a fraction with more digits than Python will write
            return [("value", str(value)[:_MAX_TEXT])]
    if module not in own_modules and module != "types":
        return None
    fields = _stored_in(value)
    if issubclass(kind, Enum):
        return [("name", fields.get("_name_"))]
    return [(name, item) for name, item in fields.items() if type(name) is str]


def _stored_in(value: object) -> dict[str, Any]:
    """The slots and the `__dict__`, through the interpreter's own descriptors alone."""
    fields: dict[str, Any] = {}
    for base in reversed(_of_class(type(value), "__mro__")):
        for name, member in _of_class(base, "__dict__").items():
            is_slot = type(member) is MemberDescriptorType
            with suppress(AttributeError, TypeError):  # a slot that was never set
                if name == "__dict__" and (is_slot or type(member) is GetSetDescriptorType):
                    fields.update(dict.items(member.__get__(value)))
                elif is_slot and _module_of(base) in own_modules:
                    fields[name] = member.__get__(value)
    return fields


def from_text(name: str, text: str) -> Any:
    kind = getattr(import_module(FROM_TEXT[name]), name)
    if name in ("bytes", "bytearray"):
        return kind(ast.literal_eval(text if name == "bytes" else text[len("bytearray(") : -1]))
    if name == "timedelta":  # "2 days, 3:04:05"
        days, _, clock = text.rpartition(", ")
        hours, minutes, seconds = map(float, clock.split(":"))
        return kind(days=int(days.split()[0]) if days else 0, hours=hours, minutes=minutes, seconds=seconds)
    return getattr(kind, "fromisoformat", kind)(text)


def function_from(source: str) -> Any:
    """A function that a case passes, from its `def` or from an expression such as `abs` or `lambda x: -x`."""
    namespace: dict[str, Any] = {name: import_module(name) for name in ("math", "operator")}
    if not source.startswith("def "):
        return eval(f"({source})", namespace)
    exec(source, namespace)
    return namespace[source[len("def ") : source.index("(")].strip()]


def blank(name: str) -> Any:
    """An object with no field, of a stand-in class: the program's own is not defined yet."""
    if name not in _blank_classes:
        _blank_classes[name] = type(name, (), {"__module__": "__main__"})
    blanks.append(_blank_classes[name]())
    return blanks[-1]


def adopt(instance: Any, kind: object) -> None:
    """Gives a `blank` the methods of the program's class, unless that has another layout (`__slots__`)."""
    if isinstance(kind, type):
        with suppress(TypeError):
            instance.__class__ = kind
