"""Opens the ZIP archives that office documents are, within the limits."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from gallows_gui.language import tr
from gallows_gui.wordlists.files import archive
from gallows_gui.wordlists.limits import check_size
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

if TYPE_CHECKING:
    from zipfile import ZipFile

_PIECE = 1 << 18
_MAX_PARTS = 10_000


def is_zip(source: Source) -> bool:
    return source.data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def damaged() -> WordListError:
    return WordListError(tr("the file is damaged; open it in its own program and save it again."))


@contextmanager
def _opened(source: Source) -> Iterator["ZipFile"]:
    from zipfile import ZipFile

    if source.data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise archive()
    try:
        with ZipFile(io.BytesIO(source.data)) as zipped:
            yield zipped
    except WordListError:
        raise
    # What zipfile and its decompressors raise on a damaged file has no narrower common type.
    except Exception as error:
        raise damaged() from error


def part_names(source: Source) -> list[str]:
    with _opened(source) as zipped:
        return zipped.namelist()


def unpack(source: Source, only: str | None = None) -> dict[str, bytes]:
    """The parts by name. zipfile unpacks no more than the sizes that the archive states."""
    parts = {}
    with _opened(source) as zipped:
        wanted = [part for part in zipped.infolist() if only in (None, part.filename)]
        check_size(sum(part.file_size for part in wanted))
        for part in wanted:
            pieces = []
            with zipped.open(part) as file:
                while piece := file.read(_PIECE):
                    source.progress.advance()
                    pieces.append(piece)
            parts[part.filename] = b"".join(pieces)
    return parts


def repack(parts: dict[str, bytes]) -> bytes:
    """An archive of exactly what was checked, for a library that would trust false sizes."""
    from zipfile import ZipFile

    file = io.BytesIO()
    with ZipFile(file, "w") as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()
