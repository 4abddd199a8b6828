"""The request loop of one worker."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
from contextlib import suppress
from importlib.machinery import PathFinder

from . import allowances, guard, paths
from .channel import Channel
from .contain import Containment
from .edits.requests import Mender
from .execute import Executor
from .files import Files
from .floods import Floods
from .importer import Importer
from .messages import Ending, Limits, LoadRequest, Request, RunRequest, Setup
from .mutate import mutations
from .outline import describe
from .project import Project
from .slices import slice_for
from .surroundings import Loaded

# One of the standard library's that the worker itself never imports.
_TRIAL_MODULE = "fractions"


def one_pupil(limits: Limits, containment: Containment, readable: tuple[str, ...]) -> None:
    channel = Channel()
    setup: Setup | None = channel.receive()
    if setup is None:
        return
    os.chdir(setup["scratch"])
    enforced = containment.apply(channel.ruleset)
    guard.install(setup["scratch"], readable)
    if setup["on_trial"] and not _can_read(_TRIAL_MODULE):
        os.write(2, f"it cannot read its own module {_TRIAL_MODULE}\n".encode())
        return
    # A crash, or the signal sent at the time limit, leaves the program's line on the channel.
    faulthandler.enable(channel.outgoing, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1, channel.outgoing, all_threads=False)
    channel.silence_standard_streams()
    channel.send(setup["token"], enforced)

    paths.locator = paths.Locator(os.getcwd(), readable)

    request: Request | None = channel.receive()
    files = None
    while request is not None and request["kind"] == "load":
        try:
            files = files or Files(paths.locator, {path: it.encode("latin-1") for path, it in request["files"].items()})
            loaded = _load(request, files, limits)
            channel.send(request["token"], {"outline": describe(loaded.project)})
        except Exception as error:  # out of memory or of stack, which says nothing of the program's syntax
            channel.send(request["token"], {"failed": f"{type(error).__name__}: {error}"})
            break
        request = _answer_requests(channel, loaded, Mender(loaded, request["files"]))
        loaded.importer.uninstall()
    os._exit(0)


def _can_read(module: str) -> bool:
    """Without running it, so that the first pupil finds what the others do."""
    spec = PathFinder.find_spec(module)
    with suppress(ImportError, OSError, AttributeError):
        return spec.loader.get_code(module) is not None  # type: ignore[union-attr]
    return False


def _load(request: LoadRequest, files: Files, limits: Limits) -> Loaded:
    project = Project(request["source"], request["modules"])
    if "thread" in project.text.lower():
        allowances.defer_threads()
    importer = Importer(project)
    importer.install()
    return Loaded(project, importer, files, limits, Floods(limits["output_kb"] << 10))


def _answer_requests(channel: Channel, loaded: Loaded, mender: Mender) -> LoadRequest | None:
    """Until bareme leaves, or loads a mended text of the same program."""
    while True:
        request: Request | None = channel.receive()
        if request is None or request["kind"] == "load":
            return request
        if request["kind"] == "slice":
            channel.send(request["token"], slice_for(loaded.project, request["function"], request["asked"]))
        elif request["kind"] == "mutate":
            channel.send(request["token"], mutations(loaded.project.main, request["omissions"]))
        elif request["kind"] == "run":
            _run(channel, loaded, request)
        else:
            for answer in mender.answers(request):
                channel.send(request["token"], answer)


def _is_out_of_steps(ending: Ending | None) -> bool:
    return ending is not None and ending.get("limit") == "steps"


def _run(channel: Channel, loaded: Loaded, request: RunRequest) -> None:
    executor = Executor(loaded, request, lambda: channel.send(request["token"], "working"))
    for run in request["runs"]:
        outcome = executor.run(run)
        channel.send(request["token"], outcome, request["grouped"])
        if _is_out_of_steps(outcome["ending"]) or _is_out_of_steps(outcome.get("set_up_limit")):
            break  # bareme sends the rest again, perhaps with a smaller budget
