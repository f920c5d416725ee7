"""The opponent that looks ahead: it keeps the family that forces most misses."""

import math
import random
from contextlib import suppress
from dataclasses import dataclass

from gallows_gui.core.cancelling import Check
from gallows_gui.core.rules import Family, placement
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.core.solver.budget import Budget, OutOfBudgetError
from gallows_gui.core.solver.index import Position, branches, ranked_letters
from gallows_gui.core.solver.search import WIDTHS, Search

_STEPS = 6_000
_EXTRA_STEPS_PER_WORD = 0.7  # beyond the first _STEPS words, where one narrow pass needs more
_WORK = 4_000_000  # over what any reply takes on a dictionary of 430,000 words
_TRIAL_GAMES = 24
_MOST_TRIED = 4


@dataclass
class _Option:
    family: Family
    position: Position
    miss: bool
    bounds: Bounds
    estimate: int = 0

    @property
    def at_least(self) -> int:
        return self.miss + self.bounds.lower

    @property
    def at_most(self) -> int:
        return self.miss + self.bounds.upper


def best_families(
    families: list[Family], letter: str, lives_left: int, check: Check
) -> list[Family]:
    """The replies to `letter` that are worst for the guesser. The caller picks among equals.

    Nothing here depends on time or on earlier searches, so a game replays alike anywhere.
    """
    misses = [family for family in families if letter not in family.pattern]
    if len(families) == 1 or (misses and lives_left == 1):
        return misses or families

    words = [word for family in families for word in family.words]
    steps = _STEPS + max(0, len(words) - _STEPS) * _EXTRA_STEPS_PER_WORD
    try:
        search = Search(words, Budget(steps, _WORK, check))
    except OutOfBudgetError:  # too many words to look ahead
        return families[:1]
    positions = search.index.families(search.index.start, letter)
    options = []
    for family in families:
        position = positions[placement(family.pattern, letter)]
        # Looser than `obvious_bounds`, but changing it would change released replies.
        upper = min(len(family.words) - 1, len(set("".join(family.words))))
        bounds = Bounds(len(position.trap_levels), upper)
        options.append(_Option(family, position, letter not in family.pattern, bounds))

    options = _contenders(search, options)
    options = [option for option in options if option.at_least >= lives_left] or options
    most = max(option.estimate for option in options)
    options = [option for option in options if option.estimate == most]
    return _hardest(options, check)


def _contenders(search: Search, options: list[_Option]) -> list[_Option]:
    """The options not proven worse than another, with the misses each is thought to force."""
    most = max(option.at_least for option in options)
    for option in options:
        option.estimate = option.at_least
    with suppress(OutOfBudgetError):
        for width in WIDTHS:
            for option in options:
                if option.at_most < most:
                    continue
                floor = most - option.miss - 1
                for bounds in search.tighten(option.position, option.bounds, width, floor):
                    option.bounds = bounds
                    most = max(most, option.at_least)
            # Upper bounds compare fairly only once all have had the same width.
            for option in options:
                option.estimate = option.at_most
            if sum(option.at_most >= most for option in options) == 1:
                break
    return [option for option in options if option.at_most >= most]


def _hardest(options: list[_Option], check: Check) -> list[Family]:
    if len(options) == 1:
        return [options[0].family]
    # Only the largest few are tried, with any as large as the last of them.
    smallest = options[:_MOST_TRIED][-1].position.size
    options = [option for option in options if option.position.size >= smallest]
    scores = [option.miss + _fallible_misses(option.position, check) for option in options]
    return [one.family for one, score in zip(options, scores, strict=True) if score == max(scores)]


def _fallible_misses(start: Position, check: Check) -> float:
    """The mean misses of a guesser who picks among the three commonest letters."""
    chance = random.Random(0)  # Python keeps `random()` the same across versions.
    misses = 0
    for _ in range(_TRIAL_GAMES):
        check()
        position = start
        while position.size > 1:
            letters = [letter for _, letter in ranked_letters(position)]
            letter = letters[int(chance.random() * min(3, len(letters)))]
            where, position = max(branches(position, letter, letters, 0), key=_likely_misses)
            misses += where == 0
    return misses / _TRIAL_GAMES


def _likely_misses(branch: tuple[int, Position]) -> int:
    where, family = branch
    return (where == 0) + max(len(family.trap_levels), int(math.log2(family.size)))
