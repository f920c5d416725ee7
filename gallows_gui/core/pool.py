"""A deal's words with their spellings and clues, so that a game outlives its list."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from hashlib import sha256
from typing import NamedTuple

from gallows_gui.core.shapes import dressed


@dataclass(frozen=True)
class Pool:
    list_id: str
    words: tuple[str, ...]
    alphabet: str
    language: str | None
    spellings: Mapping[str, str]
    clues: Mapping[str, str]
    categories: Mapping[str, str] = field(default_factory=dict)
    shape: str = ""  # which all the words have; empty for single words
    notes: Mapping[str, str] = field(default_factory=dict)

    def dressed(self, marks: str) -> str:
        return dressed(marks, self.shape)

    def spelling(self, word: str) -> str:
        return self.spellings.get(word) or self.dressed(word)


class PackedPool(NamedTuple):
    digest: str
    data: bytes


def pack(pool: Pool) -> PackedPool:
    parts = {part.name: getattr(pool, part.name) for part in fields(pool)}
    text = json.dumps(parts, separators=(",", ":")).encode()
    return PackedPool(sha256(text).hexdigest()[:32], zlib.compress(text, level=1))
