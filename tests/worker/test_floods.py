"""How much a run may print."""

from contextlib import suppress
from functools import partial

import pytest
from worker.budget import Budget, Halt
from worker.console import Screen
from worker.floods import Floods
from worker.project import Project

LIMIT = 60_000


def printed_by(source, runs):
    """For the variables of each run, how much the program printed, or `None` if it ended by itself."""
    project, floods, found = Project(source, {}), Floods(LIMIT), []
    for variables in runs:
        budget = Budget(project, 1_000_000, lambda: None)
        screen = Screen(partial(floods.more_room, budget))
        screen.clear(floods.start())
        with suppress(Halt):
            project.main.run({**variables, "__steps__": budget.restart(), "print": partial(print, file=screen)})
        found.append(budget.ending and screen.tell())
    return found


def test_a_stuck_loop_fills_the_screen_once():
    first, second = printed_by("while x > 1:\n    print('Error')\n", [{"x": 5}] * 2)
    assert LIMIT - 10 < first <= LIMIT and second < 16_500


@pytest.mark.parametrize(
    "source",
    [
        "k = 0\nwhile k < 4000 or endless:\n    print('*' * 9)\n    k += 1\n",
        "T = [0]\nwhile T[0] < 4000 or endless:\n    print(T)\n    T[0] += 1\n",
        "k = 0\nwhile k < 9 or endless:\n    for i in range(400):\n        print('*' * 9)\n    k += 1\n",
    ],
)
def test_a_loop_that_moves_on_is_left_to_end(source):
    *floods, last = printed_by(source, [{"endless": True}] * 4 + [{"endless": False}])
    assert min(floods) > LIMIT - 20 and last is None
