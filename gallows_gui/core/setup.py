"""What a player chooses before a game, and the lives that follow from it."""

from dataclasses import dataclass
from enum import StrEnum

from gallows_gui.core.game import Opponent
from gallows_gui.core.solver.bounds import Bounds

MOST_LIVES = 26


class Difficulty(StrEnum):
    RELAXED = "relaxed"
    STANDARD = "standard"
    EXACT = "exact"
    CUSTOM = "custom"


_SPARE_LIVES = {Difficulty.RELAXED: 4, Difficulty.STANDARD: 2, Difficulty.EXACT: 0}


@dataclass(frozen=True)
class Setup:
    source: str | None = None  # None: the bundled list in the interface's language
    length: int | None = None  # None: random
    opponent: Opponent = Opponent.GREEDY
    difficulty: Difficulty = Difficulty.STANDARD
    custom_lives: int = 12

    def lives(self, alphabet: str, proof: Bounds | None) -> int:
        """Only custom lives can do without a proof."""
        if proof is None or self.difficulty is Difficulty.CUSTOM:
            return min(self.custom_lives, most_lives(alphabet))
        return min(proof.upper + 1 + _SPARE_LIVES[self.difficulty], most_lives(alphabet))


def most_lives(alphabet: str) -> int:
    return min(MOST_LIVES, len(alphabet))
