"""Finds the titles and the header in the first rows of a table."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gallows_gui.wordlists.alphabet import script
from gallows_gui.wordlists.formats import headers
from gallows_gui.wordlists.formats.lines import RULE
from gallows_gui.wordlists.formats.rows import (
    MAX_COLUMNS,
    Row,
    cell_at,
    filled_cells,
    is_blank,
    is_comment,
)
from gallows_gui.wordlists.formats.text import NUMBER
from gallows_gui.wordlists.spelling import is_word

_MAX_TITLE_ROWS = 20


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
        if _heads_parts(rows, number):
            return Header(number + 1, rows[number], certain=False)
    filled = [number for number in filled if not is_comment(rows[number])]
    if len(filled) < 2:
        return Header(0)
    width = Counter(len(filled_cells(rows[number])) for number in reversed(filled)).most_common(1)[
        0
    ][0]
    start = _end_of_titles(rows, filled, width)
    filled = [number for number in filled if number >= start]
    for place, number in enumerate(filled[:-1][:_MAX_TITLE_ROWS]):
        row, body = rows[number], [rows[later] for later in filled[place + 1 :][:50]]
        cells = filled_cells(row)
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


def _heads_parts(rows: Sequence[Row], number: int) -> bool:
    """Whether parallel names top the table. With more of them below, the list is of weekdays."""
    return (
        headers.are_parallel(rows[number])
        and not any(map(headers.are_parallel, rows[number + 1 : number + 2]))
        and all(sum(map(is_word, filled_cells(row))) < 2 for row in rows[:number])
    )


def _end_of_titles(rows: Sequence[Row], filled: list[int], width: int) -> int:
    """The end of a few narrow rows with capitals, if a blank row sets them apart from the table."""
    for place, number in enumerate(filled[: min(len(filled) // 2, _MAX_TITLE_ROWS)]):
        cells = filled_cells(rows[number])
        if not 0 < len(cells) < width or not cells[0][0].isupper():
            break
        if filled[place + 1] > number + 1 and len(filled_cells(rows[filled[place + 1]])) >= width:
            return number + 1
    return 0


def _seems_header(row: Row, body: list[Row]) -> bool:
    cells = filled_cells(row)
    if any(NUMBER.fullmatch(cell) or len(cell.split()) > 3 for cell in cells):
        return False
    if any(map(headers.names_words, cells)) or any(map(headers.names_clues, cells[1:])):
        return True
    return any(
        all(map(NUMBER.fullmatch, below)) or (len(cells) > 1 and _changes_script(cell, below))
        for cell, below in _cells_below(row, body)
    )


def _changes_script(cell: str, below: list[str]) -> bool:
    """A script without capitals can still show a header, above a column of translations."""
    scripts = {script(other[0]) for other in below}
    return (
        len(below) > 1
        and len(scripts) == 1
        and is_word(cell)
        and cell.lower() == cell.upper()
        and script(cell[0]) not in scripts
    )


def _stands_out(row: Row, body: list[Row]) -> bool:
    """Whether every cell of `row` has a capital, above a column that has none."""
    if not all(cell[0].isupper() and len(cell.split()) <= 3 for cell in filled_cells(row)):
        return False
    return any(all(cell[0].islower() for cell in below) for _, below in _cells_below(row, body))


def _cells_below(row: Row, body: list[Row]) -> Iterator[tuple[str, list[str]]]:
    for column in range(min(len(row), MAX_COLUMNS)):
        below = [cell for other in body if (cell := cell_at(other, column))]
        if below and cell_at(row, column):
            yield cell_at(row, column), below
