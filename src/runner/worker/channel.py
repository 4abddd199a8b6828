"""The line-by-line JSON link with bareme, moved off the standard streams."""

from __future__ import annotations

import json
import os
import sys
from time import monotonic
from typing import Any

# Waking bareme costs as much as a short run, so answers may leave together, this often.
_WAIT_SECONDS = 0.005

if sys.platform != "win32":
    import array
    import socket

    def receive_descriptors(link: socket.socket, size: int) -> tuple[bytes, list[int]]:
        """Up to `size` bytes, and the file descriptor sent with them, if any."""
        found = array.array("i")
        data, extras, _, _ = link.recvmsg(size, socket.CMSG_SPACE(found.itemsize))
        for _, _, payload in extras:
            found.frombytes(payload)
        return data, list(found)


class Channel:
    def __init__(self) -> None:
        # On Unix, standard input is a socket whose first byte may carry a Landlock ruleset.
        self.ruleset: int | None = None
        if sys.platform == "win32":
            incoming, self.outgoing = os.dup(0), os.dup(1)
        else:
            link = socket.socket(fileno=os.dup(0))
            _, descriptors = receive_descriptors(link, 1)
            self.ruleset = descriptors[0] if descriptors else None
            incoming = self.outgoing = link.detach()
        self._reader = os.fdopen(incoming, "rb")
        self._writer = os.fdopen(self.outgoing, "wb", closefd=False)
        self._waiting: list[str] = []
        self._due = 0.0
        self._encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, ensure_ascii=False).encode

    @staticmethod
    def silence_standard_streams() -> None:
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nothing, descriptor)
        os.close(nothing)

    def receive(self) -> Any:
        self._flush()
        line = self._reader.readline()
        self._due = monotonic() + _WAIT_SECONDS
        return json.loads(line) if line else None

    def send(self, token: int, message: object, may_wait: bool = False) -> None:
        """Answers carry the request's token, so that stray writes to the descriptor are told apart."""
        self._waiting.append(f"{token} {self._encode(message)}\n")
        if not may_wait or monotonic() > self._due:
            self._flush()

    def _flush(self) -> None:
        self._writer.write("".join(self._waiting).encode("utf-8", "replace"))
        self._writer.flush()
        self._waiting.clear()
        self._due = monotonic() + _WAIT_SECONDS
