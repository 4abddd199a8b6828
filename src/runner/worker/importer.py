"""Lets each run import the program's own modules afresh, rewritten like the program."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from . import objects
from .project import Project


class Importer:
    """A finder and a loader, in the sense of `importlib`."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._root = os.getcwd()
        self._main_file = os.path.join(self._root, "main.py")
        # Folders without an `__init__.py` are packages too.
        self._names = {name.rsplit(".", up)[0] for name in project.modules for up in range(name.count(".") + 1)}

    def install(self) -> None:
        if self._names:
            sys.meta_path.insert(0, self)
            objects.own_modules.update(self._names)

    def uninstall(self) -> None:
        if self in sys.meta_path:
            sys.meta_path.remove(self)

    def new_main(self) -> dict[str, Any]:
        """The namespace of a new run. It is a real module's, since `pickle` and `dataclasses` look it up."""
        for name in self._names:
            sys.modules.pop(name, None)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self._main_file
        return vars(main)

    def namespace_of(self, function: str, main: dict[str, Any]) -> dict[str, Any]:
        """Where `function` lives. Its module is left empty if the run has not imported it."""
        name = self._project.homes.get(function)
        if name is None:
            return main
        if name not in sys.modules:
            from importlib.util import module_from_spec

            sys.modules[name] = module_from_spec(self._spec(name))
        return vars(sys.modules[name])

    def _spec(self, name: str) -> ModuleSpec:
        is_package = name not in self._project.modules or self._project.paths[name].endswith("/__init__.py")
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return self._spec(name) if name in self._names else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leaves it to Python."""

    def exec_module(self, module: ModuleType) -> None:
        program = self._project.modules.get(module.__name__)
        if program is not None:
            module.__file__ = os.path.join(self._root, self._project.paths[module.__name__])
            program.run(vars(module))
