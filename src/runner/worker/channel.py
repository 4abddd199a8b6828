"""The line-by-line JSON link with bareme, moved off the standard streams."""

from __future__ import annotations

import json
import os
import sys
from time import monotonic
from typing import Any

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, ensure_ascii=False).encode
_BUFFER = 16384
# In seconds, and far less than bareme waits for an answer that may be held.
_MAX_HOLD = 0.02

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
        self._reader = os.fdopen(incoming, "rb", _BUFFER)
        self._writer = os.fdopen(self.outgoing, "wb", _BUFFER, closefd=False)
        self._flushed_at = 0.0

    @staticmethod
    def silence_standard_streams() -> None:
        nothing = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nothing, descriptor)
        if nothing > 2:
            os.close(nothing)

    def receive(self) -> Any:
        self._writer.flush()
        line = self._reader.readline()
        self._flushed_at = monotonic()
        return json.loads(line.decode()) if line else None

    def send(self, token: int, message: object, may_wait: bool = False) -> None:
        """Answers carry the request's token, so that stray writes to the descriptor are told apart.

        One that `may_wait` leaves with the next ones, and is lost if the worker dies before that.
        """
        self._writer.write(f"{token} {_encode(message)}\n".encode("utf-8", "replace"))
        if not may_wait or monotonic() > self._flushed_at + _MAX_HOLD:
            self._writer.flush()
            self._flushed_at = monotonic()
