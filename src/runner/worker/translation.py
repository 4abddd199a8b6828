"""Keeps the reference's copies of the grids that it only reads, since a caller passes the same ones for each cell."""

from __future__ import annotations

from operator import is_, itemgetter
from typing import Any, Callable, Sequence

from .adapter import Binding
from .tables import watch_for_change


def _picker(places: Sequence[int]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    return itemgetter(*places) if len(places) > 1 else lambda items: [items[at] for at in places]


class Translation:
    """From what one call `held`, which is the pupil's arguments and then the globals, to the reference's arguments."""

    def __init__(self, pupil: Binding, reference: Binding, held: tuple[Any, ...], own: dict[str, Any]) -> None:
        """`own` is what the reference was given, by role."""
        # An argument comes before a global of the same role.
        places = {role: at for at, role in reversed(list(enumerate([*pupil.passed, *pupil.globals.values()])))}
        sizes = {name for names in pupil.sizes.values() for name in names}
        fixed = [role for role in places if role in pupil.layouts or role in sizes]
        self._fixed = _picker([places[role] for role in fixed])
        self._were = self._fixed(held)
        tables = [own[role] for role in pupil.layouts] + [held[places[role]] for role in fixed if role in pupil.layouts]
        self._are_unchanged = [watch_for_change(table) for table in tables]
        self._kept = tuple(own[role] for role in reference.passed)
        varying = {role: at for role, at in places.items() if role not in fixed}
        self._pick = _picker([varying.get(role, len(held) + at) for at, role in enumerate(reference.passed)])
        self._bases = [
            (at, pupil.bases[it]) for at, it in enumerate(reference.passed) if it in varying and pupil.bases.get(it)
        ]

    def arguments(self, held: tuple[Any, ...]) -> Sequence[Any] | None:
        """`None` if the tables or their sizes are no longer the same."""
        if not all(map(is_, self._fixed(held), self._were)):
            return None
        for is_unchanged in self._are_unchanged:
            if not is_unchanged():
                return None
        arguments = self._pick(held + self._kept)
        if self._bases:
            arguments = list(arguments)
            for at, base in self._bases:
                arguments[at] -= base
        return arguments
