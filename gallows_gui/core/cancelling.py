"""How long work is cancelled: it calls a check now and then, which raises to end it."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

Check = Callable[[], object]

_WORDS_PER_CHECK = 10_000


def never() -> None:
    """The check for work that nobody cancels."""


def checking(words: Sequence[str], check: Check) -> Iterator[str]:
    """The words, with a call of `check` every few thousand."""

    def batches() -> Iterator[Sequence[str]]:
        for start in range(0, len(words), _WORDS_PER_CHECK):
            check()
            yield words[start : start + _WORDS_PER_CHECK]

    return chain.from_iterable(batches())
