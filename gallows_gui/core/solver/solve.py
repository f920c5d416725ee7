"""The solver's public face."""

import time
from collections.abc import Callable, Iterable, Sequence

from gallows_gui.core.rules import candidate, lowered, pool
from gallows_gui.core.solver.bounds import Bounds, obvious_bounds
from gallows_gui.core.solver.budget import Budget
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
    fitting = [word for word in pool(words, len(pattern)) if candidate(word, pattern, guessed)]
    if not fitting:
        raise ValueError(f"no word fits the pattern {pattern!r} after guessing {guessed!r}")

    def stop() -> bool:
        return time.monotonic() >= deadline or (cancelled is not None and cancelled())

    return settle(fitting, Budget(stop=stop))


def settle(words: Sequence[str], budget: Budget, known: Bounds | None = None) -> Bounds:
    """Bounds for telling `words` apart, starting from those already `known`."""
    search = Search(words, budget)
    return search.settle(search.index.start, known or obvious_bounds(words))
