"""Cuts work into pieces, so that between them it can be cancelled and other threads can run."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar

T = TypeVar("T")

BATCH_ITEMS = 4096
_PIECE_CHARACTERS = 65536
_LINE_END = re.compile("\n")
ANYWHERE = re.compile("")  # a boundary for text that may be cut at any place


class Progress:
    """Reports a fraction of the whole that never goes back, whatever the current stage repeats."""

    def __init__(self, report: Callable[[float], None]) -> None:
        self._report = report
        self._start = self._end = self._done = 0.0

    def stage(self, end: float) -> None:
        """Finish the current stage, and begin one that takes the whole up to `end`."""
        self.advance(1)
        self._start, self._end = self._end, end

    def advance(self, fraction: float = 0) -> None:
        reached = self._start + (self._end - self._start) * fraction
        self._done = max(self._done, min(reached, self._end))
        self._report(self._done)

    def batches(self, items: Sequence[T]) -> Iterator[Sequence[T]]:
        for start in range(0, len(items), BATCH_ITEMS):
            self.advance(start / len(items))
            yield items[start : start + BATCH_ITEMS]

    def each(self, items: Sequence[T]) -> Iterator[T]:
        return chain.from_iterable(self.batches(items))

    def passages(
        self, text: str, boundary: re.Pattern[str] = _LINE_END, share_of_stage: float = 1
    ) -> Iterator[str]:
        """`text` in pieces that each end with a `boundary`, so that no entry is cut in two."""
        start = 0
        while start < len(text):
            self.advance(share_of_stage * start / len(text))
            found = boundary.search(text, start + _PIECE_CHARACTERS)
            end = found.end() if found else len(text)
            yield text[start:end]
            start = end
