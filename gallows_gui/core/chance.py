"""Seeded choices that come out alike on every machine and every version of Python."""

import hashlib
import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> int:
    return random.getrandbits(48)


def pick(options: Sequence[T], seed: int, occasion: str) -> T:
    """One of `options`. Saved games rely on this, and `random.choice` may change its method."""
    digest = hashlib.sha256(f"{seed}:{occasion}".encode()).digest()
    return options[int.from_bytes(digest[:8]) % len(options)]
