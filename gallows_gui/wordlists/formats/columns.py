"""Finds the words and the clues in the first rows of a table."""

import re
from collections.abc import Sequence

from gallows_gui.wordlists.formats import headers
from gallows_gui.wordlists.formats.rows import (
    MAX_COLUMNS,
    Row,
    cell_at,
    is_blank,
    is_comment,
    unmarked,
)
from gallows_gui.wordlists.formats.text import ARTICLE
from gallows_gui.wordlists.spelling import is_word

_LEADING_NUMBER = re.compile(r"\d{1,4}\b")
_DIGIT = re.compile(r"\d")


class Columns:
    """What the columns of a table's first rows hold."""

    def __init__(self, names: Row, rows: Sequence[Row]) -> None:
        rows = [row for row in rows if not is_blank(row) and not is_comment(row)]
        self.count = min(max(map(len, [names, *rows])), MAX_COLUMNS)
        self.names = [cell_at(names, column) for column in range(self.count)]
        self._rows = rows
        # The columns that the header names, or else that every row with a second cell has.
        self.width = len(names) or min((len(row) for row in rows if len(row) > 1), default=1)
        self._cells = [
            [unmarked(cell) for row in rows if (cell := cell_at(row, column))]
            for column in range(self.count)
        ]
        self._words = [{cell for cell in cells if is_word(cell)} for cells in self._cells]
        self._scores = list(map(_score, self._cells, self._words))
        self.with_words = [column for column in range(self.count) if self._words[column]]
        self.named = [c for c in self.with_words if headers.names_words(self.names[c])]

    def example(self, column: int) -> str:
        return self.names[column] or next(iter(self._cells[column]), "")

    def word_count(self) -> int:
        return max(map(len, self._words), default=0)

    def best(self) -> int:
        """The column of words: by its name, or else the first that is about as good as any."""
        if self.named:
            return self.named[0]
        others = [c for c in self.with_words if not headers.names_clues(self.names[c])]
        columns = others or self.with_words
        top = max((self._scores[column] for column in columns), default=0)
        good = [column for column in columns if self._scores[column] >= 0.75 * top]
        likely = [column for column in good if headers.may_name_words(self.names[column])]
        return next(iter(likely + good), 0)

    def is_grid(self) -> bool:
        """Whether every cell is a word of the list, as on a spelling sheet."""
        # Numbers and labels such as "Week 1" stand beside the words.
        columns = [c for c in range(self.count) if not all(map(_DIGIT.search, self._cells[c]))]
        if not all(2 * sum(map(is_word, self._cells[c])) >= len(self._cells[c]) for c in columns):
            return False
        if headers.are_parallel(self.names) or self._is_numbered_throughout():
            return len(columns) > 1
        if any(
            headers.is_known(self.names[c]) or headers.names_records(self.names[c]) for c in columns
        ):
            return False
        lists = [self._cells[column] for column in columns]
        if any(_are_articles(cells) or not _are_distinct(cells) for cells in lists):
            return False
        height = len(self._rows)
        wide = sum(2 * len(cells) >= height for cells in lists) > (1 if height == 1 else 2)
        return wide and _are_distinct([cell for cells in lists for cell in cells])

    def _is_numbered_throughout(self) -> bool:
        """Whether one numbering runs through several columns."""
        numbers = [
            (int(found[0]), column)
            for row in self._rows
            for column in range(self.count)
            if (found := _LEADING_NUMBER.match(cell_at(row, column)))
        ]
        in_a_run = all(number == place for place, (number, _) in enumerate(sorted(numbers), 1))
        return in_a_run and len({column for _, column in numbers}) > 1

    def clue_column(self, words: int, runs_on: bool) -> int | None:
        """With `runs_on`, cells beyond the table's width are more likely the rest of a clue."""
        others = [column for column in range(self.count) if column != words]
        for column in others:
            if headers.names_clues(self.names[column]):
                return column
        # Text that differs from row to row says something of the word; a category does not.
        lengths = {
            column: (column > words, runs_on and column < self.width, sum(map(len, cells)))
            for column in others
            if (cells := self._cells[column])
            and not headers.names_records(self.names[column])
            and not _are_articles(cells)
            and len(set(cells)) > 0.7 * len(cells)
            and sum(any(map(is_word, cell[:200].split())) for cell in cells) >= len(cells) / 2
        }
        return max(lengths, key=lengths.__getitem__, default=None)


def _are_distinct(cells: list[str]) -> bool:
    return len(set(map(str.lower, cells))) > 0.75 * len(cells)


def _are_articles(cells: list[str]) -> bool:
    return len(cells) > 1 and all(ARTICLE.fullmatch(cell + " ") for cell in cells)


def _score(cells: list[str], words: set[str]) -> float:
    """Distinct words count in full. Single letters and short phrases count for less."""
    if _are_articles(cells):
        return 0
    phrases = {cell for cell in cells if cell.count(" ") == 1 and cell.replace(" ", "").isalpha()}
    return sum(1 if len(word) > 1 else 0.3 for word in words) + 0.5 * len(phrases)
