"""The rules of cheating hangman. Every reply in every game is a family from `split`."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

OPEN = "_"


class Family(NamedTuple):
    """The candidates that one guess would turn into the same pattern."""

    pattern: str
    words: tuple[str, ...]


def candidate(word: str, pattern: str, guessed: str) -> bool:
    """Whether `word` fits `pattern`, given the letters guessed so far."""
    if len(word) != len(pattern):
        return False
    if not guessed:  # the first guess, when there are most words to test
        return pattern == OPEN * len(word)
    position = 0  # Counting by hand is a third faster here than zip or enumerate.
    for letter in word:
        if pattern[position] != (letter if letter in guessed else OPEN):
            return False
        position += 1  # noqa: SIM113
    return True


def fill(word: str, pattern: str, letter: str) -> str:
    """`pattern` with every occurrence of `letter` in `word` shown."""
    position = word.find(letter) if len(letter) == 1 else -1
    while 0 <= position < len(pattern):
        pattern = pattern[:position] + letter + pattern[position + 1 :]
        position = word.find(letter, position + 1)
    return pattern


def families(words: Iterable[str], pattern: str, guessed: str, letter: str) -> list[Family]:
    """The candidates among `words`, grouped by the pattern that `letter` gives them."""
    return split((word for word in words if candidate(word, pattern, guessed)), pattern, letter)


def split(candidates: Iterable[str], pattern: str, letter: str) -> list[Family]:
    """`families`, for words that are known to fit.

    The largest family comes first. Among equals, the one that reveals the fewest letters
    does, and then the pattern that sorts first.
    """
    groups: defaultdict[int, list[str]] = defaultdict(list)
    for word in candidates:
        # The letter's places from the end, as bits. That is much quicker than `fill` on each word.
        places, rest = 0, word
        while letter in rest:
            rest = rest.partition(letter)[2]
            places |= 1 << len(rest)
        groups[places].append(word)
    return sorted(
        (Family(fill(group[0], pattern, letter), tuple(group)) for group in groups.values()),
        key=lambda family: (-len(family.words), family.pattern.count(letter), family.pattern),
    )


def is_letter(text: str) -> bool:
    # Marks count, because scripts such as Devanagari write their vowels with them.
    return len(text) == 1 and unicodedata.category(text)[0] in "LM"


def lowered(letters: str) -> str:
    """A pattern or guesses in lower case, still with one character for each letter."""
    return "".join(letter.lower()[:1] for letter in letters)


def new_letter(letter: str, guessed: str) -> str:
    """`letter` in lower case, or a ValueError where it may not be guessed."""
    if not isinstance(letter, str) or not is_letter(letter.lower()):
        raise ValueError(f"a guess is one letter, not {letter!r}")
    if letter.lower() in guessed:
        raise ValueError(f"the letter {letter!r} has already been guessed")
    return letter.lower()


def words_of_length(words: Iterable[str], length: int) -> tuple[str, ...]:
    """The distinct words of one length, sorted so that a list's order never changes a game."""
    found = tuple(sorted(dict.fromkeys(word for word in words if len(word) == length)))
    if not found or length < 1:
        raise ValueError(f"the list has no word of {length} letters")
    for letter in set("".join(found)):
        if not is_letter(letter) or letter != letter.lower():
            word = next(word for word in found if letter in word)
            raise ValueError(
                f"{word!r} is not made of lower-case letters; read_word_list cleans a list"
            )
    return found


def by_length(words: Iterable[str]) -> dict[int, list[str]]:
    """The words of each length, shortest first and otherwise in the order given."""
    groups: defaultdict[int, list[str]] = defaultdict(list)
    for word in words:
        groups[len(word)].append(word)
    return {length: groups[length] for length in sorted(groups)}


def placement(word: str, letter: str) -> int:
    """The positions of `letter` in a word or pattern, as bits. Zero is a miss."""
    return sum(1 << position for position, found in enumerate(word) if found == letter)


def commonest_letter(words: Iterable[str], guessed: str) -> str:
    """The unguessed letter that most of the words have. Among equals, the earliest."""
    counts = Counter(letter for word in words for letter in set(word) if letter not in guessed)
    return max(sorted(counts), key=counts.__getitem__)
