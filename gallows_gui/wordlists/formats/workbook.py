"""Excel workbooks, and the refusal of other documents that are ZIP archives."""

import io
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import TYPE_CHECKING

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.files import archive, word_document
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.limits import check_entries, check_markup, check_size
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

if TYPE_CHECKING:
    from zipfile import ZipFile

_PIECE = 1 << 18
_MAX_PARTS = 10_000


class _ReportingFile(io.BytesIO):
    """openpyxl has no hook for progress, but it does read its file bit by bit."""

    def __init__(self, source: Source) -> None:
        super().__init__(source.data)
        self._source = source
        self._delivered = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._delivered += len(data)
        self._source.progress.advance(self._delivered / len(self._source.data))
        return data


def is_zip(source: Source) -> bool:
    return source.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read(source: Source) -> Entries:
    try:
        _check_archive(source)
        with warnings.catch_warnings():
            # It warns of styles and extensions that it drops, which a word list does not need.
            warnings.filterwarnings("ignore", module="openpyxl")
            return _read_sheets(source)
    except WordListError:
        raise
    # What zipfile, zlib, expat and openpyxl raise on a damaged file has no narrower common type.
    except Exception as error:
        cause = tr("the workbook is damaged; save it again as .xlsx or CSV.")
        raise WordListError(cause) from error


def _check_archive(source: Source) -> None:
    from zipfile import ZipFile

    if source.data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise archive()
    with ZipFile(io.BytesIO(source.data)) as zipped:
        names = zipped.namelist()
        if "word/document.xml" in names:
            raise word_document()
        if "xl/workbook.xml" not in names:
            if {"mimetype", "[Content_Types].xml", "Index/Document.iwa"}.isdisjoint(names):
                raise archive()
            raise WordListError(
                tr("this kind of document is not a word list; save it as text, CSV or .xlsx.")
            )
        # zipfile unpacks no more than the sizes that the archive states.
        check_size(sum(part.file_size for part in zipped.infolist()))
        check_markup(_markup(zipped, source), ("c",))


def _markup(zipped: "ZipFile", source: Source) -> Iterator[str]:
    for name in zipped.namelist():
        if name.endswith((".xml", ".rels")):
            with zipped.open(name) as part:
                while piece := part.read(_PIECE):
                    source.progress.advance()
                    yield piece.decode("latin-1")


def _read_sheets(source: Source) -> Entries:
    from openpyxl import load_workbook

    file = _ReportingFile(source)
    with closing(load_workbook(file, read_only=True, data_only=True, keep_links=False)) as book:
        tables = []
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # Some programs state the wrong size, which would cut the sheet short.
                sheet.reset_dimensions()
                tables.append(Table(_rows(sheet.values, source), sheet.title))
        return read_tables(tables or [Table([])], source)


def _rows(values: Iterable[tuple[object, ...]], source: Source) -> Iterator[list[str]]:
    cells = 0
    for number, row in enumerate(values, 1):
        # Gaps between far-flung cells are filled in, and take time however small the file is.
        cells += len(row)
        check_entries(max(number, cells // 10))
        if number % 256 == 0 or len(row) > 256:
            source.progress.advance()
        yield ["" if value is None else _text(value) for value in row]


def _text(value: object) -> str:
    # Excel turns a typed "true" into a truth value, and writes a carriage return as _x000D_.
    return str(value).lower() if isinstance(value, bool) else str(value).replace("_x000D_", "")
