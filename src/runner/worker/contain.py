"""Hands the worker over to the kernel's protections, which bareme has prepared."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any

if sys.platform != "win32":
    import resource

    def _limit(kind: int, value: int) -> bool:
        hard = resource.getrlimit(kind)[1]
        if hard != resource.RLIM_INFINITY:
            value = min(value, hard)
        try:
            resource.setrlimit(kind, (value, value))
        except (OSError, ValueError):
            return False
        return True


if sys.platform == "linux":
    import signal
    import struct

    _PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
    _SECCOMP_MODE_FILTER = 2
    _LANDLOCK_RESTRICT_SELF = 446
    _libc: Any = None
    with suppress(ImportError):
        import ctypes

        _libc = ctypes.CDLL(None)

    def _succeeds(function: Any, *arguments: int) -> bool:
        padded = (*arguments, 0, 0, 0, 0)[:5]
        return bool(function(*map(ctypes.c_ulong, padded)) == 0)

    def _filter_system_calls(program: bytes) -> bool:
        code = ctypes.create_string_buffer(program)
        header = ctypes.create_string_buffer(struct.pack("HP", len(program) // 8, ctypes.addressof(code)))
        return _succeeds(_libc.prctl, _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(header))


def apply(setup: dict[str, Any], ruleset: int | None) -> dict[str, bool]:
    """Returns what the system really enforced."""
    enforced = {"landlock": False, "seccomp": False, "memory": False, "file_size": False}
    limits = setup["limits"]
    if sys.platform != "win32":
        _limit(resource.RLIMIT_CORE, 0)
        _limit(resource.RLIMIT_NOFILE, 256)
        enforced["file_size"] = _limit(resource.RLIMIT_FSIZE, limits["file_kb"] << 10)
    if sys.platform == "linux":
        with suppress(OSError), open("/proc/self/statm", "rb") as sizes:
            used = int(sizes.read().split()[0]) * resource.getpagesize()
            enforced["memory"] = _limit(resource.RLIMIT_AS, used + (limits["memory_mb"] << 20))
        if _libc is not None:
            _succeeds(_libc.prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)
            _succeeds(_libc.prctl, _PR_SET_NO_NEW_PRIVS, 1)
            if ruleset is not None:
                enforced["landlock"] = _succeeds(_libc.syscall, _LANDLOCK_RESTRICT_SELF, ruleset)
            if setup["filter"]:
                enforced["seccomp"] = _filter_system_calls(bytes.fromhex(setup["filter"]))
    if ruleset is not None:
        os.close(ruleset)
    return enforced
