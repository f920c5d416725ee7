"""Words of one length as bit sets, for searching. Tests hold this against the rules."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from gallows_gui.core.rules import OPEN, placement
from gallows_gui.core.solver.budget import Budget, OutOfBudgetError
from gallows_gui.core.solver.traps import Trap, find_traps, levels_after_hit, levels_after_miss

_MOST_BITS = 600_000_000  # in the sets of one call of `placements`: 80 MB


class Hit(NamedTuple):
    """One way to place a letter."""

    placement: int
    words: int
    traps: int  # those whose frame has the letter just so
    reply: int


class Letter(NamedTuple):
    name: str
    words: int  # those that have it
    hits: list[Hit]  # commonest first
    untouched_traps: int
    shrunk_traps: int
    miss_reply: int


class Position(NamedTuple):
    words: int
    size: int
    trap_levels: list[int]
    letters: list[Letter]  # at least those that split the words
    replies: tuple[int, ...]  # the way here from the index's start


class Index:
    """Numbers the words, the traps and the possible replies, so that sets of them are integers."""

    def __init__(self, words: Sequence[str], budget: Budget) -> None:
        """OutOfBudgetError where the words are too many for `budget`, or for memory."""
        budget.charge(len(words) * len(words[0]) * 2 // 3)
        placed = placements(words, budget)
        traps = find_traps(words, budget.check)
        numbers = count()
        # Misses get the lowest numbers, so that they make one short run of bits.
        self._replies = {(letter, 0): next(numbers) for letter in placed}
        self._replies |= {
            (letter, where): next(numbers) for letter in placed for where in placed[letter]
        }
        self.reply_count = len(self._replies)
        self._all_misses = (1 << len(placed)) - 1
        self._traps = traps
        self._trap_replies: dict[int, tuple[int, int]] = {}

        framed, shrunk, levels = _trap_sets(traps, budget)
        self._letters = {}
        for name, ways in placed.items():
            hits = [
                Hit(where, found, framed[name, where], self._replies[name, where])
                for where, found in ways.items()
            ]
            touched = shrunk[name] + sum(hit.traps for hit in hits)
            self._letters[name] = Letter(
                name,
                sum(ways.values()),
                hits,
                ((1 << len(traps)) - 1) ^ touched,
                shrunk[name],
                self._replies[name, 0],
            )
        everything = (1 << len(words)) - 1
        self.start = Position(everything, len(words), levels, list(self._letters.values()), ())

    def after(self, position: Position, name: str, where: int) -> Position:
        """The position once the letter `name` has been given the placement `where`."""
        if name not in self._letters:
            return position
        return self.families(position, name)[where]

    def families(self, position: Position, name: str) -> dict[int, Position]:
        """The positions that a letter of the words can lead to, by its placement."""
        return dict(branches(position, self._letters[name], position.letters, 0))

    def trap_witness(self, traps: int, position: Position) -> int:
        """The replies that leave the first of `traps` as large as it is in `position`."""
        number = (traps & -traps).bit_length() - 1
        if number not in self._trap_replies:
            self._trap_replies[number] = self._replies_around(self._traps[number])
        harmless, shrinking = self._trap_replies[number]
        return harmless | (shrinking & reply_set(position))

    def _replies_around(self, trap: Trap) -> tuple[int, int]:
        shrinking = sum(1 << self._replies[letter, 0] for letter in trap.letters)
        harmless = self._all_misses ^ shrinking
        for letter in set(trap.frame) - {OPEN}:
            harmless ^= 1 << self._replies[letter, 0]
            harmless |= 1 << self._replies[letter, placement(trap.frame, letter)]
        return harmless, shrinking


def reply_set(position: Position) -> int:
    found = 0
    for reply in position.replies:
        found |= 1 << reply
    return found


def branches(
    position: Position, letter: Letter, letters: list[Letter], small: int
) -> Iterator[tuple[int, Position]]:
    """Each placement of `letter` with its family, less the hits of up to `small` words."""
    words, size, levels, _, replies = position
    having = words & letter.words
    left = having.bit_count()
    if left < size:
        after = levels_after_miss(levels, letter.untouched_traps, letter.shrunk_traps)
        yield (
            0,
            Position(words ^ having, size - left, after, letters, (*replies, letter.miss_reply)),
        )
    for where, placed, traps, reply in letter.hits:
        if left <= small:
            return
        if family := having & placed:
            size = family.bit_count()
            left -= size
            if size > small:
                after = levels_after_hit(levels, traps)
                yield where, Position(family, size, after, letters, (*replies, reply))


def ranked_letters(position: Position) -> list[tuple[int, Letter]]:
    """The letters that split the words, each with the number that lack it, commonest first."""
    words, size = position.words, position.size
    ranked = []
    for letter in position.letters:
        having = words & letter.words
        if having == words:
            for hit in letter.hits:
                if family := words & hit.words:
                    if family != words:
                        ranked.append((0, letter))
                    break
        elif having:
            ranked.append((size - having.bit_count(), letter))
    ranked.sort()
    return ranked


def placements(words: Sequence[str], budget: Budget) -> dict[str, dict[int, int]]:
    """For each letter and each way it is placed, the set of words that place it so."""
    text, length = "".join(words), len(words[0])
    ways = {letter: {0: (1 << len(words)) - 1} for letter in sorted(set(text))}
    most_sets = _MOST_BITS // len(words)
    for position in range(length):
        budget.check()
        # Digits parsed at once, since setting bits one by one copies the integer each time.
        digits: defaultdict[str, bytearray] = defaultdict(lambda: bytearray(b"0" * len(words)))
        for number, letter in enumerate(text[position::length]):
            digits[letter][number] = 49
        for letter, row in digits.items():
            here = int(row, 2)
            budget.charge(len(ways[letter]) * (len(words) + 4_000) // 20_000)
            for where, found in list(ways[letter].items()):
                if both := found & here:
                    most_sets -= 1
                    if most_sets < 0:
                        raise OutOfBudgetError
                    ways[letter][where | 1 << position] = both
                    ways[letter][where] = found ^ both
    return {
        letter: {
            where: found
            for where, found in sorted(placed.items(), key=lambda way: -way[1].bit_count())
            if where and found
        }
        for letter, placed in ways.items()
    }


def _trap_sets(
    traps: list[Trap], budget: Budget
) -> tuple[defaultdict[tuple[str, int], int], defaultdict[str, int], list[int]]:
    """The traps by placement in their frame, by the letters that fill them, and by level."""
    framed: defaultdict[tuple[str, int], int] = defaultdict(int)
    shrunk: defaultdict[str, int] = defaultdict(int)
    levels = [0] * (len(traps[0].letters) - 1 if traps else 0)
    if traps:
        fillers = sum(len(trap.letters) for trap in traps)
        budget.charge(len(traps) * len(traps[0].frame) // 4 + fillers * len(traps) // 40_000)
        for letter, ways in placements([trap.frame for trap in reversed(traps)], budget).items():
            framed.update({(letter, where): found for where, found in ways.items()})
    for number, trap in enumerate(traps):
        for letter in trap.letters:
            shrunk[letter] |= 1 << number
    for misses in range(len(levels)):
        levels[misses] = (1 << sum(len(trap.letters) > misses + 1 for trap in traps)) - 1
    return framed, shrunk, levels
