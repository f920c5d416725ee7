"""What things are called, in the interface's language."""

import unicodedata
from collections.abc import Sequence

from gallows_gui.core.lives import Level
from gallows_gui.core.par import MOST_STARS
from gallows_gui.core.pool import Pool
from gallows_gui.language import isolated, joined, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.wordlists.alphabet import capital

_FEW = 3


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
    names = {"_": tr("blank"), " ": tr("space")}
    return ", ".join(names.get(mark, mark) for mark in capitals(pattern, alphabet))


def with_blanks(text: str) -> str:
    """The same for a sentence that has a pattern in it."""
    return text.replace("_", tr("blank"))


def list_name(list_id: str) -> str:
    return listing(list_id).name


def opponent_name(opponent: str) -> str:
    return {
        "honest": tr("Honest"),
        "greedy": tr("Greedy"),
        "mastermind": tr("Mastermind"),
        "you": tr("Robot"),  # who guesses when the player is the cheat
    }[opponent]


def opponent_manner(opponent: str) -> str:
    return {
        "honest": tr("Picks one word at the start and sticks to it."),
        "greedy": tr("Keeps the largest family of words that still fit."),
        "mastermind": tr("Thinks ahead, and keeps the family that costs you most."),
    }[opponent]


def level_name(level: Level) -> str:
    return {
        Level.EASY: tr("Easy"),
        Level.NORMAL: tr("Normal"),
        Level.HARD: tr("Hard"),
        Level.EXACT: tr("Exact"),
        Level.CUSTOM: tr("Custom"),
    }[level]


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def with_stars(text: str, stars: int | None) -> str:
    return f"{star_signs(stars)} {text}" if stars else text


def spoken_stars(stars: int) -> str:
    return tr("%Ln stars", "", stars)


def hit_or_miss(hit: bool) -> str:
    return tr("hit") if hit else tr("miss")


def guess_name(guess: str, pool: Pool) -> str:
    """A letter as its capital, or a whole word in quotes."""
    return capital(guess, pool.alphabet) if len(guess) == 1 else quoted(guess, pool)


def quoted(word: str, pool: Pool) -> str:
    return f"“{isolated(pool.spelling(word))}”"


def some_of(words: Sequence[str], count: int, seed: int) -> list[str]:
    """Up to `count` of the words, spread over them, and always the same for one seed."""
    step = max(1, len(words) // count)
    return list(words[seed % step :: step][:count])


def all_named(words: Sequence[str], pool: Pool) -> str:
    return joined([quoted(word, pool) for word in words])


def listed(words: Sequence[str], pool: Pool, seed: int = 0) -> str:
    """A few words by name, or their number with examples."""
    few = len(words) <= _FEW
    names = all_named(some_of(words, _FEW if few else 2, seed), pool)
    return names if few else tr("%Ln words, such as {names}", "", len(words)).format(names=names)
