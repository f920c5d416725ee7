"""Openings: one letter given, in its places, with enough words left to cheat with."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from hashlib import sha256

from gallows_gui.core.cancelling import Check, checking, never
from gallows_gui.core.rules import OPEN, candidate
from gallows_gui.core.shapes import dressed, letters_of, shape_of

LENGTHS = range(5, 10)
ROOM_TO_CHEAT = 20  # words
_LEAST_ROOM = 4
_ENOUGH_OPENINGS = 25


def find_openings(
    words: Sequence[str], lengths: Collection[int] = LENGTHS, check: Check = never
) -> list[str]:
    """Their patterns, in dealing order.

    A list too small for that many roomy openings gets, for each word, the roomiest that it fits.
    That is the blank pattern where any letter would give the word away. A phrase's pattern has
    its spaces and punctuation.
    """
    endings = _endings(checking([word for word in words if len(word) in lengths], check))
    sizes = _sizes(endings)
    found = {pattern for pattern, size in sizes.items() if size >= ROOM_TO_CHEAT}
    # Where most words share an ending, such as -ing, so would the games.
    found -= {pattern for (pattern, _), count in endings.items() if 2 * count > sizes[pattern]}
    if len(found) < _ENOUGH_OPENINGS:
        sizes = _sizes(_endings(checking(words, check)))
        best = {max(_openings_of(word), key=sizes.__getitem__) for word in checking(words, check)}
        found = {one if sizes[one] >= _LEAST_ROOM else shape_of(one) for one in best}
    return in_dealing_order(found)


def in_dealing_order(openings: Iterable[str]) -> list[str]:
    """An order that looks random and is the same everywhere."""
    return sorted(openings, key=lambda pattern: sha256(pattern.encode()).digest())


def opening_for(openings: Sequence[str], seed: int) -> str:
    """Seeds in a row go through all the openings before one comes back."""
    return openings[seed % len(openings)]


def given_letter(opening: str) -> str:
    return letters_of(opening).replace(OPEN, "")[:1]


def words_that_fit(words: Iterable[str], opening: str) -> tuple[str, ...]:
    """`words` are the letters of entries of the opening's shape."""
    pattern, given = letters_of(opening), given_letter(opening)
    return tuple(sorted(word for word in words if candidate(word, pattern, given)))


def _endings(words: Iterable[str]) -> Counter[tuple[str, str]]:
    """How many words have each opening together with each last three letters."""
    return Counter((pattern, word[-3:]) for word in words for pattern in _openings_of(word))


def _sizes(endings: Counter[tuple[str, str]]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    for (pattern, _), count in endings.items():
        sizes[pattern] = sizes.get(pattern, 0) + count
    return sizes


def _openings_of(word: str) -> list[str]:
    plain = letters_of(word)
    letters = dict.fromkeys(plain)
    if len(letters) == 1:  # To give a word's only letter would end the game.
        return [shape_of(word)]
    patterns = [plain.translate(_only(letter)) for letter in letters]
    return patterns if plain == word else [dressed(one, shape_of(word)) for one in patterns]


@cache
def _only(letter: str) -> dict[int, str]:
    """A table that blanks all other letters. It is faster than `fill`, for large lists."""
    return defaultdict(lambda: OPEN, {ord(letter): letter})
