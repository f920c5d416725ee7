"""Opens the ZIP archives that office documents are, within the limits."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZipFile

from gallows_gui.language import tr
from gallows_gui.wordlists.files import archive
from gallows_gui.wordlists.limits import check_size, nested_too_deeply
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

ZIP = b"PK\x03\x04", b"PK\x05\x06"
_MAX_PARTS = 10_000


@contextmanager
def reading_by_library() -> Iterator[None]:
    """What libraries raise on a damaged file has no common type. A Rust panic is no Exception."""
    try:
        yield
    except WordListError:
        raise
    except RecursionError as error:
        raise nested_too_deeply() from error
    except BaseException as error:
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        cause = tr("the file is damaged; open it in its own program and save it again.")
        raise WordListError(cause) from error


def unpack(source: Source) -> dict[str, bytes]:
    """The parts by name, with pictures left empty. zipfile keeps to the sizes that are stated."""
    if source.data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise archive()
    with reading_by_library(), ZipFile(io.BytesIO(source.data)) as zipped:
        parts = dict.fromkeys(zipped.namelist(), b"")
        wanted = [part for part in zipped.infolist() if "/media/" not in part.filename]
        check_size(sum(part.file_size for part in wanted))
        for part in wanted:
            source.progress.advance()
            with zipped.open(part) as file:
                parts[part.filename] = file.read(part.file_size)
    return parts


def repack(parts: dict[str, bytes]) -> bytes:
    """An archive of exactly what was checked, for a library that would trust false sizes."""
    # Compressed, because calamine keeps several copies of the archive.
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for name in list(parts):
            zipped.writestr(name, parts.pop(name))  # so that a large part is not in memory twice
    return file.getvalue()
