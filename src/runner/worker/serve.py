"""The request loop of one worker."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
from time import monotonic
from typing import Any

from . import allowances, guard
from .channel import Channel
from .contain import Containment
from .execute import Executor
from .mutate import mutations
from .outline import describe, slice_for
from .program import Program

# Waking bareme costs as much as a short run, so outcomes may leave together, this often.
_WAIT_SECONDS = 0.02


class Outbox:
    """The outcomes of one request, on their way to bareme."""

    def __init__(self, channel: Channel, request: dict[str, Any]) -> None:
        self._channel = channel
        self._token: int = request["token"]
        self._wait = _WAIT_SECONDS if request["grouped"] else 0
        self._waiting: list[dict[str, Any]] = []
        self._due = monotonic() + self._wait

    def add(self, outcome: dict[str, Any]) -> None:
        self._waiting.append(outcome)
        if monotonic() >= self._due:
            self.flush()

    def beat(self) -> None:
        self.flush()
        self._channel.send(self._token, "working")

    def flush(self) -> None:
        if self._waiting:
            self._channel.send(self._token, self._waiting)
        self._waiting, self._due = [], monotonic() + self._wait


def one_pupil(limits: dict[str, int], containment: Containment, readable: tuple[str, ...]) -> None:
    channel = Channel()
    setup = channel.receive()
    if setup is None:
        return
    os.chdir(setup["scratch"])
    enforced = containment.apply(channel.ruleset)
    guard.install(setup["scratch"], readable)
    # A crash, or the signal sent at the time limit, leaves the program's line on the channel.
    faulthandler.enable(channel.outgoing, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1, channel.outgoing, all_threads=False)
    channel.silence_standard_streams()
    channel.send(setup["token"], enforced)

    program = Program("")
    while True:
        request = channel.receive()
        if request is None:
            os._exit(0)
        token, kind = request["token"], request["kind"]
        if kind == "load":
            program = Program(request["source"])
            if "thread" in program.source.lower():
                allowances.defer_threads()
            channel.send(token, describe(program))
        elif kind == "slice":
            channel.send(token, slice_for(program, request["function"]))
        elif kind == "mutate":
            channel.send(token, mutations(program))
        else:
            outbox = Outbox(channel, request)
            executor = Executor(program, request, limits, outbox.beat)
            for run in request["runs"]:
                outcome = executor.run(run)
                outbox.add(outcome)
                if outcome["ending"].get("limit") == "steps":
                    break  # bareme sends the rest again, with a smaller budget
            outbox.flush()
