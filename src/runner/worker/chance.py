"""Makes every source of chance give the same draws on every run, so that a mark never varies."""

from __future__ import annotations

import os
import re
import sys
import time
from functools import partial
from typing import Any, Callable

from . import allowances

_MENTION = re.compile("rand|secrets|uuid")
# A seed this close to the clock, in seconds or in a smaller unit, was read from it.
_CLOCK_UNITS = (1, 10**3, 10**6, 10**9)
_CLOCK_SECONDS = 60
_SEED_BYTES = 4

# Stands for the system's entropy. It moves on, since a program may seed again before each draw.
_entropy: Any = None


def is_mentioned(source: str) -> bool:
    return _MENTION.search(source) is not None


def _bytes(count: int) -> bytes:
    drawn: int = _entropy.getrandbits(8 * count) if count else 0
    return drawn.to_bytes(count, "little")


def is_from_clock(seed: object) -> bool:
    if isinstance(seed, (int, float)):
        now = time.time()
        return any((now - _CLOCK_SECONDS) * unit < seed < (now + _CLOCK_SECONDS) * unit for unit in _CLOCK_UNITS)
    return type(seed).__name__ == "datetime"


def _steady(seed: object) -> object:
    return int.from_bytes(_bytes(_SEED_BYTES), "little") if seed is None or is_from_clock(seed) else seed


def _seed_numpy(own: Callable[[object], None], seed: object = None) -> None:
    own(_steady(seed))


def _install() -> None:
    """Late, because `random` slows every fork once it is imported."""
    global _entropy
    random: Any = __import__("random")
    _entropy = random.Random(0)
    own_seed = random.Random.seed

    def seed(self: object, a: object = None, version: int = 2) -> None:
        own_seed(self, _steady(a), version)

    random.Random.seed = seed
    random.seed = random._inst.seed
    # `SystemRandom`, `secrets`, `uuid` and numpy's generators all draw from these.
    random._urandom = vars(os)["urandom"] = _bytes


def restart(with_numpy: bool) -> None:
    if _entropy is None:
        _install()
    _entropy.seed(1)
    sys.modules["random"].seed(0)
    if with_numpy and allowances.numpy is not None:
        generator = allowances.numpy.random
        if not isinstance(generator.seed, partial):
            generator.seed = partial(_seed_numpy, generator.seed)
        generator.seed(0)
