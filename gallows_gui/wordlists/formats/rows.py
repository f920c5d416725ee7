"""Rows of cells, and the numbers and bullets in them."""

import re
from collections.abc import Iterable, Sequence

Row = Sequence[str]

MAX_COLUMNS = 50
NUMBER = re.compile(r"[-+(\[]?\d[\d.,-]*(?:[eE][-+]?\d+)?[%)\]]?")
_BULLETS = "•‣·→■-➿\uf0a7\uf0b7\U0001f300-\U0001faff"
MARKER = re.compile(
    rf"(?:[{_BULLETS}]\ufe0f?\s*|[-–—*+>]\s+(?!=)(?:\[[ xX]\]\s+)?|\d{{1,3}}:\s*(?!\d)"
    r"|[(#\[]?\d{1,7}(?:[.)\]]+(?!\d)-?\s*|\s+[-–]\s+)|#\d+\s+)(?=\S)"
)


def fraction(results: Iterable[object]) -> float:
    """The share of `results` that are true, or 0 if there are none."""
    truths = list(map(bool, results))
    return sum(truths) / max(len(truths), 1)


def cell_at(row: Row, column: int) -> str:
    return row[column].strip() if column < len(row) else ""


def unmarked(cell: str) -> str:
    marker = None if cell.isalpha() else MARKER.match(cell)
    return cell[marker.end() :] if marker else cell


def filled_cells(row: Row) -> list[str]:
    return [cell.strip() for cell in row[:MAX_COLUMNS] if cell.strip()]
