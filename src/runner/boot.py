"""Starts a worker from the package beside this file. `python -m` would not find it in an embeddable Python."""

import gc
import os
import sys
from importlib.machinery import FileFinder, SourceFileLoader
from types import CodeType


class Loader(SourceFileLoader):
    """Bytecode lasts in the cache, where a power cut may leave it cut short."""

    def get_code(self, fullname: str) -> "CodeType | None":
        try:
            return super().get_code(fullname)
        except (EOFError, ValueError):
            from contextlib import suppress
            from importlib.util import cache_from_source

            with suppress(OSError):  # the next start writes it again
                os.remove(cache_from_source(self.path))
            return compile(self.get_data(self.path), self.path, "exec")


# Nothing that start-up loads is garbage.
gc.disable()
here = os.path.dirname(__file__)
for folder in (here, os.path.join(here, "bareme_worker"), os.path.join(here, "bareme_worker", "edits")):
    sys.path_importer_cache[folder] = FileFinder(folder, (Loader, [".py"]))
sys.path.insert(0, here)
__import__("bareme_worker.start").start.main()
