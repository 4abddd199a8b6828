"""Slips of logic in a constant."""

from __future__ import annotations

import ast
from typing import Any, Iterator

from .source import Edit, Source
from .tokens import called
from .vocabulary import Vocabulary

_EMPTIES = ("[]", "()", '""', "0")
_FILE_MODES = ("w", "a", "r", "wb", "ab", "rb")
# A longer text is a message or a whole alphabet, and no list of letters with one too many.
_MAX_LETTERS = 14


def edits(source: Source, words: Vocabulary, node: Any, parent: Any) -> Iterator[Edit]:
    value: Any = getattr(node, "value", ())
    is_result = isinstance(parent, (ast.Return, ast.Assign))
    others: list[str] = []
    rare: list[str] = []
    if called(parent) == "open" and value in _FILE_MODES:
        others = [f'"{mode}"' for mode in _FILE_MODES]
    elif isinstance(value, str) and value:
        others = [*words.texts, '""', '" "', repr(value.lower()), repr(value.upper())]
        others += [value] if value.isdigit() else []
        rare = [repr(text) for text in _near_texts(value)]
    elif type(value) in (int, float):
        others = ["0", "1", "-1", "2", repr(-value), *words.numbers]
        rare = [repr(number) for number in _near_numbers(value)]
    elif not isinstance(value, bool):
        others = [*_EMPTIES, '" "'] + (["False", "True", "-1", "None"] if is_result else [])
    elif is_result:
        others = ["0", "[]", "None"]
    if value == 0 and type(value) is int and is_result:  # where a search for the least or the greatest starts
        rare += ['float("inf")', 'float("-inf")']
    yield from (source.replace(node, other, "constant", 0.45) for other in others)
    yield from (source.replace(node, other, "constant", 0.2) for other in rare)
    if not (isinstance(value, str) and value):
        firsts = [f"{name}[0]" for name in words.sequences] if isinstance(parent, ast.Assign) else []
        for other in words.variables + words.lengths + firsts:
            yield source.replace(node, other, "variable", 0.35 if is_result else 0.1)


def _near_texts(text: str) -> list[str]:
    """The next letter, a letter too many, or one case of the two."""
    if len(text) == 1:
        return [chr(ord(text) + step) for step in (-1, 1) if text.isalnum()]
    if len(text) > _MAX_LETTERS:
        return []
    shorter = [text[:at] + text[at + 1 :] for at in range(len(text))]
    in_both_cases = [text.replace(it, "").replace(it.upper(), "") for it in text if it.islower()]
    return [*shorter, *in_both_cases, text + text.swapcase()]


def _near_numbers(number: float) -> list[float]:
    """Two apart, or with one digit wrong, missing or too many."""
    if isinstance(number, float):
        return [round(number * 10, 12), round(number / 10, 12)]
    if number < 10:
        return [number + 2, 10] if number > 1 else []
    return [number - 2, number + 2, number - 10, number + 10, number * 10, number // 10]
