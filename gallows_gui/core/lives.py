"""How many lives a deal gets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum

from gallows_gui.core.cancelling import Check, never
from gallows_gui.core.casual import casual_misses
from gallows_gui.core.deal import Deal
from gallows_gui.core.solver.bounds import Bounds

Prove = Callable[[Sequence[str]], Bounds]

MOST_LIVES = 26  # that a player can ask for; fair lives may be more


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXACT = "exact"
    CUSTOM = "custom"
    STANDARD = "standard"  # Fair + 2, on which the games that `--seed` repeats depend.


# Saved games hold a place in this table, so it may only grow at the end.
NAMED_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD, Level.EXACT)
# The fraction of its games that the casual player should win, and the fewest lives.
AIMS = {Level.EASY: (0.9, 6), Level.NORMAL: (0.65, 5), Level.HARD: (0.35, 1)}
_SPARE_LIVES = {Level.EXACT: 0, Level.STANDARD: 2}


def with_lives(deal: Deal, level: Level, habit: str, prove: Prove, check: Check = never) -> Deal:
    """`deal` with a level's lives, which are never below fair. Custom leaves them as they are."""
    if level is Level.CUSTOM:
        return deal
    fair = prove(deal.words).upper + 1
    if level in _SPARE_LIVES:
        return replace(deal, lives=max(fair, min(fair + _SPARE_LIVES[level], MOST_LIVES)))
    aim, fewest = AIMS[level]
    misses = casual_misses(deal, habit, check=check)

    def off_aim(lives: int) -> float:
        return abs(sum(count < lives for count in misses) / len(misses) - aim)

    return replace(deal, lives=max(fair, fewest, min(range(1, max(misses) + 2), key=off_aim)))


def most_lives(alphabet: str) -> int:
    return min(MOST_LIVES, len(alphabet))
