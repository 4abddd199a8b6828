"""How much a run may print."""

import pytest
from worker.floods import Floods

LIMIT = 128_000


class InLoop:
    def __init__(self, line):
        self.current_while = lambda: line

    def halt(self, ending):
        raise OverflowError(ending["limit"])


def flood(floods, line):
    """How much was printed when the run was stopped."""
    printed = floods.first_room() + 1
    with pytest.raises(OverflowError, match="output"):
        while True:
            printed += floods.more_room(InLoop(line), printed) + 1
    return printed - 1


def test_only_a_while_that_has_flooded_three_times_is_stopped_early():
    floods = Floods(LIMIT)
    assert [flood(floods, 7) for _ in range(4)] == [LIMIT, LIMIT, LIMIT, 1000]
    assert flood(floods, 9) == LIMIT
    assert {flood(floods, None) for _ in range(5)} == {LIMIT}


def test_it_may_still_print_more_than_any_run_that_ended():
    floods = Floods(LIMIT)
    floods.note_ended(5000)
    assert [flood(floods, 7) for _ in range(4)][-1] == 20_000
