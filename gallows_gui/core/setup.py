"""What a player chooses before a game, and the lives that follow from it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from gallows_gui.core.solver.bounds import Bounds

MOST_LIVES = 26  # that a player can ask for; fair lives may be more


class Difficulty(StrEnum):
    RELAXED = "relaxed"
    STANDARD = "standard"
    EXACT = "exact"
    CUSTOM = "custom"


_SPARE_LIVES = {Difficulty.RELAXED: 4, Difficulty.STANDARD: 2, Difficulty.EXACT: 0}


@dataclass(frozen=True)
class Setup:
    list_id: str | None = None  # None: the bundled list in the interface's language
    length: int | None = None  # None: random
    opponent: str = "greedy"
    difficulty: Difficulty = Difficulty.STANDARD
    custom_lives: int = 12

    def lives(self, alphabet: str, prove: Callable[[], Bounds]) -> int:
        """Custom lives need no proof. All others are at least fair."""
        if self.difficulty is Difficulty.CUSTOM:
            return min(self.custom_lives, most_lives(alphabet))
        fair = prove().upper + 1
        return max(fair, min(fair + _SPARE_LIVES[self.difficulty], most_lives(alphabet)))


def most_lives(alphabet: str) -> int:
    return min(MOST_LIVES, len(alphabet))
