"""What a lesson says about a misspelt word."""

from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN
from gallows_gui.language import isolated, tr
from gallows_gui.modes.names import quoted
from gallows_gui.wordlists.alphabet import without_accents


def correction(typed: str, word: str, pool: Pool) -> str:
    right = letters_right(typed, word)
    letters = "\u00a0".join(pool.dressed(right))
    if without_accents(typed) == without_accents(word):
        text = tr("Almost! In {typed}, only an accent is wrong.")
    elif OPEN not in right:
        text = tr("It is not {typed}. That has too many letters: {letters}")
        marks = zip(typed, letters_right(word, typed), strict=True)
        letters = "".join(f"({letter})" if mark == OPEN else letter for letter, mark in marks)
    elif right.strip(OPEN):
        text = tr("It is not {typed}. These letters were right: {letters}")
    else:
        text = tr("It is not {typed}. None of its letters was in the right place.")
    return text.format(typed=quoted(typed, pool), letters=isolated(letters))


def letters_right(typed: str, word: str) -> str:
    """The word with blanks for what was typed wrongly, or left out."""
    if len(typed) == len(word):
        return "".join(a if a == b else OPEN for a, b in zip(typed, word, strict=True))
    from difflib import SequenceMatcher  # Late, to keep start-up short.

    runs = SequenceMatcher(a=word, b=typed).get_matching_blocks()
    places = {place for start, _, size in runs for place in range(start, start + size)}
    return "".join(letter if place in places else OPEN for place, letter in enumerate(word))
