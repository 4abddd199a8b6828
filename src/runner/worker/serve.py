"""The request loop of one worker."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
from functools import partial

from . import contain, guard
from .channel import Channel
from .execute import Executor
from .mutate import mutations
from .outline import describe, slice_for
from .program import Program


def one_pupil() -> None:
    channel = Channel()
    setup = channel.receive()
    if setup is None:
        return
    os.chdir(setup["scratch"])
    enforced = contain.apply(setup, channel.ruleset)
    guard.install(setup["scratch"], setup["readable"])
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
            channel.send(token, describe(program))
        elif kind == "slice":
            channel.send(token, slice_for(program, request["function"]))
        elif kind == "mutate":
            channel.send(token, mutations(program))
        else:
            executor = Executor(program, request, setup["limits"], partial(channel.send, token, "working"))
            for run in request["runs"]:
                outcome = executor.run(run)
                channel.send(token, outcome, request["grouped"])
                if outcome["ending"].get("limit") == "steps":
                    break  # bareme sends the rest again, with a smaller budget
