"""Finds the header, the words and the clues in the first rows of a table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gallows_gui.wordlists.entries import is_word
from gallows_gui.wordlists.formats import headers
from gallows_gui.wordlists.formats.lines import COMMENT, MARKER, RULE
from gallows_gui.wordlists.formats.text import NUMBER

Row = Sequence[str]

_MAX_COLUMNS = 50
_MAX_TITLE_ROWS = 20
_TOTALS = {"Total", "TOTAL", "Totals", "Sum", "Totaal", "Summe", "Gesamt"}


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def is_comment(row: Row) -> bool:
    # A spreadsheet's errors, such as #N/A, start like comments.
    return bool(row and COMMENT.match(row[0])) and not row[0].isupper()


def is_total(row: Row) -> bool:
    """Whether `row` has nothing but numbers after a label such as "Total"."""
    return bool(row) and row[0] in _TOTALS and all(map(NUMBER.fullmatch, _filled(row[1:])))


def cell_at(row: Row, column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def unmarked(cell: str) -> str:
    marker = None if cell.isalpha() else MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row[:_MAX_COLUMNS] if cell.strip()]


@dataclass(frozen=True)
class Header:
    """The rows before `start` are titles, and the header if it has `names`."""

    start: int
    names: Row = ()
    certain: bool = True


def find_header(rows: Sequence[Row]) -> Header:
    filled = [number for number, row in enumerate(rows) if not is_blank(row)]
    for number in filled[:_MAX_TITLE_ROWS]:
        ruled = number + 1 < len(rows) and RULE.fullmatch("".join(rows[number + 1]))
        if ruled and number == filled[0]:
            return Header(number + 2, rows[number])
        if headers.is_header(rows[number]):
            return Header(number + 1, rows[number])
    filled = [number for number in filled if not is_comment(rows[number])]
    if len(filled) < 2:
        return Header(0)
    width = Counter(len(_filled(rows[number])) for number in reversed(filled)).most_common(1)[0][0]
    start = 0
    for place, number in enumerate(filled[:-1][:_MAX_TITLE_ROWS]):
        row, body = rows[number], [rows[later] for later in filled[place + 1 :][:50]]
        cells = _filled(row)
        set_apart = filled[place + 1] > number + 1 and filled[-1] - filled[place + 1] < 2 * len(
            body
        )
        stands_out = _stands_out(row, body) and (len(body) > 2 or width > 1)
        if len(cells) == 1 and (width > 1 or not is_word(cells[0])):
            if is_word(cells[0]) and not (stands_out or (set_apart and cells[0][0].isupper())):
                break
            start = number + 1
        elif len(cells) == 1 and set_apart and stands_out:
            start = number + 1
        elif _seems_header(row, body) or stands_out:
            return Header(number + 1, row, certain=False)
        else:
            break
    return Header(start)


def _seems_header(row: Row, body: list[Row]) -> bool:
    cells = _filled(row)
    if any(NUMBER.fullmatch(cell) or len(cell.split()) > 3 for cell in cells):
        return False
    if any(map(headers.names_words, cells)) or any(map(headers.names_clues, cells[1:])):
        return True
    return any(all(map(NUMBER.fullmatch, below)) for below in _cells_below(row, body))


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Whether every cell of `row` has a capital, above a column that has none."""
    if not all(cell[0].isupper() and len(cell.split()) <= 3 for cell in _filled(row)):
        return False
    return any(all(cell[0].islower() for cell in below) for below in _cells_below(row, body))


def _cells_below(row: Row, body: list[Row]) -> Iterator[list[str]]:
    for column in range(min(len(row), _MAX_COLUMNS)):
        below = [cell for other in body if (cell := cell_at(other, column))]
        if below and cell_at(row, column):
            yield below


class Columns:
    """What the columns of a table's first rows hold."""

    def __init__(self, names: Row, rows: Sequence[Row]) -> None:
        rows = [row for row in rows if not is_blank(row) and not is_comment(row)]
        self.count = min(max(map(len, [names, *rows])), _MAX_COLUMNS)
        self.names = [cell_at(names, column) for column in range(self.count)]
        self._height = len(rows)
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
        # "Week 1" and "Week 2" head parts of one list; other names head different things.
        if any(name and not any(map(str.isdigit, name)) for name in self.names):
            return False
        cells = [cell.lower() for cells in self._cells for cell in cells]
        full = sum(2 * len(self._words[column]) >= self._height for column in self.with_words)
        wide = full > (1 if self._height == 1 else 2)
        distinct = len(set(cells)) >= 0.95 * len(cells)
        return wide and distinct and sum(map(len, self._words)) >= 0.85 * len(cells)

    def clue_column(self, words: int) -> int | None:
        others = [column for column in range(self.count) if column != words]
        for column in others:
            if headers.names_clues(self.names[column]):
                return column
        # Text that differs from row to row says something of the word; a category does not.
        lengths = {
            column: (column > words, sum(map(len, cells)))
            for column in others
            if (cells := self._cells[column])
            and len(set(cells)) > 0.7 * len(cells)
            and sum(any(map(is_word, cell[:200].split())) for cell in cells) >= len(cells) / 2
        }
        return max(lengths, key=lengths.__getitem__, default=None)


def _score(cells: list[str], words: set[str]) -> float:
    """Distinct words count in full. Single letters and short phrases count for less."""
    phrases = {cell for cell in cells if cell.count(" ") == 1 and cell.replace(" ", "").isalpha()}
    return sum(1 if len(word) > 1 else 0.3 for word in words) + 0.5 * len(phrases)
