"""Makes every source of chance give the same draws on every run, so that a mark never varies.

A case may also bring its own seed. Each number then comes from one call of `random()`, so that `randint(1, 6)`,
`int(random() * 6) + 1`, `choice` and numpy's `randint` all throw the same die.
"""

from __future__ import annotations

import os
import re
import sys
import time
from functools import lru_cache, partial
from typing import Any, Callable

from . import allowances

_MENTION = re.compile("rand|secrets|uuid")
# A seed this close to the clock, in seconds or in a smaller unit, was read from it.
_CLOCK_UNITS = (1, 10**3, 10**6, 10**9)
_CLOCK_SECONDS = 60
_SEED_BYTES = 4
# A float has too few digits to draw evenly from a much wider range.
_WIDEST_SCALED = 2**32

# Stands for the system's entropy. It moves on, since a program may seed again before each draw.
_entropy: Any = None


@lru_cache(maxsize=16)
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


def _scaled_below(generator: Any, count: int) -> int:
    return int(generator.random() * count if count <= _WIDEST_SCALED else type(generator)._randbelow(generator, count))


def _is_scaled(generator: object) -> bool:
    return "_randbelow" in vars(generator)


def _seed_numpy(own: Callable[[object], None], seed: object = None) -> None:
    own(_steady(seed))
    if seed is not None and not is_from_clock(seed):
        allowances.numpy.random.randint.keywords["is_seeded"] = True


def _numpy_randint(
    own: Callable[..., Any], low: Any, high: Any = None, size: Any = None, dtype: Any = int, *, is_seeded: bool
) -> Any:
    random: Any = sys.modules["random"]
    ends = (0, low) if high is None else (low, high)
    if is_seeded or not _is_scaled(random._inst) or not all(isinstance(end, int) for end in ends):
        return own(low, high, size, dtype)
    if size is None:
        return random.randrange(*ends)
    drawn = allowances.numpy.zeros(size, dtype)
    drawn.flat = [random.randrange(*ends) for _ in range(drawn.size)]
    return drawn


def _install() -> None:
    """Late, because `random` slows every fork once it is imported."""
    global _entropy
    random: Any = __import__("random")
    _entropy = random.Random(0)
    own_seed = random.Random.seed

    def seed(self: object, a: object = None, version: int = 2) -> None:
        """A seed of the program's own choosing gives Python's own draws. Any other leaves the case's in place."""
        if not (_is_scaled(self) and (a is None or is_from_clock(a))):
            vars(self).pop("_randbelow", None)
            own_seed(self, _steady(a), version)

    random.Random.seed = seed
    random.seed = random._inst.seed
    # `SystemRandom`, `secrets`, `uuid` and numpy's generators all draw from these.
    random._urandom = vars(os)["urandom"] = _bytes


def restart(with_numpy: bool, seed: int | None) -> None:
    if _entropy is None:
        _install()
    _entropy.seed(1 + (seed or 0))
    random: Any = sys.modules["random"]
    random.seed(seed or 0)
    if seed is not None:
        random._inst._randbelow = partial(_scaled_below, random._inst)
    if with_numpy and allowances.numpy is not None:
        generator = allowances.numpy.random
        if not isinstance(generator.seed, partial):
            generator.seed = partial(_seed_numpy, generator.seed)
            generator.randint = partial(_numpy_randint, generator.randint)
        generator.seed(seed or 0)
        generator.randint.keywords["is_seeded"] = False
