"""Values on their way to bareme and back."""

import json
import random
from collections import Counter, deque, namedtuple
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction

import pytest
from worker import objects
from worker.values import MAX_ITEMS, decode, drain, encode

objects.own_modules.add(__name__)


@dataclass
class Node:
    value: int
    next: object = None


class Slotted:
    __slots__ = ("set", "unset")

    def __init__(self):
        self.set = 1


class Trap:
    def __init__(self):
        self.field = 1

    def __getattribute__(self, name):
        raise AssertionError("the program's code ran")

    __eq__ = __repr__ = __getattribute__
    __hash__ = None


@pytest.mark.parametrize(
    ("value", "encoded"),
    [
        ({10, 9, "a"}, {"set": [9, 10, "a"]}),
        (frozenset(), {"set": []}),
        (range(3), {"iterator": ["range", [0, 1, 2]]}),
        ({"a": 1}.keys(), {"iterator": ["dict_keys", ["a"]]}),
        (deque([1]), {"iterator": ["deque", [1]]}),
        (namedtuple("Pair", "a b")(1, 2), {"tuple": [1, 2]}),
        (Counter("aa"), {"dict": [["a", 2]]}),
        (
            [1, int, 2**64, Node, int],
            [1, {"class": "int"}, {"big": "0x10000000000000000"}, {"opaque": "type"}, {"class": "int"}],
        ),
        (float("-inf"), {"special": "-inf"}),
        (-(2**64), {"big": "-0x10000000000000000"}),
        (Fraction(1, 3), {"object": ["Fraction", [["value", "1/3"]]]}),
        (Node(1), {"object": ["Node", [["value", 1], ["next", None]]]}),
        (Slotted(), {"object": ["Slotted", [["set", 1]]]}),
        (len, {"opaque": "builtin_function_or_method"}),
        (range(10**30), {"opaque": "range"}),
    ],
)
def test_encoding(value, encoded):
    assert encode(value) == encoded


def test_an_object_is_read_without_running_its_code():
    assert encode([Trap()]) == [{"object": ["Trap", [["field", 1]]]}]


def test_only_drain_uses_up_a_generator():
    items = (n for n in (1, 2))
    assert encode(items) == {"opaque": "generator"}
    assert encode(drain((0, items))) == {"tuple": [0, {"iterator": ["generator", [1, 2]]}]}
    assert encode(drain(iter(int, 1))) == {"opaque": "callable_iterator"}


def test_a_ring_of_objects_comes_back_as_a_ring():
    first = Node(1)
    first.next = Node(2, first)
    back = decode(encode(first))
    assert back.next.value == 2 and back.next.next is back


def test_a_linked_list_travels_whole_up_to_27_nodes():
    head = None
    for value in range(27):
        head = Node(value, head)
    assert "opaque" not in str(encode(head))
    assert "opaque" in str(encode(Node(0, Node(0, head))))


@pytest.mark.parametrize("cell", [1, 12])
def test_an_integer_matrix_travels_whole_up_to_the_bound(cell):
    assert "opaque" not in str(encode([[cell] * 200] * (MAX_ITEMS // 200)))
    assert "opaque" in str(encode([[cell] * 200] * (MAX_ITEMS // 200 + 1)))


LEAVES = [
    None,
    True,
    -7,
    2**70,
    0.5,
    float("inf"),
    "é\n",
    b"\xff",
    1j,
    Decimal("1.10"),
    Fraction(1, 3),
    range(5, 0, -2),
]
LEAVES += [date(2026, 6, 1), datetime(2026, 6, 1, 8, 30), timedelta(days=-1, seconds=61.5)]


def draw(chance, depth):
    kind = chance.choice([list, tuple, dict, set, None]) if depth else None
    if kind is None:
        return chance.choice(LEAVES)
    if kind is set:
        return set(chance.sample(range(99), 3))
    items = [draw(chance, depth - 1) for _ in range(chance.randrange(4))]
    return dict(enumerate(items)) if kind is dict else kind(items)


def test_any_value_comes_back_equal_through_json():
    chance = random.Random(1)
    for _ in range(500):
        value = draw(chance, 4)
        assert decode(json.loads(json.dumps(encode(value), allow_nan=False))) == value
