"""Builds, reads and writes vectors and matrices in the layout that a program uses."""

from __future__ import annotations

from itertools import chain, product
from typing import Any, Callable, Iterable, Sequence

from . import allowances, messages
from .values import decode, is_array, is_integer_matrix

_HASHABLE = (int, bool, float, str, type, type(None))


def is_table(value: object) -> bool:
    return type(value) in (list, dict) or is_array(value)


def overlap(first: Any, second: Any) -> bool:
    """Whether writing a cell of one table can change the other."""
    if is_array(first) and is_array(second):
        return bool(allowances.numpy.shares_memory(first, second))
    if type(first) is not list or type(second) is not list:
        return first is second
    rows = {id(row) for row in first if type(row) is list}
    return first is second or any(id(row) in rows for row in second)


def has_shared_rows(table: object) -> bool:
    rows = [id(row) for row in table if type(row) is list] if type(table) is list else []
    return len(set(rows)) < len(rows)


def _are_atoms(cells: Iterable[Any]) -> bool:
    numbers = () if allowances.numpy is None else allowances.numpy.number
    return all(kind in _HASHABLE or issubclass(kind, numbers) for kind in set(map(type, cells)))


def watch_for_change(table: Any) -> Callable[[], bool]:
    """What tells, quickly, that a matrix still holds the same cells. In doubt it says no."""
    if is_array(table):
        # The copy keeps the objects of an array alive, so that no other can take their addresses.
        copy = table.copy()
        content = copy.tobytes()
        if table.dtype != object or _are_atoms(copy.flat):
            return lambda: table.tobytes() == content and table.shape == copy.shape
    elif type(table) is list and set(map(type, table)) == {list} and _are_atoms(chain.from_iterable(table)):
        rows = [row[:] for row in table]

        def is_unchanged() -> bool:
            try:
                return bool(table == rows)
            except ValueError:  # a row has become an array
                return False

        return is_unchanged
    return lambda: False


class Layout:
    """Cells cross this class as plain nested lists, indexed from 0."""

    def __init__(self, description: messages.Layout) -> None:
        self.container: str = description["container"]
        self.dtype: str = description["dtype"]
        self.extents: list[Any] = description["extents"]
        self.base: int = description["base"]
        self._inside = description["inside"]
        self._outside = description["outside"]
        self._to_own = {plain: decode(own) for plain, own in description["cells"]}
        self._records = [(p, own) for p, own in self._to_own.items() if type(own) is dict]
        self._to_plain = {own: p for p, own in self._to_own.items() if type(own) is not dict}
        # A cell that still holds its placeholder reads as what bareme says, unless that is a number already.
        if description["unset"] is not None:
            for unset in (decode(self._inside), int, bool, str, None, ""):
                if type(unset) in _HASHABLE and type(unset) not in (int, bool, float):
                    self._to_plain.setdefault(unset, description["unset"])
        self._recodes = any(type(own) is not int or own != p for p, own in self._to_own.items())
        self._is_plain_list = self.container == "list" and self.base == 0 and not self._recodes
        self._is_plain_array = (
            self.container == "array"
            and bool(self._to_own)
            and not self._recodes
            and all(type(decode(filler)) in _HASHABLE for filler in (self._inside, self._outside))
        )

    def store_text_as(self, text_type: Callable[[str], str]) -> None:
        for plain, own in self._to_own.items():
            if type(own) is str:
                self._to_own[plain] = text_type(own)

    def _own(self, cell: Any) -> Any:
        own = self._to_own.get(cell, cell) if type(cell) in _HASHABLE else cell
        return dict(own) if self._records and type(own) is dict else own

    def _length(self, axis: int, size: int, has_cells: bool) -> int:
        extent, needed = self.extents[axis], size + self.base
        if extent == "empty":
            return needed if has_cells else 0
        length: int = size + extent["fit"] if "fit" in extent else extent["fixed"]
        return length if length >= needed else needed + self.base

    def _row(self, cells: list[Any], length: int) -> Any:
        if self._recodes:
            cells = [self._own(cell) for cell in cells]
        if length == 0 or length == len(cells):
            row = cells[:length]
        else:
            padding = _copies(self._outside, length - len(cells))
            row = padding[: self.base] + cells + padding[self.base :]
        return "".join(map(str, row)) if self.container == "text" else row

    def build(self, cells: Any, size: Sequence[int]) -> Any:
        """A new table holding `cells`, or as the program declares it when that is `None`."""
        lengths = [self._length(axis, n, cells is not None) for axis, n in enumerate(size)]
        if self._is_plain_array and len(size) == 2 and all(lengths):
            return self._array(cells, size, lengths)
        if self._is_plain_list and cells and len(size) == 2 and [len(cells), *set(map(len, cells))] == lengths:
            return [row[:] for row in cells]
        if len(size) == 1:
            table = self._row(cells or _copies(self._inside, size[0]), lengths[0])
        else:
            if cells is None:
                cells = [_copies(self._inside, size[1]) for _ in range(size[0])]
            rows = [[]] * self.base + cells + [[]] * lengths[0]
            table = [self._row(row, lengths[1]) for row in rows[: lengths[0]]]
        if self.container == "dict":
            places = product(*(range(self.base, n + self.base) for n in size))
            return {(i, j): table[i][j] for i, j in places} if all(lengths) else {}
        if self.container == "array":
            return allowances.numpy.array(table, self.dtype)
        return table

    def _array(self, cells: Any, size: Sequence[int], lengths: list[int]) -> Any:
        """Filled by slices, since numpy is slow to take in lists that hold a class."""
        table = allowances.numpy.zeros(lengths, self.dtype)
        table.fill(decode(self._outside))
        used = table[self.base : self.base + size[0], self.base : self.base + size[1]]
        if cells is None:
            used.fill(decode(self._inside))
        else:
            used[:] = cells
        return table

    def _plain(self, row: Any, length: int) -> Any:
        if is_array(row):
            row = row.tolist()
        if type(row) not in (list, tuple) and not isinstance(row, str):
            return row
        cells = list(row[self.base : self.base + length])
        known = self._to_plain
        if known:
            cells = [known.get(cell, cell) if type(cell) in _HASHABLE else cell for cell in cells]
        for plain, record in self._records:
            cells = [plain if type(cell) is dict and cell == record else cell for cell in cells]
        return cells

    def read(self, table: Any, size: Sequence[int], seen: dict[int, Any] | None = None) -> Any:
        """The cells of `table`, as far as it has them. Rows met in `seen` stay shared."""
        if self.container == "own" and len(size) == 2 and not is_table(table):
            rows, columns = (range(n + self.base) for n in size)
            by_pair = _takes_pairs(table, self.base)
            table = [[table[i, j] if by_pair else table[i][j] for j in columns] for i in rows]
            seen = None
        if type(table) is dict and len(size) == 2:
            rows, columns = (range(n + self.base) for n in size)
            table, seen = [[table.get((i, j)) for j in columns] for i in rows], None
        if len(size) == 1:
            return self._plain(table, size[0])
        if is_array(table) and table.ndim == 2 and not self._recodes:
            cells = table[self.base : self.base + size[0], self.base : self.base + size[1]].tolist()
            if table.dtype.kind == "i" or is_integer_matrix(cells):
                return cells
        if is_array(table):
            table, seen = table[: self.base + size[0]].tolist() if table.ndim else None, None
        if type(table) not in (list, tuple):
            return table
        kept = table[self.base : self.base + size[0]]
        if not self._recodes and set(map(type, kept)) == {list}:
            cells = [row[self.base : self.base + size[1]] for row in kept]
            if is_integer_matrix(cells) and (seen is None or not has_shared_rows(kept)):
                return cells
        if seen is None:
            return [self._plain(row, size[1]) for row in kept]
        return [
            seen.setdefault(id(row), cells) if type(row) is list and row else cells
            for row in kept
            for cells in [self._plain(row, size[1])]
        ]

    def write(self, table: Any, cells: list[Any], rank: int) -> None:
        """Stores `cells` as the program would. Only a list declared empty grows."""
        if rank == 1:
            self._write_row(table, cells, 0)
            return
        by_pair = type(table) is dict or (self.container == "own" and _takes_pairs(table, self.base))
        for i, row in enumerate(cells, self.base):
            if by_pair:
                for j, cell in enumerate(row, self.base):
                    table[i, j] = self._own(cell)
                continue
            if self.extents[0] == "empty" and type(table) is list:
                table.extend([] for _ in range(i + 1 - len(table)))
            if self.container == "text":
                table[i] = self._row(row, len(row) + self.base)
            else:
                self._write_row(table[i], row, 1)

    def _write_row(self, row: Any, cells: list[Any], axis: int) -> None:
        if self.extents[axis] == "empty" and type(row) is list:
            row.extend(_copies(self._outside, self.base + len(cells) - len(row)))
        for j, cell in enumerate(cells, self.base):
            row[j] = self._own(cell) if self._recodes else cell


class FlatLayout(Layout):
    """A matrix kept as one vector, row after row."""

    def build(self, cells: Any, size: Sequence[int]) -> Any:
        return super().build(cells and list(chain(*cells)), [size[0] * size[1]])

    def read(self, table: Any, size: Sequence[int], seen: dict[int, Any] | None = None) -> Any:
        cells = super().read(table, [size[0] * size[1]])
        if type(cells) is not list:
            return cells
        return [cells[at : at + size[1]] for at in range(0, len(cells), size[1])]

    def write(self, table: Any, cells: list[Any], rank: int) -> None:
        super().write(table, list(chain(*cells)), 1)


def layout_of(description: messages.Layout) -> Layout:
    return (FlatLayout if description["flat"] else Layout)(description)


def _takes_pairs(table: Any, base: int) -> bool:
    try:
        table[base, base]
    except (TypeError, KeyError, IndexError):
        return False
    return True


def _copies(data: Any, count: int) -> list[Any]:
    first = decode(data)
    if type(first) in (dict, list):
        return [decode(data) for _ in range(count)]
    return [first] * count
