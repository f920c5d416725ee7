"""What things are called, in the interface's language."""

import unicodedata

from PySide6.QtCore import QLocale

from gallows_gui.catalogue import listing
from gallows_gui.language import tr
from gallows_gui.wordlists import capital


def number(value: int) -> str:
    return QLocale().toString(value)


def word_count(count: int) -> str:
    return tr("%Ln words", "", count)


def letter_count(count: int) -> str:
    return tr("%Ln letters", "", count)


def capitals(text: str, alphabet: str) -> str:
    return "".join(capital(letter, alphabet) for letter in text)


def right_to_left(alphabet: str) -> bool:
    return unicodedata.bidirectional(alphabet[len(alphabet) // 2]) in ("R", "AL")


def as_drawn(letters: str, alphabet: str) -> str:
    """Letters in the order in which they are drawn one by one from the left."""
    return letters[::-1] if right_to_left(alphabet) else letters


def spaced(pattern: str, alphabet: str) -> str:
    """A pattern whose open places can be counted."""
    text = " ".join(capitals(pattern, alphabet))
    return f"\u2067{text}\u2069" if right_to_left(alphabet) else text


def spoken(pattern: str, alphabet: str) -> str:
    """A pattern for screen readers, which pass over underscores."""
    return ", ".join(tr("blank") if mark == "_" else mark for mark in capitals(pattern, alphabet))


def list_name(list_id: str) -> str:
    return listing(list_id).name


def opponent_name(opponent: str) -> str:
    return {
        "honest": tr("Honest"),
        "greedy": tr("Greedy"),
        "mastermind": tr("Mastermind"),
    }[opponent]


def opponent_manner(opponent: str) -> str:
    return {
        "honest": tr("Picks one word at the start and sticks to it."),
        "greedy": tr("Keeps the largest family of words that still fit."),
        "mastermind": tr("Thinks ahead, and keeps the family that costs you most."),
    }[opponent]


def hit_or_miss(hit: bool) -> str:
    return tr("hit") if hit else tr("miss")
