"""Tables that have a list of words in a cell, such as a week's spellings."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from gallows_gui.language import tr
from gallows_gui.wordlists.formats import names
from gallows_gui.wordlists.formats.headings import RULE, is_heading
from gallows_gui.wordlists.formats.rows import Row, cell_at, filled_cells, fraction
from gallows_gui.wordlists.formats.text import series_of, signed_clue, split_at_sign
from gallows_gui.wordlists.notes import ARTICLES

_MOST_TEXT = 200_000  # characters. Nobody keeps a larger list this way.
_LOOSE_WORDS = re.compile(r"(?![A-Z])(?:(?!the |and )[^\W\d]{3,} +){2,}[^\W\d]{3,}")
_ONE_WORD = re.compile(rf"(?!the )(?:(?:{ARTICLES}) )?\S+")  # "the more, the merrier" is a saying.
_NO_SERIES = re.compile(r'[?!:]$|, ?"?[-–¨]')  # a sentence, or a noun with its plural's ending


def unfolded(table: list[Row], in_document: bool) -> list[Row]:
    """With one entry to a row. Commas part words only beside "Week 1" or below "Words"."""
    if sum(len(" ".join(row)) for row in table) > _MOST_TEXT:
        return table
    rows = [row for row in table if any(row) and not RULE.fullmatch("".join(row))]
    margin = min((row.index(next(filter(None, row))) for row in rows), default=0)
    rows = [row[margin:] for row in rows]
    wide = [n for n, row in enumerate(rows) if len(filled_cells(row)) > 1] or [0]
    first = next((n for n in wide[:2] if rows and names.is_header(rows[n])), wide[0])
    top = rows[first] if rows else [""]
    if any(map(names.names_one_entry, top)):  # Words may stand beside their clues, line by line.
        return list(_line_by_line(rows, top)) or table
    plural = {place for place, name in enumerate(top) if names.names_lists(name)}
    has_header, side = names.names_groups(top[0]) or bool(plural), [row[0] for row in rows]
    beside_labels = names.are_parallel(side) or all(map(is_heading, side))
    labelled = has_header or names.are_parallel(top) or beside_labels
    if labelled and len(set(side)) == len(side):  # A name that comes back heads one entry a row.
        rows = [list(map(_as_lines, row)) for row in rows]
    listed = {place for row in rows for place, cell in enumerate(row) if "\n" in cell}
    cells = [it for row in rows[first + has_header :] for n, it in enumerate(row) if n in listed]
    expected = plural & listed if plural else labelled or in_document or 0 in listed
    has_lists = expected and _are_lists(cells, labelled)
    return list(_entries(rows, rows[first] if has_header else (), listed)) if has_lists else table


def _line_by_line(rows: Sequence[Row], header: Row) -> Iterator[Row]:
    """Nothing unless the clues have lines too: "go, went, gone" on three lines is one entry."""
    words = next((n for n, name in enumerate(header) if names.names_words(name)), 0)
    named = [n for n, name in enumerate(header) if names.names_one_entry(name)]
    groups = [n for n, name in enumerate(header) if names.names_groups(name)]
    in_step = all(any("\n" in cell_at(row, column) for row in rows) for column in named)
    if in_step and _are_lists([cell_at(row, words) for row in rows], labelled=False):
        for row in rows:
            for line in zip_longest(*(cell.split("\n") for cell in row), fillvalue=""):
                yield [row[n] if n in groups and not cell else cell for n, cell in enumerate(line)]


def _entries(rows: Sequence[Row], header: Row, listed: set[int]) -> Iterator[Row]:
    """A list is headed from its side or from above. Other text gets the colon of a heading."""
    named = [n for n, name in enumerate(header) if names.names_groups(name)]
    side = named[-1] if named else None if 0 in listed else 0
    yield tr("Word"), tr("Clue"), header[named[-1]] if named else tr("Category")
    above: Row = ()
    for row, below in zip(rows, [*rows[1:], ()], strict=True):
        tops_lists = side is None and "\n" not in "".join(row) and "\n" in "".join(below)
        above = row if row is header or tops_lists else above
        for place, cell in enumerate(row):
            if row is not above and (place in listed or side is None):
                heading = cell_at(above, place) if side is None else cell_at(row, side)
                for line in cell.splitlines():
                    yield *(split_at_sign(line) if signed_clue(line) else (line, "")), heading
            elif cell and (place != side or row is above or len(filled_cells(row)) == 1):
                yield [f"{cell}:"]


def _as_lines(cell: str) -> str:
    """A saying has commas too, but few of them, and few single words between them."""
    parts = cell.split() if _LOOSE_WORDS.fullmatch(cell) else series_of(cell)
    is_series = fraction(map(_ONE_WORD.fullmatch, parts)) >= 0.5 or len(parts) > 3
    return "\n".join(parts) if parts[1:] and is_series and not _NO_SERIES.search(cell) else cell


def _are_lists(cells: list[str], labelled: bool) -> bool:
    """Whether most of the entries are in cells with several short lines."""
    split, fewest = [cell.split("\n") for cell in cells if cell], 2 if labelled else 3
    if labelled:  # Then a word may have its meaning beside it.
        split = [[split_at_sign(line)[0] for line in lines] for lines in split]
    lists = [it for it in split if len(it) >= fewest and all(line.count(" ") < 3 for line in it)]
    return sum(map(len, lists)) >= max(1, len(split) - len(lists))
