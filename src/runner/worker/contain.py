"""Hands the worker over to the kernel's protections, which bareme has prepared."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any

from .messages import Enforced, Limits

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
        _prctl, _syscall = _libc.prctl, _libc.syscall

    def _succeeds(function: Any, *arguments: int) -> bool:
        padded = (*arguments, 0, 0, 0, 0)[:5]
        return bool(function(*map(ctypes.c_ulong, padded)) == 0)


class Containment:
    """Made ready before the fork, and applied in each worker."""

    def __init__(self, limits: Limits, seccomp: bytes) -> None:
        self._limits = limits
        self._filter: Any = None
        if sys.platform == "linux" and _libc is not None and seccomp:
            self._code = ctypes.create_string_buffer(seccomp)
            header = struct.pack("HP", len(seccomp) // 8, ctypes.addressof(self._code))
            self._filter = ctypes.create_string_buffer(header)

    def apply(self, ruleset: int | None) -> Enforced:
        """Returns what the system really enforced."""
        enforced: Enforced = {"landlock": False, "seccomp": False, "memory": False, "file_size": False}
        if sys.platform != "win32":
            _limit(resource.RLIMIT_CORE, 0)
            _limit(resource.RLIMIT_NOFILE, 256)
            enforced["file_size"] = _limit(resource.RLIMIT_FSIZE, self._limits["file_kb"] << 10)
        if sys.platform == "linux":
            with suppress(OSError), open("/proc/self/statm", "rb", buffering=0) as sizes:
                used = int(sizes.read().split()[0]) * resource.getpagesize()
                enforced["memory"] = _limit(resource.RLIMIT_AS, used + (self._limits["memory_mb"] << 20))
            if _libc is not None:
                _succeeds(_prctl, _PR_SET_PDEATHSIG, signal.SIGKILL)
                _succeeds(_prctl, _PR_SET_NO_NEW_PRIVS, 1)
                if ruleset is not None:
                    enforced["landlock"] = _succeeds(_syscall, _LANDLOCK_RESTRICT_SELF, ruleset)
                if self._filter is not None:
                    address = ctypes.addressof(self._filter)
                    enforced["seccomp"] = _succeeds(_prctl, _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, address)
        if ruleset is not None:
            os.close(ruleset)
        return enforced
