"""The variables that a statement of the main program changes through the functions that it calls."""

from __future__ import annotations

from collections import defaultdict
from typing import Iterable

from .names import Scope


def with_users(functions: Iterable[str], users: dict[str, list[str]]) -> set[str]:
    """`functions`, and those that lead to one of them."""
    pending = list(functions)
    found = set(pending)
    while pending:
        new = set(users.get(pending.pop(), ())) - found
        found |= new
        pending += new
    return found


def _changes_an_argument(function: Scope) -> bool:
    return not function.changed.isdisjoint(it.arg for it in function.node.args.args)


def changes_by_calls(statements: list[Scope], functions: dict[str, Scope]) -> list[set[str]]:
    """For each statement. As in `init()`, where that function fills or assigns a global, and in `fill(T)`."""
    callers = defaultdict(list)
    for name, function in functions.items():
        for called in function.calls:
            callers[called].append(name)
    filling = with_users([name for name, it in functions.items() if _changes_an_argument(it)], callers)

    def handed_over(scope: Scope) -> set[str]:
        return {it for called, given in scope.calls.items() if called in filling for it in given if it}

    writers = defaultdict(list)
    for name, function in functions.items():
        changed = (function.changed | handed_over(function)) & function.globals
        for variable in changed | function.declared.intersection(function.stored):
            writers[variable].append(name)
    written = defaultdict(set)
    for variable, names in writers.items():
        for name in with_users(names, callers):
            written[name].add(variable)
    return [handed_over(it).union(*(written[name] for name in it.calls)) for it in statements]
