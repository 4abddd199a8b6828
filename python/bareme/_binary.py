"""Finds the binary that was installed with this package, whether or not its folder is on PATH."""

from __future__ import annotations

import os
import sys
from importlib import metadata
from pathlib import Path

_NAME = "bareme.exe" if sys.platform == "win32" else "bareme"


def find() -> str:
    recorded = [Path(str(file.locate())) for file in metadata.files("bareme") or [] if file.name == _NAME]
    # `pip install --target` moves the binary after recording its place.
    for path in [Path(__file__).parent.parent / "bin" / _NAME, *recorded]:
        if path.is_file():
            return str(path)
    raise FileNotFoundError(f"{_NAME}: install bareme again / réinstallez bareme")


def environment() -> dict[str, str]:
    """Programs run in this Python, which got numpy with the package, unless the user has chosen another."""
    return {"BAREME_PYTHON": sys.executable, **os.environ}
