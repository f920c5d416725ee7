"""A list that the user typed or pasted, and the file that holds it: a line of JSON for each row."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gallows_gui.core.list_ids import own_id

VERSION = 1


class Row(NamedTuple):
    text: str = ""
    clue: str = ""
    category: str = ""
    ticked: bool = True


class OwnList(NamedTuple):
    key: str
    name: str
    rows: tuple[Row, ...] = ()
    language: str | None = None
    fold_accents: bool = False

    @property
    def id(self) -> str:
        return own_id(self.key, self.name)

    def entries(self) -> list[tuple[str, str | None, str | None]]:
        rows = (row for row in self.rows if row.ticked and row.text.strip())
        return [(row.text, row.clue or None, row.category or None) for row in rows]

    def lines(self) -> Iterator[str]:
        head = {"version": VERSION, "name": self.name, "language": self.language}
        for line in (head | {"fold_accents": self.fold_accents}, *self.rows):
            yield json.dumps(line) + "\n"


def read_lines(key: str, lines: Iterable[str]) -> tuple[OwnList | None, int]:
    """The list, and the number of its lines that are damaged. A newer list is None."""
    own, rows, damaged = OwnList(key, "?"), [], 0
    for line in lines:
        match _parsed(line):
            case [str(text), str(clue), str(category), bool(ticked)]:
                rows.append(Row(text, clue, category, ticked))
            case {"version": int(version)} if version > VERSION:
                return None, 0
            case {"name": str(name), "language": str() | None as language, "fold_accents": fold}:
                own = OwnList(key, name, (), language, bool(fold))
            case _:
                damaged += 1
    return own._replace(rows=tuple(rows)), damaged


def _parsed(line: str) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
