"""Seeded choices that come out alike on every machine and every version of Python."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

SHORT_SEEDS = 9_000


def short_seed() -> int:
    """Small enough for a code of twelve characters."""
    return random.randrange(SHORT_SEEDS)


def new_seed() -> int:
    return random.getrandbits(48)


def pick(options: Sequence[T], seed: int, occasion: str) -> T:
    """One of `options`. Saved games rely on this, and `random.choice` may change its method."""
    digest = hashlib.sha256(f"{seed}:{occasion}".encode()).digest()
    return options[int.from_bytes(digest[:8]) % len(options)]


def shuffled(options: Iterable[T], seed: int, occasion: str) -> list[T]:
    return sorted(
        options, key=lambda one: hashlib.sha256(f"{seed}:{occasion}:{one}".encode()).digest()
    )
