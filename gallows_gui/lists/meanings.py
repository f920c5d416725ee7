"""What an English word means, from the table that packaging/build_meanings.py makes."""

from functools import cache
from typing import NamedTuple

from gallows_gui.assets import RESOURCES


class Meaning(NamedTuple):
    headword: str  # the word itself, or its base form
    text: str


def meaning_of(word: str) -> Meaning | None:
    # Searching the bytes takes under a millisecond, and parsing them all would take many.
    table = _table()
    start = table.find(f"\n{word}\t".encode())
    if start < 0:
        return None
    _, first, *own = table[start + 1 : table.index(b"\n", start + 1)].decode().split("\t")
    if not first.startswith("="):
        return Meaning(word, first)
    return Meaning(first[1:], own[0]) if own else meaning_of(first[1:])


@cache
def _table() -> bytes:
    return b"\n" + (RESOURCES / "meanings.tsv").read_bytes()
