#!/usr/bin/env python3
"""Builds bareme for Windows, uses it under Wine in an emulated guest, and compares what it does with Linux.

Needs Debian, root and micromamba. BAREME may name the Linux binary, which is otherwise built.
"""

import argparse
import os
import shutil
import sys
import time
import zipfile
from pathlib import Path

import documents
from checks import PARTS, Checks
from guest import HERE, PROJECT, Guest, conda_forge, run

TOOLS = {
    "debootstrap": "debootstrap",
    "debugfs": "e2fsprogs",
    "qemu-system-x86_64": "qemu-system-x86",
    "x86_64-w64-mingw32-gcc": "gcc-mingw-w64-x86-64-win32",
}
RUST = "1.96.0"
MINUTES = 120


def install_tools():
    if missing := [package for program, package in TOOLS.items() if not shutil.which(program)]:
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-qq", "--no-install-recommends", *missing)


def windows_wheel(folder):
    """No standard library is packaged for this target, so it is built from source."""
    tools, wheels = folder / "rust", folder / "wheels"
    if not (tools / "bin/maturin").exists():
        conda_forge(tools, f"rust={RUST}", f"rust-src={RUST}", "maturin")
    shutil.rmtree(wheels, ignore_errors=True)
    environment = os.environ | {
        "PATH": f"{tools / 'bin'}:{os.environ['PATH']}",
        "CARGO_TARGET_DIR": str(folder / "cross"),
        "CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER": "cc",
        "RUSTC_BOOTSTRAP": "1",
    }
    target = ["--target", "x86_64-pc-windows-gnu", "-Z", "build-std=std,panic_unwind", "--release"]
    run(tools / "bin/maturin", "build", "--locked", *target, "--out", wheels, cwd=PROJECT, env=environment)
    (wheel,) = wheels.glob("*.whl")
    return wheel


def linux_binary():
    if "BAREME" in os.environ:
        return Path(os.environ["BAREME"]).resolve()
    run("cargo", "build", "--locked", "--release", cwd=PROJECT)
    return PROJECT / "target/release/bareme"


def new_job(guest, wheel, parts):
    job = guest.new_job()
    shutil.copy(HERE / "job.sh", job)
    (job / "parts").write_text(" ".join(parts))
    documents.fill(job / "documents")
    shutil.copy(wheel, job / "documents")
    stick = shutil.copytree(guest.portable, job / "stick/Clé bareme")
    with zipfile.ZipFile(wheel) as packed:
        (name,) = (name for name in packed.namelist() if name.endswith("/bareme.exe"))
        for folder in (stick, job / "documents"):
            (folder / "bareme.exe").write_bytes(packed.read(name))
    return job


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"among {', '.join(PARTS)}; by default all")
    parser.add_argument("--folder", type=Path, default=PROJECT / "target/wine", help="where the guest is kept")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    parts, started = options.parts or PARTS, time.monotonic()
    install_tools()
    guest = Guest(options.folder.resolve())
    guest.build()
    binary = linux_binary()
    job = new_job(guest, windows_wheel(guest.folder), parts)
    print(f"The guest is starting. Its progress is in {guest.folder / 'console.log'}", flush=True)
    checks = Checks(guest.boot(job, MINUTES), job / "documents", binary)
    failures = 0
    for part in parts:
        try:
            print(f"{part}: passed, {getattr(checks, f'part_{part}')()}")
        except Exception as failure:  # whatever the guest left, the other parts are still judged
            failures += 1
            print(f"{part}: FAILED, {type(failure).__name__}: {failure}")
    print(f"{len(parts) - failures} of {len(parts)} parts passed in {(time.monotonic() - started) / 60:.0f} minutes.")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
