"""A program, with the modules of its own that it imports."""

from __future__ import annotations

import ast
import sys
from typing import Iterator

from .instrument import ALWAYS_THERE
from .messages import SyntaxFault
from .parsing import FILE
from .program import Program

# Python compiles an `elif` chain of some 3,000 branches, and each is one level of the tree.
_LOAD_DEPTH = 4000


def module_name(path: str) -> str:
    name = path[: -len(".py")].replace("/", ".")
    return name.rpartition(".")[0] if name.endswith(".__init__") else name


def imported_modules(node: ast.Import | ast.ImportFrom, package: str = "") -> Iterator[str]:
    """Every module that an import may load, with the packages above it."""
    base = []
    if isinstance(node, ast.ImportFrom):
        above = package.split(".")[: package.count(".") + 2 - node.level] if node.level and package else []
        base = above + (node.module.split(".") if node.module else [])
    for alias in node.names:
        parts = base + alias.name.split(".")
        yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1))


class Project:
    def __init__(self, source: str, sources: dict[str, str], file: str = FILE) -> None:
        """`sources` are the other Python files, by path."""
        self.paths = {module_name(path): path for path in sources}
        for name in (*sys.builtin_module_names, *ALWAYS_THERE, "__main__"):
            self.paths.pop(name, None)
        sys.setrecursionlimit(_LOAD_DEPTH)
        try:
            self._build(source, sources, file, thorough=False)
        except SyntaxError:
            self._build(source, sources, file, thorough=True)
        programs = [self.main, *self.modules.values()]
        self.loops = {program.file: program.loops for program in programs}
        self.expects_end_of_input = any(program.expects_end_of_input for program in programs)
        self.text = "\n".join(program.source for program in programs)

    def _build(self, source: str, sources: dict[str, str], file: str, thorough: bool) -> None:
        self.main = Program(source, file, thorough)
        self.modules: dict[str, Program] = {}
        # For each module, the line of the main file that leads to it: a sheet shows that file alone.
        self.import_lines: dict[str, int] = {}
        pending = [(self.main, "", 0)]
        for program, package, line in pending:
            for node in (node for scope in program.scopes for node in scope.imports):
                for name in imported_modules(node, package):
                    if name in self.paths and name not in self.modules:
                        path = self.paths[name]
                        self.modules[name] = Program(sources[path], f"<module {path}>", thorough)
                        self.import_lines[name] = line or node.lineno
                        pending.append(
                            (self.modules[name], path.rpartition("/")[0].replace("/", "."), line or node.lineno)
                        )
        self.used = self.main.used.union(*(module.used for module in self.modules.values()))
        # The module of each function that is not the main file's.
        self.homes: dict[str, str] = {}
        for name, module in self.modules.items():
            for function, scope in module.functions.items():
                if not scope.nested and function not in self.main.functions:
                    self.homes.setdefault(function, name)
        self.packages = {name.partition(".")[0] for name in self.modules}
        self.main.compile(self.used, self.packages)
        for name, module in self.modules.items():
            hidden = {function for function in module.functions if self.homes.get(function) != name}
            module.compile(self.used, self.packages, hidden)

    def home_of(self, function: str) -> Program:
        return self.modules[self.homes[function]] if function in self.homes else self.main

    def has_function(self, name: str) -> bool:
        return name in self.main.functions or name in self.homes

    def leads_to(self, program: Program, names: set[str], methods: set[str]) -> set[str]:
        """What code of `program` with these outside names may call. `outils.Voisins(…)` shows as a method."""
        # A function that is hidden by a namesake has no block in the outline, so it is followed here.
        hidden = [name for name in names if name in program.functions and self.home_of(name) is not program]
        return names | (methods & self.homes.keys()) | program.needs.reached(hidden)

    def errors(self) -> list[SyntaxFault]:
        found = list(self.main.errors)
        for name, module in self.modules.items():
            for error in module.errors:
                # A function that has a namesake elsewhere answers no question, but the program still does not run.
                function = error["function"] if self.homes.get(str(error["function"])) == name else None
                message = f"{self.paths[name]}:{error['line']}: {error['message']}"
                found.append({**error, "line": self.import_lines[name], "message": message, "function": function})
        return found
