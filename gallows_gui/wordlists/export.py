"""Writes CSV files in which a spreadsheet finds no formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from gallows_gui.wordlists.word_list import Entry

_HEADER = ("word", "clue", "category", "note")
_OWN_START = re.compile(rb'\xef\xbb\xbf"word"([,;])"clue"\1"category"(?:\1"note")?\r\n')
# A cell that already looks guarded gets a further apostrophe, so that guarding can be undone.
_FORMULA = re.compile(r"'*(?:\s*[-=+@－＝＋＠]|[\t\r])")


def csv_bytes(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_csv(entries: Iterable[Entry], separator: str = ",") -> bytes:
    return csv_bytes([_HEADER, *(entry.cells for entry in entries)], separator)


def export_separator(data: bytes) -> str:
    """Empty unless `as_csv` wrote the data, in this or an earlier release."""
    found = _OWN_START.match(data)
    return found[1].decode() if found else ""


def guarded(cell: str) -> str:
    return "'" + cell if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
