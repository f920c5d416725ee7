"""Par, the most misses that a perfect cheat can force on a perfect player, and stars."""

from collections.abc import Sequence

from gallows_gui.core.solver.bounds import Bounds

MOST_STARS = 3
NEAR_PAR = 2  # misses over par that still earn two stars
NO_PAR = -1  # as it is stored, so that it is not searched for again


def par_from(words: Sequence[str], proof: Bounds) -> int:
    """NO_PAR where it is not proven, and for one word, with which nobody can cheat."""
    return proof.upper if proof.exact and len(words) > 1 else NO_PAR


def stars_for(misses: int, par: int) -> int:
    """For a win without help."""
    if misses <= par:
        return MOST_STARS
    return 2 if misses <= par + NEAR_PAR else 1
