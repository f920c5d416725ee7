"""A word list that has been read, ready to deal games from."""

import string
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path

from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.core.chance import pick
from gallows_gui.storage.saved_game import Pool
from gallows_gui.wordlists import Choices, WordList, read_with_choices, read_word_list

_SMALL_POOL = 100
_SEVERAL = 3
_NEAR_LARGEST = 0.7


class OpenList:
    def __init__(self, source: str, reading: WordList, choices: Choices, stamp: str) -> None:
        self.source = source
        self.reading = reading
        self.choices = choices
        self.stamp = stamp
        self.language = source if source in BUNDLED_LISTS else reading.language
        self.alphabet = _with_all_latin(reading.alphabet)
        groups = defaultdict(list)
        for word in reading.playable:
            groups[len(word)].append(word)
        self.by_length = {length: tuple(sorted(groups[length])) for length in sorted(groups)}

    def pool(self, length: int | None, seed: int) -> Pool:
        """The words of `length`, or of a random one of the roomy lengths."""
        spellings, clues = self.reading.spellings, self.reading.clues
        words = self.by_length[length or pick(self.roomy_lengths(), seed, "length")]
        return Pool(
            self.source,
            words,
            self.alphabet,
            self.language,
            {word: spellings[word] for word in words if word in spellings} if spellings else {},
            {word: clues[word] for word in words if word in clues} if clues else {},
        )

    def roomy_lengths(self) -> list[int]:
        """The lengths that leave most room to cheat. A small list keeps as many as it can."""
        most = max(map(len, self.by_length.values()))
        enough = min(most, _SEVERAL) if most < _SMALL_POOL else most * _NEAR_LARGEST
        return [length for length, words in self.by_length.items() if len(words) >= enough]


@cache
def bundled_list(language: str) -> OpenList:
    return OpenList(language, read_word_list(BUNDLED_LISTS[language]), Choices(), "")


def read_list(path: str, choices: Choices, progress: Callable[[float], None]) -> OpenList:
    stamp = stamp_of(path)
    return OpenList(path, read_with_choices(path, choices, progress), choices, stamp)


def stamp_of(path: str) -> str:
    """Changes when the file does. Empty where there is no file."""
    try:
        status = Path(path).stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"


def _with_all_latin(alphabet: str) -> str:
    """A short list in Latin letters gets a to z, as gaps in the keyboard would give it away."""
    latin = [letter for letter in alphabet if letter in string.ascii_lowercase]
    if 2 * len(latin) < len(alphabet) or len(latin) == len(string.ascii_lowercase):
        return alphabet
    letters = list(alphabet)
    for letter in sorted(set(string.ascii_lowercase) - set(latin)):
        later = [letters.index(other) for other in latin if other > letter]
        letters.insert(min(later, default=len(letters)), letter)
    return "".join(letters)
