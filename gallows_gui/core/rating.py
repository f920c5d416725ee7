"""A player's rating at puzzles, by Elo's method."""

from collections.abc import Iterable

FIRST_RATING = 600
_LOWEST = 100
_SCALE = 400  # A lead of this much makes solving a puzzle ten times as likely as failing it.
_EARLY_TRIES, _EARLY_STEP, _STEP = 10, 80, 40  # A newcomer's rating moves faster.


def ratings(tries: Iterable[tuple[int, bool]]) -> list[int]:
    """At the start and after each try, which is a puzzle's rating and whether it was solved."""
    course = [FIRST_RATING]
    for puzzle, solved in tries:
        expected = 1 / (1 + 10 ** ((puzzle - course[-1]) / _SCALE))
        step = _EARLY_STEP if len(course) <= _EARLY_TRIES else _STEP
        change = max(1, round(step * abs(solved - expected)))
        course.append(course[-1] + change if solved else max(_LOWEST, course[-1] - change))
    return course
