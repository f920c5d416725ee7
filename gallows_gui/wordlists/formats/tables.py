"""Takes the entries from rows of cells, for text tables, workbooks and JSON alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.formats.columns import Columns
from gallows_gui.wordlists.formats.header_row import Header, find_header
from gallows_gui.wordlists.formats.headers import are_parallel, names_words
from gallows_gui.wordlists.formats.rows import (
    Row,
    cell_at,
    filled_cells,
    is_blank,
    is_comment,
    is_total,
    unmarked,
)
from gallows_gui.wordlists.formats.text import NUMBER
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.notes import Reason, excerpt
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import plain_text

_HEAD_ROWS = 300


class Table:
    """Rows that are read once. Without given `names`, the first rows may be titles and a header.

    `punctuation` is the sign between the cells, if a clue could also contain it.
    """

    def __init__(
        self, rows: Iterable[Row], title: str = "", names: Row | None = None, punctuation: str = ""
    ) -> None:
        rest = iter(rows)
        head = list(islice(rest, _HEAD_ROWS))
        self.title = title
        self._punctuation = punctuation
        self._has_fields = names is not None
        self._header = find_header(head) if names is None else Header(0, names)
        self._above = head[: self._header.start]
        self._rows = chain(head[self._header.start :], rest)
        self.columns = Columns(self._header.names, head[self._header.start :])
        self.is_named = bool(self.columns.named) or names_words(title.rpartition("/")[2])

    def label(self, column: int | None) -> str:
        if column is None:
            return tr("All columns")
        example = excerpt(plain_text(self.columns.example(column)))
        if self.columns.names[column]:
            return example
        label = tr("Column {number}: {example}") if example else tr("Column {number}")
        return label.format(number=column + 1, example=example)

    def default(self) -> int | None:
        return None if not self._has_fields and self.columns.is_grid() else self.columns.best()

    def take(self, column: int | None, entries: Entries, source: Source) -> None:
        """Add the entries of one column, or of all columns for None."""
        clue_column = (
            None if column is None else self.columns.clue_column(column, bool(self._punctuation))
        )
        for row in self._body(source):
            if column is None:
                check_entries(len(entries.texts) + len(row) - row.count(""))
                cells = (cell.strip() for cell in row if cell)
                entries.texts += [
                    unmarked(it) for it in cells if it.isalpha() or not NUMBER.fullmatch(it)
                ]
            elif cell := cell_at(row, column):
                entries.texts.append(unmarked(cell))
                if clue_column is not None:
                    entries.clues += [""] * (len(entries.texts) - len(entries.clues) - 1)
                    entries.clues.append(self._clue(row, clue_column, column))
            elif not is_blank(row):
                source.notes.skip(Reason.NO_WORD, " ".join(row).strip())

    def _clue(self, row: Row, column: int, words: int) -> str:
        if self._punctuation and words < column == self.columns.width - 1 < len(row) - 1:
            return f"{self._punctuation} ".join(filled_cells(row[column:]))
        return cell_at(row, column)

    def _body(self, source: Source) -> Iterator[Row]:
        header = self._header
        for row in self._above:
            if row is header.names and header.certain:
                break
            if not is_blank(row):
                source.notes.skip(Reason.HEADING, " ".join(row).strip())
        repeats_header = header.names if header.start else None
        has_parts = are_parallel(header.names)
        total: Row = ()
        for row in self._rows:
            # Only in the last row is "Total" not a word of the list.
            if total and not is_blank(row):
                yield total
                total = ()
            is_header = row == repeats_header or (has_parts and are_parallel(row))
            if is_header or (row and not row[0].isalnum() and is_comment(row)):
                source.notes.skip(Reason.HEADING, " ".join(row).strip())
            elif len(row) > 1 and is_total(row):
                total = row
            else:
                yield row
        if total:
            source.notes.skip(Reason.HEADING, " ".join(total).strip())


def read_tables(tables: Sequence[Table], source: Source, merge: bool = False) -> Entries:
    """The entries of the chosen column, or else of the best table, or with `merge` of them all."""
    tables = [table for table in tables if table.columns.with_words] or tables[:1]
    options: list[list[tuple[Table, int | None]]] = []
    labels = []
    for table in tables:
        columns: list[int | None] = list(range(max(table.columns.count, 1)))
        for column in columns + [None] * (len(table.columns.with_words) > 1):
            options.append([(table, column)])
            parts = [excerpt(table.title)] if len(tables) > 1 else []
            if table.columns.count > 1:
                parts.append(table.label(column))
            labels.append(" – ".join(parts))
    if len(tables) > 1:
        options.append([(table, table.default()) for table in tables])
        labels.append(tr("All lists"))

    chosen = source.chosen_column(len(options))
    if chosen is None:
        best = max(tables, key=lambda it: (it.is_named, it.columns.word_count()))
        merged = merge and len(tables) > 1
        chosen = len(options) - 1 if merged else options.index([(best, best.default())])
        if len(tables) > 1 or (len(best.columns.with_words) > 1 and len(best.columns.named) != 1):
            sentence = tr("The words were taken from “{column}”.")
            source.notes.guess(sentence.format(column=labels[chosen]))
    entries = Entries(column=chosen, columns=tuple(labels)) if len(options) > 1 else Entries()
    for table, column in options[chosen]:
        table.take(column, entries, source)
    return entries
