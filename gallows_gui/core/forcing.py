"""The misses that each family of a guess is proven to force."""

from collections.abc import Iterator

from gallows_gui.core.cancelling import Check
from gallows_gui.core.rules import Family
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.solve import settle

_STEPS = 30_000
_WORK = 700_000
_SEARCHED_HARD = 12  # families get the full budget. The rest get a fraction of it.
_LIGHT_FRACTION = 0.03


def forced_misses(
    letter: str, families: list[Family], first: int, check: Check
) -> Iterator[tuple[int, Bounds]]:
    """Each family's place and its misses, this guess included, beginning at `first`."""
    for turn, place in enumerate(dict.fromkeys([first, *range(len(families))])):
        check()
        pattern, words = families[place]
        fraction = 1 if turn < _SEARCHED_HARD else _LIGHT_FRACTION
        bounds = settle(words, Budget(_STEPS * fraction, _WORK * fraction, check))
        miss = letter not in pattern
        yield place, Bounds(bounds.lower + miss, bounds.upper + miss)
