"""What the shipped tables say of a word: what it means, or why it is not an everyday word."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gallows_gui.language import interface_language
from gallows_gui.lists.languages import LANGUAGES

_SAMPLE = 60  # words of a list, by which its language is told
_MOSTLY = 0.75
_OUR_TABLES = ("meanings.tsv", "more-meanings.tsv")


class Meaning(NamedTuple):
    headword: str  # the word itself, or its base form
    text: str


class LeftOut(StrEnum):
    """Why a real word is not in an everyday list. The values are those in left-out.tsv."""

    INFLECTED = "form"
    SPELT_TWO_WAYS = "spelling"
    NOT_EVERYDAY = "rare"


def meaning_of(word: str, language: str) -> Meaning | None:
    """Our own line, or else that of the language's dictionary."""
    folder = LANGUAGES[language].folder
    ours = next(filter(None, (_fields(folder / table, word) for table in _OUR_TABLES)), None)
    match ours or _fields(folder / "dictionary.tsv", word):
        case [base, text]:
            return Meaning(base.removeprefix("="), text)
        case [base] if base.startswith("="):
            found = meaning_of(base.removeprefix("="), language)
            # Our lines lead to another spelling, which a learner must not be shown in its place.
            return found._replace(headword=word) if found and ours else found
        case [text]:
            return Meaning(word, text)
    return None


def why_left_out(word: str, language: str) -> LeftOut | None:
    """None for a word of the newest everyday list, and for one that is not known at all."""
    shipped = LANGUAGES[language]
    if fields := _fields(shipped.folder / "left-out.tsv", word):
        return LeftOut(fields[0])
    if _has(shipped.editions[-1].words, word) or not _has(shipped.words, word):
        return None
    meaning = meaning_of(word, language)
    return LeftOut.INFLECTED if meaning and meaning.headword != word else LeftOut.NOT_EVERYDAY


def language_of(words: Sequence[str], least: float = _MOSTLY) -> str | None:
    """The shipped language that has most of a list's words, if it has that fraction of them."""
    sample = words[:: len(words) // _SAMPLE + 1]

    def known(language: str) -> int:
        everyday = LANGUAGES[language].editions[-1].words
        return sum(_has(everyday, word) or bool(why_left_out(word, language)) for word in sample)

    counts = {language: known(language) for language in LANGUAGES}
    best = max(counts, key=lambda language: (counts[language], language == interface_language()))
    return best if sample and counts[best] >= least * len(sample) else None


def _has(path: Path, word: str) -> bool:
    return f"\n{word}\n" in _text(path)


def _fields(path: Path, word: str) -> list[str]:
    # Searching the text takes under a millisecond, and parsing all of it would take many.
    table = _text(path)
    start = table.find(f"\n{word}\t") if word.isalpha() else -1
    return table[start + 1 : table.index("\n", start + 1)].split("\t")[1:] if start >= 0 else []


@cache
def _text(path: Path) -> str:
    """Empty for a table that the language does not have."""
    return "\n" + path.read_text(encoding="utf-8") if path.exists() else ""
