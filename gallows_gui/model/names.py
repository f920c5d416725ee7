"""What things are called, in the interface's language."""

import unicodedata
from pathlib import Path

from PySide6.QtCore import QLocale

from gallows_gui.core.game import Opponent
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


def list_name(source: str) -> str:
    bundled = {"en": tr("English"), "nl": tr("Dutch")}
    return bundled.get(source) or Path(source).name.encode(errors="replace").decode()


def opponent_name(opponent: str) -> str:
    names: dict[str, str] = {
        Opponent.HONEST: tr("Honest"),
        Opponent.GREEDY: tr("Greedy"),
        Opponent.MASTERMIND: tr("Mastermind"),
    }
    return names.get(opponent, opponent)


def opponent_manner(opponent: Opponent) -> str:
    return {
        Opponent.HONEST: tr("Picks one word at the start and sticks to it."),
        Opponent.GREEDY: tr("Keeps the largest family of words that still fit."),
        Opponent.MASTERMIND: tr("Thinks ahead, and keeps the family that costs you most."),
    }[opponent]


def hit_or_miss(hit: bool) -> str:
    return tr("hit") if hit else tr("miss")
