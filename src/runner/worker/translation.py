"""Keeps the reference's copies of the grids that it only reads, since a caller passes the same ones for each cell."""

from __future__ import annotations

from operator import is_, itemgetter
from typing import Any, Callable, Sequence

from .adapter import Binding
from .tables import watch_for_change


def _picker(places: Sequence[int]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    return itemgetter(*places) if len(places) > 1 else lambda items: [items[at] for at in places]


class Translation:
    """From what a call `held`, which is the pupil's arguments and then the globals, to the reference's arguments."""

    def __init__(self, pupil: Binding, reference: Binding) -> None:
        roles = [*pupil.passed, *pupil.globals.values()]
        sizes = {name for names in pupil.sizes.values() for name in names}
        fixed = [role for role in roles if role in pupil.layouts or role in sizes]
        varying = set(roles).difference(fixed)
        self._roles = reference.passed
        self._tables = [roles.index(role) for role in fixed if role in pupil.layouts]
        self._fixed = _picker([roles.index(role) for role in fixed])
        # Among what is held, followed by what the reference was last given.
        self._pick = _picker(
            [roles.index(it) if it in varying else len(roles) + at for at, it in enumerate(self._roles)]
        )
        self._bases = [
            (at, pupil.bases[it]) for at, it in enumerate(self._roles) if it in varying and pupil.bases.get(it)
        ]
        self._were: Sequence[Any] | None = None

    def keep(self, held: tuple[Any, ...], own: dict[str, Any], copies: list[Any]) -> None:
        """`own` is what the reference is given, by role, and `copies` the tables among that."""
        self._were = self._fixed(held)
        self._given = tuple(map(own.__getitem__, self._roles))
        self._are_unchanged = [watch_for_change(table) for table in (*copies, *(held[at] for at in self._tables))]

    def arguments(self, held: tuple[Any, ...]) -> Sequence[Any] | None:
        """`None` unless the tables and their sizes are those that were kept."""
        if self._were is None or not all(map(is_, self._fixed(held), self._were)):
            return None
        for is_unchanged in self._are_unchanged:
            if not is_unchanged():
                return None
        arguments = self._pick(held + self._given)
        if self._bases:
            arguments = list(arguments)
            for at, base in self._bases:
                arguments[at] -= base
        return arguments
