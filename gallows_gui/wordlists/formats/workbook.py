"""Workbooks (.xlsx, .xls and .ods), and the refusal of other documents that are ZIP archives."""

import io
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gallows_gui.language import tr
from gallows_gui.wordlists.files import OLD_OFFICE, archive, locked
from gallows_gui.wordlists.formats.packed import ZIP, reading_by_library, repack
from gallows_gui.wordlists.formats.rows import MAX_COLUMNS
from gallows_gui.wordlists.formats.sheet_size import Merged, check_ods, check_xlsx, checked_xls
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def claims(source: Source) -> bool:
    return not source.text and source.data.startswith((*ZIP, OLD_OFFICE))


def read(source: Source) -> None:
    in_ods: list[Merged] = []
    tables = []
    for number, sheet in _visible_sheets(_checked(source, in_ods)).items():
        ends = in_ods[number] if number < len(in_ods) else dict(sheet.merged_cell_ranges or ())
        tables.append(Table(_rows(sheet, ends, source), sheet.name, header=source.choices.header))
    read_tables(tables or [Table([])], source)


def _checked(source: Source, merged: list[Merged]) -> bytes:
    if source.data.startswith(OLD_OFFICE):
        with reading_by_library():
            return checked_xls(source.data)
    parts = source.parts
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise locked()  # calamine names a password only when it is given a path.
    if "xl/workbook.xml" in parts:
        check_xlsx(parts, source.progress)
    elif b"spreadsheet" in parts.get("mimetype", b""):
        check_ods(parts.get("content.xml", b""), source.progress, merged)
    elif any(name.startswith("collection.anki") for name in parts):
        cause = tr("this is an Anki package; in Anki, choose File, Export, Notes in Plain Text.")
        raise WordListError(cause)
    elif {"mimetype", "[Content_Types].xml", "Index/Document.iwa"}.isdisjoint(parts):
        raise archive()
    else:
        cause = tr("this kind of document is not a word list; save it as text, CSV or .xlsx.")
        raise WordListError(cause)
    return repack(parts)


def _visible_sheets(data: bytes) -> "dict[int, CalamineSheet]":
    from python_calamine import SheetTypeEnum, SheetVisibleEnum, load_workbook

    shown = SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible
    with reading_by_library(), load_workbook(io.BytesIO(data)) as book:
        kinds = enumerate((it.typ, it.visible) for it in book.sheets_metadata)
        return {n: book.get_sheet_by_index(n) for n, kind in kinds if kind == shown}


def _rows(sheet: "CalamineSheet", ends: Merged, source: Source) -> Iterator[list[str]]:
    if sheet.start is None:
        return
    # calamine leaves out the empty columns on the left, but a stored choice counts them.
    margin = [""] * (sheet.start[1] if sheet.start[1] < MAX_COLUMNS else 0)
    height, step = sheet.total_height + 1, 4096 // sheet.width + 1
    blank = False
    # A cell that is merged downward stands in each of its rows.
    merged: dict[int, tuple[str, int]] = {}  # by column: the text and its last row
    for number, values in enumerate(sheet.iter_rows()):
        if number % step == 0:
            source.progress.advance(number / height)
        row = margin + [it if type(it) is str and "_x" not in it else _text(it) for it in values]
        for place, text in enumerate(row if ends else ()):
            if end := ends.get((number, column := place - len(margin) + sheet.start[1])):
                stands_out = end[1] - column + 1 >= sheet.width > 1 or 3 * len(ends) <= height
                if stands_out and end[1] > column and text and text == "".join(row):
                    row[place] += ":"  # A band is a heading, unless the words are laid out so.
                merged[place] = row[place], end[0]
            elif place in merged and number <= merged[place][1]:
                row[place] = merged[place][0]
        while row and not row[-1]:
            del row[-1]
        if row or not blank:
            yield row
        blank = not row


def _text(value: object) -> str:
    # Excel turns a typed "true" into a truth value, and writes a carriage return as _x000D_.
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.15g}" if isinstance(value, float) else str(value).replace("_x000D_", "")
