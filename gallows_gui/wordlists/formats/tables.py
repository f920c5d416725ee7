"""Takes the entries from rows of cells, for text tables, workbooks and JSON alike."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, repeat

from gallows_gui.language import joined, tr
from gallows_gui.wordlists.export import unguarded
from gallows_gui.wordlists.formats import headings
from gallows_gui.wordlists.formats.cell_lists import unfolded
from gallows_gui.wordlists.formats.columns import Columns
from gallows_gui.wordlists.formats.lines import skip_heading
from gallows_gui.wordlists.formats.names import are_parallel, names_words
from gallows_gui.wordlists.formats.rows import NUMBER, Row, cell_at, filled_cells, unmarked
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.notes import joined_notes
from gallows_gui.wordlists.report import SkipReason, excerpt
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import plain_text

Option = list[tuple["Table", int | None]]
_HEAD_ROWS = 300
_TOTALS = {"Total", "TOTAL", "Totals", "Sum", "Totaal", "Summe", "Gesamt"}


class Table:
    """Rows that are read once. Without given `names`, the first rows may be titles and a header.

    `punctuation` rejoins a last clue that the sign between the cells has cut. `groups` has the
    category of each row under given `names`, where that is not in a cell.
    """

    def __init__(
        self,
        rows: Iterable[Row],
        title: str = "",
        names: Row | None = None,
        *,
        header: bool | None = None,
        punctuation: str = "",
        groups: Iterable[str] = (),
        in_document: bool = False,
    ) -> None:
        rest = iter(rows)
        head = found = list(islice(rest, _HEAD_ROWS))
        if names is None and header is not False and len(head) < _HEAD_ROWS:
            head = unfolded(found, in_document)
        self._is_unfolded = head is not found
        self.title, self._punctuation = title, punctuation
        self._rows, self._groups = chain(head, rest), chain(groups, repeat(""))
        self._has_fields = names is not None
        self._names: Row = ()  # The latest header, which names the parts of a grid.
        self._titles = set() if self._has_fields else headings.find_titles(head)
        self._header, self._proven = headings.find_header(
            head, self._titles, header if names is None else False
        )
        if self._header is not None:
            names = head[self._header]
            self._titles.update(range(self._header))
        self.has_header = None if self._has_fields else self._header is not None
        body = [row for n, row in enumerate(head) if n not in self._titles and n != self._header]
        self.columns = Columns(names or (), body)
        self.is_named = bool(self.columns.named) or names_words(title.rpartition("/")[2])

    def label(self, column: int | None) -> str:
        if column is None:
            return tr("All columns")
        if name := self.columns.names[column]:
            return excerpt(plain_text(name))
        example = excerpt(plain_text(self.columns.examples[column]))
        label = tr("Column {number}: {example}") if example else tr("Column {number}")
        return label.format(number=column + 1, example=example)

    def default(self) -> int | None:
        return None if not self._has_fields and self.columns.is_grid() else self.columns.best()

    def take(self, column: int | None, source: Source) -> None:
        """Add the entries of one column, or of all columns for None."""
        if self._is_unfolded:
            source.report.guess(tr("Cells with several words were split into their words."))
        if column is None:
            self._take_all(source)
            return
        clues = self.columns.clue_column(column, bool(self._punctuation))
        categories = self.columns.category_column(column, clues)
        notes, add = self.columns.note_columns(column, clues), source.entries.add
        rows, steps = self._body(source, slice(column, column + 1)), self.columns.repeats(column)
        width = self.columns.width
        runs_on = bool(self._punctuation) and clues == width - 1 > column
        if len(steps) > 1:
            blocks = list(pairwise([*steps, self.columns.count]))
            rows = ((row[start:end], group) for row, group in rows for start, end in blocks)
        elif unused := self.columns.unused(column, [clues, categories, *notes], runs_on):
            labels = joined([f"“{self.label(other)}”" for other in unused])
            source.report.guess(tr("Not used: {columns}.").format(columns=labels))
        played, notes = (sorted([column, *notes]), []) if source.choices.play_notes else ([], notes)
        for row, group in rows:
            if cell := cell_at(row, column):
                cell = " ".join(cell_at(row, it) for it in played).strip() if played else cell
                clue = "" if clues is None else cell_at(row, clues)
                if runs_on and len(row) > width:
                    clue = f"{self._punctuation} ".join(filled_cells(row[clues:]))
                add(
                    cell if cell.isalpha() else unguarded(unmarked(cell)),
                    unguarded(clue) if "'" in clue else clue,
                    group if categories is None else self._category(row, categories) or group,
                    joined_notes(*(cell_at(row, it) for it in notes)) if notes else "",
                )
            elif cells := filled_cells(row):
                source.report.skip(SkipReason.NO_WORD, " ".join(cells))

    def _take_all(self, source: Source) -> None:
        for row, group in self._body(source, slice(None)):
            check_entries(len(source.entries.texts) + len(row) - row.count(""))
            for column, cell in enumerate(map(str.strip, row)):
                if headings.is_heading(cell):
                    skip_heading(source, cell)
                elif cell and not NUMBER.fullmatch(cell):
                    source.entries.add(unmarked(cell), "", group or cell_at(self._names, column))

    def _category(self, row: Row, column: int) -> str:
        cell = cell_at(row, column)
        return f"{self.columns.names[column]} {cell}" if cell.isdigit() else cell

    def _body(self, source: Source, played: slice) -> Iterator[tuple[Row, str]]:
        """The rows of entries, with their groups."""
        rows = self._rows if self._has_fields else self._sifted(source, played)
        return zip(rows, self._groups, strict=False)

    def _sifted(self, source: Source, played: slice) -> Iterator[Row]:
        """The rows of entries. All other rows go to the source."""
        has_parts = False
        total: Row = ()
        for place, row in enumerate(self._rows):
            # Only in the last row is "Total" not a word of the list.
            if total and filled_cells(row):
                yield total
                total = ()
            if place == self._header or row == self._names or (has_parts and are_parallel(row)):
                self._names, has_parts = row, are_parallel(row)
                for cell in filled_cells(row[played]):
                    if not self._proven or cell in source.restored:
                        source.set_aside(SkipReason.HEADING, cell)
            elif place in self._titles or not (row and row[0].isalnum()):
                if place not in self._titles and headings.holds_entries(row):
                    yield row
                elif (cells := filled_cells(row)) and not headings.RULE.fullmatch("".join(cells)):
                    skip_heading(source, " ".join(cells))
            elif (
                row[0] in _TOTALS and row[1:] and all(map(NUMBER.fullmatch, filled_cells(row[1:])))
            ):
                total = row
            else:
                yield row
        if total:
            source.set_aside(SkipReason.HEADING, total[0])


def read_tables(tables: Sequence[Table], source: Source, merge: bool = False) -> None:
    option = choose(tables, source, merge)
    for table, column in option:
        if len(option) > 1:
            source.entries.begin(table.title.rpartition("/")[2])
        table.take(column, source)


def choose(tables: Sequence[Table], source: Source, merge: bool = False) -> Option:
    """The chosen column, or else that of the best table, or with `merge` those of them all."""
    tables = [table for table in tables if table.columns.with_text] or tables[:1]
    # A choice is stored as its number, so options that offer no single word come last.
    offers: list[tuple[bool, Option, str]] = []
    for table in tables:
        columns: list[int | None] = list(range(max(table.columns.count, 1)))
        for column in columns + [None] * (len(table.columns.with_text) > 1):
            parts = [excerpt(table.title)] if len(tables) > 1 else []
            if table.columns.count > 1:
                parts.append(table.label(column))
            last = len(table.columns.with_words) < (2 if column is None else 1)
            offers.append((last, [(table, column)], " – ".join(parts)))
    everything = [(table, table.default()) for table in tables]
    if len(tables) > 1:
        last = sum(bool(table.columns.with_words) for table in tables) < 2
        offers.append((last, everything, tr("All lists")))
    _, options, labels = zip(*sorted(offers, key=lambda offer: offer[0]), strict=True)

    best = max(tables, key=lambda it: (it.is_named, it.columns.score))
    usual = options.index(everything if merge else [everything[tables.index(best)]])
    is_guess = len(tables) > 1 or (len(best.columns.with_text) > 1 and len(best.columns.named) != 1)
    chosen: Option = options[source.choose_column(labels, usual, is_guess)]
    source.entries.header = chosen[0][0].has_header
    return chosen
