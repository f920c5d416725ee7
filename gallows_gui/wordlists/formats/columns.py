"""Finds the entries, clues and categories in the first rows of a table."""

import re
from collections.abc import Sequence
from itertools import chain

from gallows_gui.wordlists.alphabet import plain_letters
from gallows_gui.wordlists.formats import names
from gallows_gui.wordlists.formats.headings import holds_entries
from gallows_gui.wordlists.formats.rows import MAX_COLUMNS, Row, cell_at, fraction, unmarked
from gallows_gui.wordlists.notes import ARTICLES, parted
from gallows_gui.wordlists.report import fault
from gallows_gui.wordlists.spelling import is_word, plain_text

_CODE = r"(?:[mfn]\.?|¨?-¨?[^\W\d]{0,4})$"  # A gender or a plural's ending is a note too.
_ARTICLE = re.compile(rf"(?!an?\W)(?:{ARTICLES}|una|sich|se)\b ?|l['’]|{_CODE}", re.I)
_LEADING_NUMBER = re.compile(r"\d{1,4}\b")
_DIGIT = re.compile(r"\d")


class Columns:
    """What the columns of a table's first rows hold."""

    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        rows = self._rows = list(filter(holds_entries, rows))
        self.count = min(max(map(len, [header, *rows])), MAX_COLUMNS)
        self.names = [cell_at(header, column) for column in range(self.count)]
        # The columns that the header names, or else that every row with a second cell has.
        self.width = len(header) or min((len(row) for row in rows if len(row) > 1), default=1)
        cells = self._cells = [
            [_bare(cell) for row in rows if (cell := cell_at(row, column))]
            for column in range(self.count)
        ]
        self.examples = [next(iter(it), "") for it in cells]
        self._scores = [0.01 if _are_articles(it) else sum(map(_worth, set(it))) for it in cells]
        self.score = max(self._scores, default=0)
        self.with_text = [column for column, score in enumerate(self._scores) if score]
        self.with_words = [c for c in self.with_text if any(map(is_word, self._cells[c]))]
        self.named = [c for c in self.with_text if names.names_words(self.names[c])]

    def best(self) -> int:
        """The column of words: by its name, or else the first that is about as good as any."""
        if self.named or (1 in self.with_words and self._has_notes(0)):  # Articles come first.
            return next(iter(self.named), 1)
        columns = [c for c in self.with_text if not _describes(self.names[c])] or self.with_text
        top = max((self._scores[column] for column in columns), default=0)
        # A phrase gives way to a column of single words, but not to a shorter phrase.
        enough = (0.75 if top > 0.8 * len(self._rows) else 0.45) * top
        good = [column for column in columns if self._scores[column] >= enough]
        likely = [column for column in good if names.may_name_words(self.names[column])]
        return next(iter(likely + good), 0)

    def is_grid(self) -> bool:
        """Whether every cell is a word of the list, as on a spelling sheet."""
        # Numbers and labels such as "Week 1" stand beside the words.
        columns = [c for c in range(self.count) if not all(map(_DIGIT.search, self._cells[c]))]
        lists = [self._cells[column] for column in columns]
        if any(fraction(is_word(it) or it.istitle() for it in cells) < 0.5 for cells in lists):
            return False
        if names.are_parallel(self.names) or self._is_numbered_throughout():
            return len(columns) > 1
        headers = [self.names[column] for column in columns]
        if any(names.is_known(name) or names.names_records(name) for name in headers):
            return False
        if any(_are_articles(cells) or not _are_distinct(cells) for cells in lists):
            return False
        fewest = 2 if len(self._rows) == 1 and not any(self.names) else 3
        wide = sum(2 * len(cells) >= len(self._rows) for cells in lists) >= fewest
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
        # Another spelling of the entry would give it away.
        answers = [plain_letters(cell_at(row, words)[:200]) for row in self._rows]
        others = [
            column
            for column in range(self.count)
            if [plain_letters(cell_at(row, column)[:200]) for row in self._rows] != answers
            and column < words + next(iter(self.repeats(words)[1:]), self.count)
        ]
        for column in others:
            if names.names_clues(self.names[column]):
                return column
        lengths = {
            column: (
                not self._has_notes(column),
                not self._has_examples(column, words),
                column > words,
                runs_on and column < self.width,
                sum(map(len, cells)),
            )
            for column in others
            if (cells := self._cells[column])
            and not names.names_records(self.names[column])
            and not names.names_categories(self.names[column])
            and not _are_articles(cells)
            and (_are_telling(cells) or names.names_language(self.names[column]))
        }
        return max(lengths, key=lengths.__getitem__, default=None)

    def repeats(self, words: int) -> list[int]:
        """How far to the right the same header stands, as in two blocks side by side. First 0."""
        name, later = self.names[words : words + 1], enumerate(self.names[words + 1 :], 1)
        return [0, *(step for step, other in later if other and [other] == name)]

    def _has_examples(self, column: int, words: int) -> bool:
        """Whether its cells are mostly sentences with the entry in them."""
        pairs = ((cell_at(row, words).lower(), cell_at(row, column).lower()) for row in self._rows)
        return fraction(word in cell and word != cell for word, cell in pairs if cell) > 0.5

    def note_columns(self, words: int, clues: int | None) -> list[int]:
        return [c for c in self.with_text if c not in (words, clues) and self._has_notes(c)]

    def unused(self, words: int, used: Sequence[int | None], runs_on: bool) -> list[int]:
        """Those that someone may miss, unlike records and the numbers before the words."""
        others = (c for c in self._besides(words, *used) if c > words or c in self.with_text)
        end = self.width if runs_on else self.count
        return [c for c in others if c < end and not names.names_records(self.names[c])]

    def _besides(self, *used: int | None) -> list[int]:
        return [c for c in range(self.count) if self._cells[c] and c not in used]

    def _has_notes(self, column: int) -> bool:
        return _are_articles(self._cells[column]) or names.names_notes(self.names[column])

    def category_column(self, words: int, clues: int | None) -> int | None:
        """One that is named so, or else one with a few texts that come back."""
        others = [c for c in self._besides(words, clues) if not self._has_notes(c)]
        tests = names.names_categories, names.names_groups
        named = (column for test in tests for column in others if test(self.names[column]))
        return next(chain(named, filter(self._repeats_itself, others)), None)

    def _repeats_itself(self, column: int) -> bool:
        cells, is_other = self._cells[column], names.names_records(self.names[column])
        return column in self.with_text and 1 < len(set(cells)) <= 0.7 * len(cells) and not is_other


def _bare(cell: str) -> str:
    """Without its bullet, markup or note, which say nothing of what a column holds."""
    return parted(unmarked(plain_text(cell)))[0]


def _describes(name: str) -> bool:
    tests = names.names_clues, names.names_categories, names.names_records
    return name == "q" or any(test(name) for test in tests)


def _are_distinct(cells: list[str]) -> bool:
    return len(set(map(str.lower, cells))) > 0.75 * len(cells)


def _are_telling(cells: list[str]) -> bool:
    """Words that differ from row to row say something of an entry; a category does not."""
    worded = (any(map(is_word, re.split(r"[ ,;.!?]+", cell[:200]))) for cell in cells)
    return len(set(cells)) > 0.7 * len(cells) and fraction(worded) >= 0.5


def _are_articles(cells: list[str]) -> bool:
    return len(cells) > 1 and fraction(map(_ARTICLE.fullmatch, cells)) > 0.8


def _worth(cell: str) -> float:
    """How much a cell looks like an entry, as against a clue or a code."""
    if is_word(cell):
        return 1 if len(cell) > 1 else 0.3
    if fault(cell):
        return 0
    article = _ARTICLE.match(cell)
    words = cell[article.end() if article else 0 :].split()
    if _DIGIT.search(cell):
        return 0.3
    if len(words) == 1 or cell.istitle():
        return 1
    return 0.8 if len(words) == 2 and not cell.startswith("a ") else 0.4
