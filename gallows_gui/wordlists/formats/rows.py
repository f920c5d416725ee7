"""Rows of cells, and the kinds of row that hold no entries."""

from collections.abc import Sequence

from gallows_gui.wordlists.formats.lines import COMMENT, MARKER
from gallows_gui.wordlists.formats.text import NUMBER

Row = Sequence[str]

MAX_COLUMNS = 50
_TOTALS = {"Total", "TOTAL", "Totals", "Sum", "Totaal", "Summe", "Gesamt"}


def is_blank(row: Row) -> bool:
    return not "".join(row).strip()


def is_comment(row: Row) -> bool:
    # A spreadsheet's errors, such as #N/A, start like comments.
    return bool(row and COMMENT.match(row[0])) and not row[0].isupper()


def is_total(row: Row) -> bool:
    """Whether `row` has nothing but numbers after a label such as "Total"."""
    return bool(row) and row[0] in _TOTALS and all(map(NUMBER.fullmatch, filled_cells(row[1:])))


def cell_at(row: Row, column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def unmarked(cell: str) -> str:
    marker = None if cell.isalpha() else MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def filled_cells(row: Row) -> list[str]:
    return [cell.strip() for cell in row[:MAX_COLUMNS] if cell.strip()]
