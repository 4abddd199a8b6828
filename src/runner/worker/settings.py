"""Puts back what a program may have set in a library, which would otherwise last into its next run."""

from __future__ import annotations

import sys
from typing import Any, Callable, Iterable

from . import allowances


def _decimal(module: Any) -> None:
    module.setcontext(module.DefaultContext)


def _logging(module: Any) -> None:
    module.root.handlers.clear()
    module.root.manager.loggerDict.clear()
    module.root.setLevel(module.WARNING)
    module.disable(module.NOTSET)


# By the word that shows that a program may need it: the module, and how to put it back.
_RESETS: dict[str, tuple[str, Callable[[Any], object]]] = {
    "decimal": ("decimal", _decimal),
    "fileinput": ("fileinput", lambda module: module.close()),
    "linecache": ("linecache", lambda module: module.clearcache()),
    "logging": ("logging", _logging),
    "set_printoptions": ("numpy", lambda module: module.set_printoptions(**allowances.numpy_printing)),
    "seterr": ("numpy", lambda module: module.seterr(all="warn", under="ignore")),
}


class Settings:
    def __init__(self, texts: Iterable[str]) -> None:
        """`texts` are all the sources that a run may execute."""
        self._resets = [reset for text in texts for word, reset in _RESETS.items() if word in text]

    def put_back(self) -> None:
        for name, reset in self._resets:
            if name in sys.modules:
                reset(sys.modules[name])
