"""The ways to call the solver."""

import time
from collections.abc import Callable, Iterable, Sequence

from gallows_gui.core.rules import candidate, lowered, words_of_length
from gallows_gui.core.solver.bounds import Bounds, obvious_bounds
from gallows_gui.core.solver.budget import Budget, OutOfBudgetError
from gallows_gui.core.solver.search import Search


def solve(
    words: Iterable[str],
    pattern: str,
    guessed: str = "",
    seconds: float = 10,
    *,
    cancelled: Callable[[], bool] | None = None,
) -> Bounds:
    """Proven bounds on the further misses under perfect play on both sides.

    They tighten until they meet, `seconds` have passed, or `cancelled()` is true.
    """
    deadline = time.monotonic() + seconds
    pattern, guessed = lowered(pattern), lowered(guessed)
    fitting = [
        word for word in words_of_length(words, len(pattern)) if candidate(word, pattern, guessed)
    ]
    if not fitting:
        raise ValueError(f"no word fits the pattern {pattern!r} after guessing {guessed!r}")

    def stop() -> bool:
        return time.monotonic() >= deadline or (cancelled is not None and cancelled())

    return settle(fitting, Budget(stop=stop, roomy=True))


def settle(words: Sequence[str], budget: Budget, known: Bounds | None = None) -> Bounds:
    """Bounds for telling `words` apart, starting from those already `known`."""
    return Solver(words).settle([], known or obvious_bounds(words), budget)


class Solver:
    """Answers several questions about one set of words, each helped by those before."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = words
        self._search: Search | None = None

    def settle(self, replies: Iterable[tuple[str, int]], known: Bounds, budget: Budget) -> Bounds:
        """`known`, tightened for the words left by `replies`: each a letter and its placement."""
        if known.exact:
            return known
        try:
            search = self._search = self._search or Search(self._words, budget)
        except OutOfBudgetError:
            return known
        search.budget, position = budget, search.index.start
        for letter, where in replies:
            position = search.index.after(position, letter, where)
        return search.settle(position, known)
