"""`select` and `kiezen`: a word file joined to the core rules."""

import random
from pathlib import Path

from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.core.rules import by_length, families, lowered, new_letter
from gallows_gui.wordlists import WordListError, read_word_list
from gallows_gui.wordlists.files import read_bytes

# By language: the bytes last seen, and their words by length.
_cache: dict[str, tuple[bytes, dict[int, list[str]]]] = {}


def select(pattern: str, guessed: str, letter: str) -> tuple[str, str]:
    """The largest family that `letter` makes of `words.txt`: its pattern and a random word."""
    return _select("en", pattern, guessed, letter)


def kiezen(pattern: str, guessed: str, letter: str) -> tuple[str, str]:
    """`select`, on the words of `woorden.txt`."""
    return _select("nl", pattern, guessed, letter)


def _select(language: str, pattern: str, guessed: str, letter: str) -> tuple[str, str]:
    pattern, guessed = lowered(pattern), lowered(guessed)
    letter = new_letter(letter, guessed)
    bundled = BUNDLED_LISTS[language]
    path = Path(bundled.name) if Path(bundled.name).exists() else bundled
    words = _words_by_length(language, path).get(len(pattern), [])
    options = families(words, pattern, guessed, letter)
    if not options:
        raise ValueError(
            f"no word in {path.name} fits the pattern {pattern!r} after guessing {guessed!r}"
        )
    return options[0].pattern, random.choice(options[0].words)


def _words_by_length(language: str, path: Path) -> dict[int, list[str]]:
    # Comparing content is cheap, and sees an edit that size and time stamp would hide.
    content = _content(path)
    if content and language in _cache and _cache[language][0] == content:
        return _cache[language][1]
    groups = by_length(read_word_list(path).words)
    _cache[language] = content, groups
    return groups


def _content(path: Path) -> bytes:
    """Empty for a file that is unfit to read, which leaves the reader to name it and the cause."""
    try:
        return read_bytes(path)
    except WordListError:
        return b""
