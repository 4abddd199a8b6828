"""Forks one worker per pupil from a process that has numpy loaded and never sees a program."""

from __future__ import annotations

import os
import signal
import socket
import struct
import sys
from typing import Callable

from . import channel

assert sys.platform != "win32"


def serve(work: Callable[[], None], scratch: str) -> None:
    """Each request is a number: a finished worker to reap, or 0 with the socket of a new one."""
    link = socket.socket(fileno=0)
    children: set[int] = set()
    try:
        while True:
            data, descriptors = channel.receive_descriptors(link, 4)
            if len(data) < 4:
                break
            (finished,) = struct.unpack("i", data)
            if finished in children:
                children.remove(finished)
                os.waitpid(finished, 0)
            if not descriptors:
                continue
            child = os.fork()
            if child == 0:
                try:
                    os.dup2(descriptors[0], link.detach())
                    os.close(descriptors[0])
                    work()
                finally:
                    os._exit(0)
            children.add(child)
            os.close(descriptors[0])
            link.sendall(struct.pack("i", child))
    finally:
        # bareme is gone, however that came about.
        for child in children:
            os.kill(child, signal.SIGKILL)
        import shutil

        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)
