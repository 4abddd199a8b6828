"""Fills a folder that runs from a USB stick, once bareme.exe is in it: an embeddable Python with numpy.

Run it with a Python of the embeddable one's minor version, on any system.
"""

from __future__ import annotations

import argparse
import compileall
import py_compile
import subprocess
import sys
import zipfile
from pathlib import Path

PACKAGES = "site-packages"


def add_python(archive: Path, platform: str, numpy: str, folder: Path) -> None:
    with zipfile.ZipFile(archive) as embeddable:
        embeddable.extractall(folder)
    # An embeddable Python imports only from the folders that this file lists.
    search_path = folder / f"python{sys.version_info.major}{sys.version_info.minor}._pth"
    if not search_path.is_file():
        sys.exit(f"{archive} has no {search_path.name}: it is not the embeddable build of this version of Python.")
    search_path.write_text(f"{search_path.read_text().rstrip()}\n{PACKAGES}\n")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"]
    subprocess.run([*pip, f"--platform={platform}", f"--target={folder / PACKAGES}", numpy], check=True)
    # A stick may be read-only and a zip changes the dates of files, so numpy would be compiled for each pupil.
    compileall.compile_dir(folder / PACKAGES, quiet=1, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="the embeddable Python's zip")
    parser.add_argument("platform", choices=["win_amd64", "win32"])
    parser.add_argument("folder", type=Path, help="where bareme.exe is, or will be")
    parser.add_argument("--numpy", default="numpy", help="a requirement, to choose numpy's version")
    options = parser.parse_args()
    add_python(options.archive, options.platform, options.numpy, options.folder / "python")


if __name__ == "__main__":
    main()
