"""Writes CSV files in which a spreadsheet finds no formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from gallows_gui.wordlists.word_list import Entry

_HEADER = ("word", "clue", "category")
# A cell that already looks guarded gets a further apostrophe, so that guarding can be undone.
_FORMULA = re.compile(r"'*(?:\s*[-=+@－＝＋＠]|[\t\r])")


def csv_bytes(rows: Iterable[Sequence[str]]) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_csv(entries: Iterable[Entry]) -> bytes:
    return csv_bytes([_HEADER, *([part or "" for part in entry] for entry in entries)])


def is_export(data: bytes) -> bool:
    return data.startswith(as_csv([]))


def guarded(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
