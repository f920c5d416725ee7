"""A word list that has been read, ready to deal games from."""

import string
from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from gallows_gui.assets import shipped_openings
from gallows_gui.catalogue import listing
from gallows_gui.core.cancelling import Check
from gallows_gui.core.casual import habit_for
from gallows_gui.core.chance import pick
from gallows_gui.core.openings import LENGTHS, find_openings
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import fingerprint
from gallows_gui.core.rules import by_length
from gallows_gui.wordlists import Choices, WordList, in_order, read_with_choices, read_word_list

SMALL_POOL = 100
_NEAR_LARGEST = 0.7
_LATIN = set(string.ascii_lowercase)
_GREEK = set("αβγδεζηθικλμνξοπρστυφχψω")
_HEBREW = set("אבגדהוזחטיכלמנסעפצקרשת")
# Only the letters that all languages written in Cyrillic share.
_CYRILLIC = set("абвгдежзклмнопрстуфхцчш")


class OpenList:
    def __init__(self, list_id: str, reading: WordList, choices: Choices, stamp: str) -> None:
        self.id = list_id
        self.reading = reading
        self.choices = choices
        self.stamp = stamp
        self.language = listing(list_id).language or reading.language
        self.alphabet = _completed(reading.alphabet)
        groups = by_length(reading.playable)
        self.by_length = {length: tuple(sorted(words)) for length, words in groups.items()}
        self._most = max(map(len, groups.values()))
        self._openings: dict[int | None, list[str]] = {}
        self._turns_left: Counter[int] = Counter()

    @cached_property
    def habit(self) -> str:
        return habit_for(self.reading.playable)

    def pool(self, words: tuple[str, ...]) -> Pool:
        reading = self.reading
        whole = Pool(self.id, (), self.alphabet, self.language, reading.spellings, reading.clues)
        return whole.only(words)

    def openings(self, length: int | None, check: Check) -> list[str]:
        if length not in self._openings:
            words = self.by_length[length] if length else self.reading.playable
            shipped = [] if length else shipped_openings(fingerprint(words))
            lengths = [length] if length else LENGTHS
            self._openings[length] = shipped or find_openings(words, lengths, check)
        return self._openings[length]

    def random_lengths(self) -> list[int]:
        """In a large list, those with most room to cheat. A small one needs all it has."""
        enough = 1 if self._most < SMALL_POOL else self._most * _NEAR_LARGEST
        return [length for length, words in self.by_length.items() if len(words) >= enough]

    def next_length(self, seed: int) -> int:
        if self._most >= SMALL_POOL:
            return pick(self.random_lengths(), seed, "length")
        # A turn for each word, the fullest lengths first, so that a spelling list gets round.
        if not self._turns_left.total():
            self._turns_left.update({size: len(words) for size, words in self.by_length.items()})
        most = max(self._turns_left.values())
        fullest = [size for size, turns in self._turns_left.items() if turns == most]
        length = pick(fullest, seed, "length")
        self._turns_left[length] -= 1
        return length


@cache
def bundled_list(list_id: str) -> OpenList:
    return OpenList(list_id, read_word_list(listing(list_id).path), Choices(), "")


def read_list(list_id: str, choices: Choices, progress: Callable[[float], None]) -> OpenList:
    path = listing(list_id).path
    stamp = stamp_of(path)
    return OpenList(list_id, read_with_choices(path, choices, progress), choices, stamp)


def stamp_of(path: Path) -> str:
    """Changes when the file does. Empty where there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _completed(alphabet: str) -> str:
    """Adds its script's basic letters, as gaps in the keyboard would give a short list away."""
    letters = set(alphabet)
    basic = max((_LATIN, _GREEK, _CYRILLIC, _HEBREW), key=lambda script: len(script & letters))
    return in_order(letters | basic) if basic & letters else alphabet
