"""Measures sheets before calamine loads them.

It makes a sheet dense and copies a repeated text into every cell, and it ends the process when
memory runs out. So a small file with one far-off cell must be refused beforehand.
"""

import io
import re
import struct
from string import ascii_letters, digits

from gallows_gui.language import tr
from gallows_gui.wordlists.files import locked
from gallows_gui.wordlists.limits import MAX_CELLS, check_entries, check_markup, check_size
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.word_list import WordListError

Merged = dict[tuple[int, int], tuple[int, int]]  # The first row and column of each, to the last.

_ROW_END, _TEXT_END = re.compile("row>"), re.compile("si>")
_PLACE = re.compile(r"""r\s*+=\s*+["']([A-Za-z]*+\d{1,18})""")
_CELL = re.compile(r"c(?<=[<:]c)[\s/>]")  # A pattern that opens with a literal is found sooner.
_DROP_DIGITS, _DROP_LETTERS = str.maketrans("", "", digits), str.maketrans("", "", ascii_letters)
_ODS_TAG = re.compile(r"<table:(table-row|(?:covered-)?table-cell|table)(?![\w-])([^<>]*)>")
_REPEATS = re.compile(r"""(?:-repeated|text:c)\s*=\s*["']\+?(\d+)""")
_SPANS = re.compile(r"""(rows|columns)-spanned\s*=\s*["'](\d+)""")
_SPACES = re.compile(r"""text:c\s*=\s*["']\+?(\d+)""")
_ONLY_FORMATTED = [re.compile(rb"<(%b) r=[^<>]*(?:/>|></\1>)" % it) for it in (b"c", b"row")]
# The kinds of record in an .xls file.
_XLS_SHEET, _XLS_STATED_SIZE, _XLS_NUMBERS, _XLS_PASSWORD = 0x809, 0x200, 0xBD, 0x2F
_XLS_CELLS = {0x6, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _XLS_NUMBERS}
# Cells can share a text, so a workbook may hold this many times its size in text.
_SHARING = 16


def _check_area(cells: float) -> None:
    if cells > MAX_CELLS:
        raise WordListError(
            tr("a sheet is too big, or has a cell far from the rest; copy the words to a new one.")
        )


def _number(text: str) -> int:
    return int(text.lstrip("0")[:18] or 0)


def check_xlsx(parts: dict[str, bytes], progress: Progress) -> None:
    """Also takes out the cells and rows that have only formatting."""
    area = cells = longest = 0
    for name, part in parts.items():
        for empty in _ONLY_FORMATTED:
            part = parts[name] = empty.sub(b"", part)
        text = part.decode("latin-1")
        # Any part that is XML can be named as a sheet. Pictures are not.
        if text.lstrip("ï»¿ \r\n\t").startswith("<"):
            check_markup(text, ("c",), progress)
        if "sst" in text[:1000]:
            for passage in progress.passages(text, _TEXT_END, share_of_stage=0):
                longest = max(longest, *map(len, passage.split("si>")))
        if "sheetData" in text:
            height, width, count = _extent(text, progress)
            area += height * width
            cells += count
    _check_area(area)
    check_size(cells * longest // _SHARING)


def _extent(sheet: str, progress: Progress) -> tuple[int, int, int]:
    """The last row, the last column and the number of cells, or a little more."""
    height = width = rows = cells = 0
    for passage in progress.passages(sheet, _ROW_END, share_of_stage=0):
        places = " ".join(_PLACE.findall(passage))
        columns = places.translate(_DROP_DIGITS).split()
        for letters in set(columns):
            width = max(width, sum((ord(a) & 31) * 26**n for n, a in enumerate(letters[:9][::-1])))
        count = len(_CELL.findall(passage))
        # A cell or row that states no place follows the one before it.
        if count > len(columns):
            width = max(width, *(len(_CELL.findall(row)) for row in passage.split("row>")))
        rows += passage.count("<row") or passage.count(":row") // 2
        height = max(height, rows, *map(int, places.translate(_DROP_LETTERS).split()))
        cells += count
    return height, width, cells


def check_ods(content: bytes, progress: Progress, merged: list[Merged]) -> None:
    """Also adds each sheet's merged cells to `merged`, since calamine does not report them."""
    text = content.decode("latin-1")
    check_markup(text, ("text:p",), progress)
    area = row = height = width = column = rows = filled = size = 0
    for passage in progress.passages(text, _ROW_END, share_of_stage=0):
        pieces = _ODS_TAG.split(passage)
        for tag, attributes, inner in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            repeats = _REPEATS.search(attributes) if "-repeated" in attributes else None
            times = _number(repeats[1]) if repeats else 1
            if tag == "table":
                area += height * width
                row = height = width = 0
                merged.append({})
            elif tag == "table-row":
                row, rows, column = row + times, times, 0
            else:
                if merged and (spans := dict(_SPANS.findall(attributes))):
                    down, across = (_number(spans.get(way, "1")) for way in ("rows", "columns"))
                    merged[-1][row - 1, column] = row - 2 + down, column - 1 + across
                column += times
                # Programs pad a sheet to its full size with empty cells, which cost nothing.
                if "value" in attributes or "formula" in attributes:
                    height, width = row, max(width, column)
                    filled += rows * times
                    spaces = sum(map(_number, _SPACES.findall(inner))) if "text:c" in inner else 0
                    size += rows * times * (len(attributes) + len(inner) + spaces)
        check_entries(filled)
        _check_area(area + height * width)
        check_size(size // 2)


def checked_xls(data: bytes) -> bytes:
    """Measures the cells themselves. The sizes that sheets state count formatting, so they go."""
    from olefile import OleFileIO

    with OleFileIO(file := io.BytesIO(data), write_mode=True) as storage:
        name = next(filter(storage.exists, ("Workbook", "Book")))
        stream = bytearray(storage.openstream(name).read())
        at = area = height = width = 0
        while at + 8 <= len(stream):
            kind, size, row, column = struct.unpack_from("<4H", stream, at)
            if kind == _XLS_PASSWORD:
                raise locked()
            if kind == _XLS_SHEET:
                area, height, width = area + height * width, 0, 0
            elif kind == _XLS_STATED_SIZE:
                stream[at + 4 : at + 4 + size] = bytes(size)
            elif kind in _XLS_CELLS:
                cells = size // 6 if kind == _XLS_NUMBERS else 1
                height, width = max(height, row + 1), max(width, column + cells)
            at += 4 + size
        _check_area(area + height * width)
        storage.write_stream(name, bytes(stream))
        return file.getvalue()
