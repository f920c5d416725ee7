"""Openings: one letter given, in its places, with enough words left to cheat with."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256

from gallows_gui.core.cancelling import Check, checking, never
from gallows_gui.core.rules import OPEN, candidate, fill

LENGTHS = range(5, 10)
ROOM_TO_CHEAT = 20  # words
_LEAST_ROOM = 4
_ENOUGH_OPENINGS = 25


def find_openings(
    words: Sequence[str], lengths: Collection[int] = LENGTHS, check: Check = never
) -> list[str]:
    """Their patterns, in an order that looks random and is the same everywhere.

    A list too small for that many roomy openings gets, for each word, the roomiest that it fits.
    That is the blank pattern where any letter would give the word away.
    """
    usual = [word for word in words if len(word) in lengths]
    sizes = _sizes(checking(usual, check))
    found = {pattern for pattern, size in sizes.items() if size >= ROOM_TO_CHEAT}
    found -= _foregone(usual, sizes, check)
    if len(found) < _ENOUGH_OPENINGS:
        sizes = _sizes(checking(words, check))
        best = {max(_openings_of(word), key=sizes.__getitem__) for word in checking(words, check)}
        found = {one if sizes[one] >= _LEAST_ROOM else OPEN * len(one) for one in best}
    return sorted(found, key=lambda pattern: sha256(pattern.encode()).digest())


def opening_for(openings: Sequence[str], seed: int) -> str:
    """Seeds in a row go through all the openings before one comes back."""
    return openings[seed % len(openings)]


def given_letter(opening: str) -> str:
    return opening.replace(OPEN, "")[:1]


def words_that_fit(words: Iterable[str], opening: str) -> tuple[str, ...]:
    given = given_letter(opening)
    return tuple(sorted(word for word in words if candidate(word, opening, given)))


def _foregone(words: Sequence[str], sizes: Counter[str], check: Check) -> set[str]:
    """The openings where most words share an ending, such as -ing, so that their games do."""
    endings = Counter(
        (pattern, word[-3:]) for word in checking(words, check) for pattern in _openings_of(word)
    )
    return {pattern for (pattern, _), count in endings.items() if 2 * count > sizes[pattern]}


def _sizes(words: Iterable[str]) -> Counter[str]:
    return Counter(pattern for word in words for pattern in _openings_of(word))


def _openings_of(word: str) -> list[str]:
    blank, letters = OPEN * len(word), dict.fromkeys(word)
    # To give a word's only letter would end the game.
    return [fill(word, blank, letter) for letter in letters] if len(letters) > 1 else [blank]
