"""Traps: words that share a frame and differ in one letter, as bail, fail and hail do.

A guess rules out at most one of them, so a trap of t words forces t - 1 misses.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from gallows_gui.core.cancelling import Check, checking
from gallows_gui.core.rules import OPEN


class Trap(NamedTuple):
    frame: str  # "_ail"
    letters: str  # "bfh"; none of them is in the frame


def find_traps(words: Sequence[str], check: Check) -> list[Trap]:
    """Largest first, which keeps the bit sets of the large traps short."""
    traps: list[Trap] = []
    # By a frame's first open place, so that the frames are never all in memory together.
    for place in range(len(words[0])):
        fillers: defaultdict[str, str] = defaultdict(str)
        for word in checking(words, check):
            letter = word[place]
            if word.find(letter) == place:
                fillers[word.replace(letter, OPEN)] += letter
        traps += [Trap(frame, letters) for frame, letters in fillers.items() if len(letters) > 1]
    return sorted(traps, key=lambda trap: (-len(trap.letters), trap.frame))


def levels_after_miss(levels: list[int], untouched: int, shrunk: int) -> list[int]:
    """`levels[n]` is the set of traps that force over n misses, so its length is a lower bound."""
    after = []
    for misses, traps in enumerate(levels, 1):
        traps &= untouched
        if misses < len(levels):
            traps |= levels[misses] & shrunk
        if not traps:
            break
        after.append(traps)
    return after


def levels_after_hit(levels: list[int], framed: int) -> list[int]:
    after = []
    for traps in levels:
        traps &= framed
        if not traps:
            break
        after.append(traps)
    return after
