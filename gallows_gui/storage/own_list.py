"""A list that the user typed or pasted, and the file that holds it: a line of JSON for each row."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeGuard

from gallows_gui.core.list_ids import own_id

VERSION = 2


class Row(NamedTuple):
    text: str = ""
    clue: str = ""
    category: str = ""
    ticked: bool = True
    note: str = ""  # since version 2
    written: str = ""  # since version 2: the text and the note before a reader parted them

    @property
    def cells(self) -> tuple[str, str, str, str]:
        return self.text, self.clue, self.category, self.note

    @property
    def is_played(self) -> bool:
        return self.ticked and bool(self.text.strip())


class OwnList(NamedTuple):
    key: str
    name: str
    rows: tuple[Row, ...] = ()
    language: str | None = None
    fold_accents: bool = False
    play_notes: bool = False  # whether "(f)" and the like stay part of a word

    @property
    def id(self) -> str:
        return own_id(self.key, self.name)

    @property
    def size(self) -> int:
        """Rows that are just the same are played once."""
        return len({row.cells for row in self.rows if row.is_played})

    @property
    def has_text(self) -> bool:
        return any(row.text.strip() for row in self.rows)

    def lines(self) -> Iterator[str]:
        head = {"version": VERSION, "name": self.name, "language": self.language, "size": self.size}
        choices = {"fold_accents": self.fold_accents, "play_notes": self.play_notes}
        for line in (head | choices, *self.rows):
            yield json.dumps(line) + "\n"


def read_lines(key: str, lines: Iterable[str]) -> tuple[OwnList | None, int]:
    """The list, and the number of its lines that are damaged. A newer list is None."""
    own, rows, damaged = OwnList(key, "?"), [], 0
    for line in lines:
        match _parsed(line):
            case [str(text), str(clue), str(category), bool(ticked), *later] if _fit(later):
                rows.append(Row(text, clue, category, ticked, *later))
            case {"version": int(version)} if version > VERSION:
                return None, 0
            case {"name": str(name), "language": str() | None as language, **rest}:
                fold_accents, play_notes = rest.get("fold_accents"), rest.get("play_notes")
                own = OwnList(key, name, (), language, bool(fold_accents), bool(play_notes))
            case _:
                damaged += 1
    return own._replace(rows=tuple(rows)), damaged


def _fit(later: list[object]) -> TypeGuard[list[str]]:
    """Whether these can be the fields that a row has gained since version 1."""
    return len(later) <= 2 and all(isinstance(field, str) for field in later)


def stated_size(head: str) -> int | None:
    """From a file's first line, so that its card needs no more. Version 1 states none."""
    match _parsed(head):
        case {"size": int(size)}:
            return size
    return None


def renamed(file: bytes, name: str) -> bytes:
    """The rows are not parsed, as that is slow. A file with a damaged first line stays as it is."""
    head, _, rows = file.partition(b"\n")
    match _parsed(head.decode(errors="replace")):
        case {"name": str(), **fields}:
            return json.dumps(fields | {"name": name}).encode() + b"\n" + rows
    return file


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
