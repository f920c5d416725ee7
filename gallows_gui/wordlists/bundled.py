"""Reads a bundled list, which needs no guessing: it is distinct words of a-z, one on each line."""

from pathlib import Path
from string import ascii_lowercase

from gallows_gui.wordlists.word_list import WordList

# What the full reader offers for plain text. Asking it would import every format.
_TEXT_LAYOUTS = (
    *("lines", "words", "series", "counts", "definitions"),
    *("tab", "comma", "semicolon", "bar", "aligned", "other"),
)


def read_bundled(path: Path) -> WordList:
    """What `read_word_list` gives for such a file, many times sooner."""
    text = path.read_text(encoding="utf-8")
    words = tuple(text.split())
    return WordList(
        words=words,
        playable=words,
        spellings={},
        clues={},
        categories={},
        alphabet="".join(letter for letter in ascii_lowercase if letter in text),
        language=None,
        encoding="utf-8",
        layout="lines",
        layouts=_TEXT_LAYOUTS,
        column=None,
        columns=(),
        header=None,
        guesses=(),
        skipped=(),
    )
