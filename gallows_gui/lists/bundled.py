"""Reads a bundled list, which needs no guessing: it is distinct words of a-z, one on each line."""

from pathlib import Path
from string import ascii_lowercase

from gallows_gui.wordlists.word_list import TEXT_LAYOUTS, WordList


def read_bundled(path: Path) -> WordList:
    """What `read_word_list` gives for such a file, many times sooner."""
    text = path.read_text(encoding="utf-8")
    words = tuple(text.split())
    alphabet = "".join(letter for letter in ascii_lowercase if letter in text)
    return WordList(words, words, alphabet, encoding="utf-8", layouts=TEXT_LAYOUTS)
