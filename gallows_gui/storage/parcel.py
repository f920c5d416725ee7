"""The .gallows file: gzip around lines of JSON. The first gives the version and the kind."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any

from gallows_gui.language import isolated, tr

VERSION = 1
_MB = 2**20
_LONGEST_HEAD = 1_000


class ParcelKind(StrEnum):
    HOMEWORK = "homework"
    HAND_IN = "hand-in"
    BACK_UP = "back-up"


MOST_BYTES = {
    ParcelKind.HOMEWORK: 4 * _MB,
    ParcelKind.HAND_IN: 4 * _MB,
    ParcelKind.BACK_UP: 250 * _MB,
}  # unpacked


class ParcelError(Exception):
    """Its text is for the user."""


def packed(kind: ParcelKind, items: Iterable[object]) -> bytes:
    lines = ({"gallows": VERSION, "kind": kind}, *items)
    data = "".join(json.dumps(line) + "\n" for line in lines).encode()
    if len(data) > MOST_BYTES[kind]:
        text = tr("That is too much for one file. The most is {most} MB.")
        raise ParcelError(text.format(most=MOST_BYTES[kind] // _MB))
    return gzip.compress(data, compresslevel=6, mtime=0)


@contextmanager
def opened(path: Path) -> Iterator[tuple[ParcelKind, list[Any]]]:
    """The kind and the items. What goes wrong while the caller checks them counts as damage."""
    name = isolated(path.name)
    try:
        yield _read(path, name)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError) as error:
        text = tr("“{file}” is damaged, or was not made by Gallows. It was not used.")
        raise ParcelError(text.format(file=name)) from error
    except OSError as error:
        text = tr("“{file}” could not be opened: {cause}")
        raise ParcelError(text.format(file=name, cause=error.strerror)) from error


def _read(path: Path, name: str) -> tuple[ParcelKind, list[Any]]:
    if path.exists() and not path.is_file():  # A pipe would never end.
        raise ValueError("not a plain file")
    with gzip.open(path) as file:
        match json.loads(file.readline(_LONGEST_HEAD)):
            case {"gallows": int(version)} if version > VERSION:
                text = tr("“{file}” is from a newer version of Gallows. Update Gallows to open it.")
                raise ParcelError(text.format(file=name))
            case {"gallows": int(), "kind": str(stated)}:
                kind = ParcelKind(stated)
            case _:
                raise ValueError("no header")
        data = file.read(MOST_BYTES[kind] + 1)
    if len(data) > MOST_BYTES[kind]:
        text = tr("“{file}” is too large. The most is {most} MB, unpacked.")
        raise ParcelError(text.format(file=name, most=MOST_BYTES[kind] // _MB))
    return kind, [json.loads(line) for line in data.splitlines()]


def check_texts(*texts: str) -> None:
    """JSON can hold halves of characters, which no label or file can. They raise ValueError."""
    "".join(texts).encode()
