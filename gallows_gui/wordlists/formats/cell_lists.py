"""Tables that have a list of words in a cell, such as a week's spellings."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gallows_gui.language import tr
from gallows_gui.wordlists.formats import names
from gallows_gui.wordlists.formats.headings import RULE
from gallows_gui.wordlists.formats.rows import Row, cell_at, filled_cells, fraction
from gallows_gui.wordlists.formats.text import series_of, signed_clue, split_at_sign

_MOST_TEXT = 200_000  # characters. Nobody keeps a larger list this way.


def unfolded(table: Sequence[Row], in_document: bool = False) -> Sequence[Row]:
    """With one entry to a row. Outside a document, only labels show that a cell is a list."""
    if sum(len(" ".join(row)) for row in table) > _MOST_TEXT:
        return table
    rows = [row for row in table if any(row) and not RULE.fullmatch("".join(row))]
    top = next((row for row in rows if len(filled_cells(row)) > 1), [""])
    side, named = [row[0] for row in rows], [n for n, it in enumerate(top) if names.names_words(it)]
    grouped = named and names.names_groups(top[0]) and len(set(side)) == len(side)
    labelled = grouped or names.are_parallel(top) or names.are_parallel(side)
    if labelled:  # Beside "Week 1" or below "Week | Words", even two words are a list.
        rows = [list(map(_as_lines, row)) for row in rows]
    words = [[cell_at(row, named[0])] for row in rows] if named else rows
    lists = sum(any(_is_list(cell, 2 if labelled else 3) for cell in row) for row in words)
    if not (labelled or in_document) or 2 * lists < max(1, len(rows) - 1):
        return table
    if names.is_header(top) and not labelled:  # Words stand beside their clues, line by line.
        lines = (zip_longest(*(it.split("\n") for it in row), fillvalue="") for row in rows)
        return [line for row in lines for line in row]
    return [(tr("Word"), tr("Clue"), tr("Category")), *_entries(rows, top if named else [""])]


def _entries(rows: Sequence[Row], header: Row) -> Iterator[Row]:
    """A list is headed from its left or from above. Other text gets the colon of a heading."""
    listed = {place for row in rows for place, cell in enumerate(row) if "\n" in cell}
    listed -= {place for place, name in enumerate(header) if names.names_clues(name)}
    above: Row = ()
    for row, below in zip(rows, [*rows[1:], ()], strict=True):
        heads = 0 in listed and "\n" not in "".join(row) and "\n" in "".join(below)
        heads |= list(row) == list(header)
        above = row if heads else above
        label = f"{header[0]} {row[0]}" if row[0].isdigit() else row[0]
        for place, cell in enumerate(row):
            heading = cell_at(above, place) if 0 in listed else label
            if place in listed and not heads:
                for line in cell.splitlines():
                    yield *(split_at_sign(line) if signed_clue(line) else (line, "")), heading
            elif cell and (place or heads or len(filled_cells(row)) == 1):
                yield [f"{cell}:"]


def _as_lines(cell: str) -> str:
    """A saying has commas too, but few single words between them."""
    parts = series_of(cell)
    return "\n".join(parts) if fraction(" " not in part for part in parts) > 0.5 else cell


def _is_list(cell: str, fewest: int) -> bool:
    return cell.count("\n") + 1 >= fewest and all(it.count(" ") < 3 for it in cell.split("\n"))
