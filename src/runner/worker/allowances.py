"""Where a program's world differs from plain Python: no waiting, and the same on every numpy."""

from __future__ import annotations

import builtins
import os
import sys
import time
import warnings
from types import GeneratorType, ModuleType
from typing import Any, Callable, NoReturn

numpy: Any = None
numpy_printing: dict[str, Any] = {}
clean_builtins: dict[str, Any] = {}
_star: dict[str, Any] = {}
# Threads that were started and have not run yet.
waiting_threads: list[Any] = []

# Names that one numpy or another lacks.
_NUMPY_ALIASES = {
    "float_": "float64",
    "unicode_": "str_",
    "string_": "bytes_",
    "product": "prod",
    "alltrue": "all",
    "sometrue": "any",
}
# numpy 2 exports these over the built-ins, and numpy 1.26 does not.
_KEPT_BUILT_IN = ("abs", "bool", "pow", "round")


def _exit(status: object = None, code: object = None) -> NoReturn:
    raise SystemExit(code if status is None else status)


def _join(thread: Any, timeout: float | None = None) -> None:
    """A thread runs when it is first waited for, so none outlives its case or races with it."""
    if thread in waiting_threads:
        waiting_threads.remove(thread)
        thread.run()


def _either(name: str, for_numpy: Callable[[tuple[Any, ...]], bool]) -> Callable[..., Any]:
    ours, theirs = getattr(builtins, name), getattr(numpy, name)

    def choose(*arguments: Any, **options: Any) -> Any:
        return (theirs if arguments and for_numpy(arguments) else ours)(*arguments, **options)

    return choose


def _level_numpy() -> None:
    for name in ("min", "max"):
        _star[name] = _either(name, lambda given: type(given[0]) is numpy.ndarray and not given[1:])
    for name in ("sum", "all", "any"):
        _star[name] = _either(name, lambda given: not isinstance(given[0], (GeneratorType, map)))
    # Uninitialised memory would make a mark depend on chance.
    numpy.empty, numpy.empty_like = numpy.zeros, numpy.zeros_like
    members = vars(numpy)
    for alias, name in _NUMPY_ALIASES.items():
        _star[alias] = members.setdefault(alias, members[name])
    for name in numpy.__all__:
        if name in members and name not in _KEPT_BUILT_IN and not name.startswith("__"):
            _star.setdefault(name, members[name])
    for name in ("int", "float", "bool", "str", "object"):
        members.setdefault(name, getattr(builtins, name))
    if not numpy.__version__.startswith("1."):
        numpy.set_printoptions(legacy="1.25")
    numpy_printing.update(numpy.get_printoptions())


def numpy_star(names: set[str]) -> dict[str, Any]:
    """What `from numpy import *` gives a program that uses `names`.

    Only those are looked up, since numpy 2 imports a dozen slow submodules for a real star.
    """
    if numpy is None:
        raise ModuleNotFoundError("No module named 'numpy'", name="numpy")
    found = {name: _star[name] for name in names.intersection(_star)}
    for name in names.intersection(numpy.__all__).difference(_star, _KEPT_BUILT_IN):
        if not name.startswith("__") and isinstance(getattr(numpy, name), ModuleType):
            found[name] = getattr(numpy, name)
    return found


def install(with_numpy: bool) -> None:
    global numpy
    warnings.simplefilter("ignore")
    if with_numpy:
        numpy = __import__("numpy")
        _level_numpy()
    # Only now, or a numpy that came without bytecode would be compiled again by every worker.
    sys.dont_write_bytecode = True
    vars(builtins).update({"exit": _exit, "quit": _exit})
    clean_builtins.update(vars(builtins))
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0
    # A pupil may leave `bareme.check()` in the program that it tests.
    vars(sys.modules.setdefault("bareme", ModuleType("bareme")))["check"] = lambda *arguments, **options: None


def defer_threads() -> None:
    """Apart from `install`, because `threading`, like `random`, slows every fork once it is imported."""
    thread = __import__("threading").Thread
    thread.start = lambda self: waiting_threads.append(self)
    thread.join = _join
