"""A model of a fallible player, by whose misses a deal without shipped levels gets its lives.

It tries vowels, then common consonants. Once half the pattern shows, it recalls up to three of
the words that fit, from those that it knows, and tries the letter that most of them have.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from gallows_gui.core.cancelling import Check, checking, never
from gallows_gui.core.deal import Deal
from gallows_gui.core.rules import OPEN, Family, is_letter, split

T = TypeVar("T")

_GAMES = 40
_FEWEST_GAMES = 7
_MOST_WORDS = 60_000  # A larger deal is played on a sample.
_MOST_WORDS_SORTED = 600_000  # Past this much sorting into families, play only _FEWEST_GAMES.
_VOWELS = "aeiou"
_KNOWN_FRACTION = 0.8
RECALLED = 3
_WAVERS_AMONG = 3  # It picks at random among this many next letters of its habit.


def habit_for(words: Sequence[str]) -> str:
    """A list's letters in the order that a player tries them: vowels first, commonest first."""
    counts = Counter("".join(words))
    letters = filter(is_letter, counts)
    return "".join(sorted(letters, key=lambda one: (one not in _VOWELS, -counts[one], one)))


def casual_misses(deal: Deal, habit: str, seed: int = 0, check: Check = never) -> list[int]:
    """The misses in each of its games on a deal, played to the end whatever the lives."""
    player, misses = CasualPlayer(deal, habit, seed, check), list[int]()
    while len(misses) < (_GAMES if player.words_sorted < _MOST_WORDS_SORTED else _FEWEST_GAMES):
        misses.append(player.play())
    return misses


class CasualPlayer:
    def __init__(self, deal: Deal, habit: str, seed: int, check: Check) -> None:
        self._deal, self._habit, self._check = deal, habit, check
        self._start = Family(deal.pattern, deal.words[:: len(deal.words) // _MOST_WORDS + 1])
        self.chance = random.Random(seed)  # Python keeps `random()` the same across versions.
        self._splits: dict[tuple[int, str], list[Family]] = {}
        self.words_sorted = 0

    def play(self) -> int:
        """Any cheat plays as Greedy. An honest word is drawn anew, so that lives reveal nothing."""
        family, guessed, misses = self._start, self._deal.given, 0
        secret = self._deal.secret and self._any(family.words)
        knows: defaultdict[str, bool] = defaultdict(lambda: self.chance.random() < _KNOWN_FRACTION)
        while OPEN in family.pattern:
            letter = self._recall(family, guessed, knows) or self._by_habit(guessed)
            options = self._split(family, letter)
            family = next(one for one in options if not secret or secret in one.words)
            guessed += letter
            misses += letter not in family.pattern
        return misses

    def recalled(self, family: Family, guessed: str, knows: Mapping[str, bool]) -> list[str]:
        known = [word for word in family.words if knows[word]]
        return [known.pop(self._any(range(len(known)))) for _ in known[:RECALLED]]

    def _by_habit(self, guessed: str) -> str:
        left = [letter for letter in self._habit if letter not in guessed]
        vowels = [letter for letter in left if letter in _VOWELS]
        return self._any((vowels or left)[:_WAVERS_AMONG])

    def _recall(self, family: Family, guessed: str, knows: Mapping[str, bool]) -> str:
        if 2 * family.pattern.count(OPEN) > len(family.pattern):
            return ""
        recalled = self.recalled(family, guessed, knows)
        counts = Counter(
            letter for word in recalled for letter in dict.fromkeys(word) if letter not in guessed
        )
        most = max(counts.values(), default=0)
        return self._any([letter for letter in counts if counts[letter] == most] or [""])

    def _split(self, family: Family, letter: str) -> list[Family]:
        key = id(family), letter  # Games share their first guesses, where the words are many.
        if key not in self._splits:
            self.words_sorted += len(family.words)
            words = checking(family.words, self._check)
            self._splits[key] = split(words, family.pattern, letter)
        return self._splits[key]

    def _any(self, options: Sequence[T]) -> T:
        return options[int(self.chance.random() * len(options))]
