"""JSON and JSON Lines: finds the lists in a document, and reads them as tables."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import Any

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import Entries, is_word
from gallows_gui.wordlists.formats import headers
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.limits import (
    MAX_DEPTH,
    MAX_NODES_PER_ENTRY,
    check_entries,
    nested_too_deeply,
)
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_OPENING = re.compile(r'\{\s*["}]|\[\s*["\[{]|\[\s*\]\s*$|\[\s*[-\d.]+\s*,')
_SPACE = re.compile(r"\s*")
# An object with more members than this is a dictionary of words, not a set of named parts.
_MAX_PARTS = 50
_SAMPLE = 200


def claims(source: Source) -> bool:
    opening = source.opening
    named = source.suffix in (".json", ".jsonl", ".ndjson")
    return bool(_OPENING.match(opening)) or (named and opening.startswith(("[", "{")))


def read(source: Source) -> Entries:
    tables = list(_Finder(source).tables(_parse(source), "", 0))
    # Lists side by side are categories of one list, unless one of them is called "words".
    merge = sum(table.is_named for table in tables) != 1
    return read_tables(tables or [Table([])], source, merge)


def _parse(source: Source) -> Any:
    text = source.text
    made = 0

    def on_object(members: dict[str, Any]) -> dict[str, Any]:
        # The parser is one long call; this is its only chance to be cancelled.
        nonlocal made
        made += 1
        if made % 2048 == 0:
            source.progress.advance()
        return members

    decoder = json.JSONDecoder(object_hook=on_object, parse_int=float, strict=False)
    documents = []
    try:
        # Absurd nesting shows at the start, and would otherwise be reported as too many words.
        with suppress(json.JSONDecodeError):
            decoder.decode(text[:65536])
        _check_counts(source)
        end = 0
        while (start := _after_space(text, end)) < len(text):
            document, end = decoder.raw_decode(text, start)
            documents.append(document)
            check_entries(len(documents))
    except RecursionError as error:
        raise nested_too_deeply() from error
    except json.JSONDecodeError as error:
        raise _damaged(error) from error
    return documents[0] if len(documents) == 1 else documents


def _after_space(text: str, position: int) -> int:
    found = _SPACE.match(text, position)
    return found.end() if found else position


def _check_counts(source: Source) -> None:
    containers = commas = 0
    for piece in source.progress.pieces(source.text, share_of_stage=0):
        containers += piece.count("[") + piece.count("{")
        commas += piece.count(",")
        check_entries(max(containers - 1, commas // MAX_NODES_PER_ENTRY))


def _damaged(error: json.JSONDecodeError) -> WordListError:
    if error.msg.startswith("Unterminated") or len(error.doc[error.pos :].strip()) == 0:
        return WordListError(tr("the JSON is incomplete; download or export the file again."))
    cause = tr("the JSON is damaged at line {line}, column {column}; repair it there.")
    return WordListError(cause.format(line=error.lineno, column=error.colno))


def _text(value: Any, depth: int = 0) -> str:
    """A value as a cell. Of a list of meanings, that is the first."""
    if isinstance(value, str):
        return value
    if isinstance(value, float):
        return f"{value:g}" if abs(value) < float("inf") else ""
    if not value or value is True or depth > 3:
        return ""
    if isinstance(value, list):
        return _text(value[0], depth + 1)
    clues = (value[key] for key in islice(value, _MAX_PARTS) if headers.names_clues(key))
    return _text(next(clues, next(iter(value.values()))), depth + 1)


def _holds_words(value: Any) -> bool:
    """Whether `value` is a list of words or records, rather than of sentences."""
    if not isinstance(value, list):
        return False
    items = value[:_SAMPLE]
    fitting = (is_word(item) if isinstance(item, str) else _is_record(item) for item in items)
    return 2 * sum(fitting) >= len(items) > 0


def _is_record(value: Any) -> bool:
    if not isinstance(value, dict):
        return isinstance(value, list)
    keys = list(islice(value, _MAX_PARTS))
    named = any(headers.names_words(key) or headers.may_name_words(key) for key in keys)
    return named or not any(map(headers.names_clues, keys))


class _Finder:
    def __init__(self, source: Source) -> None:
        self._progress = source.progress

    def tables(self, node: Any, title: str, depth: int) -> Iterator[Table]:
        self._progress.advance()
        if depth > MAX_DEPTH:
            raise nested_too_deeply()
        if isinstance(node, list | dict):
            check_entries(len(node))
        if isinstance(node, list):
            yield from self._in_array(node, title, depth + 1)
        elif isinstance(node, dict):
            yield from self._in_object(node, title, depth + 1)

    def _each(self, items: list[Any]) -> Iterator[Any]:
        return chain.from_iterable(self._progress.batches(items))

    def _in_array(self, items: list[Any], title: str, depth: int) -> Iterator[Table]:
        sample = items[:_SAMPLE]
        records = [item for item in sample if isinstance(item, dict)]
        if len(items) == 1 and isinstance(items[0], list):
            yield from self.tables(items[0], title, depth)
        elif records and (key := _key_of_groups(records)):
            groups = (item.get(key) for item in self._each(items) if isinstance(item, dict))
            yield from self.tables(_joined(groups), f"{title}/{key}".lstrip("/"), depth)
        elif records and all(len(record) == 1 for record in records) and len(_keys(records)) > 1:
            pairs = (item.items() for item in self._each(items) if isinstance(item, dict))
            yield from self._in_object(dict(chain.from_iterable(pairs)), title, depth)
        elif records:
            keys = _keys(records)
            yield Table((_cells(item, keys) for item in self._each(items)), title, keys)
        elif any(isinstance(item, list) for item in sample):
            lists = (item if isinstance(item, list) else [item] for item in self._each(items))
            yield Table(([_text(cell) for cell in row] for row in lists), title)
        else:
            yield Table(([_text(item)] for item in self._each(items)), title, [""])

    def _in_object(self, members: dict[str, Any], title: str, depth: int) -> Iterator[Table]:
        sample = dict(islice(members.items(), _SAMPLE))
        lists = [key for key, value in sample.items() if _holds_words(value)]
        objects = [key for key, value in sample.items() if isinstance(value, dict)]
        records = [sample[key] for key in objects]
        alike = len(records) > 1 and len(records) == len(sample) and _share_keys(records)
        if alike and (key := _key_of_groups(records)):
            yield from self._in_array(list(members.values()), title, depth)
        elif alike:
            keys = _keys(records)
            rows = ([key, *_cells(members[key], keys)] for key in self._each(list(members)))
            yield Table(rows, title, ["", *keys])
        elif len(members) <= _MAX_PARTS and (lists or objects):
            nested = [key for key in objects if not lists or _has_lists(members[key])]
            for key in (key for key in members if key in lists or key in nested):
                yield from self.tables(members[key], f"{title}/{key}".lstrip("/"), depth)
        elif 2 * len(lists) > len(sample) and not all(map(is_word, sample)):
            yield from self.tables(_joined(members.values()), title, depth)
        else:
            pairs = ([key, _text(members[key])] for key in self._each(list(members)))
            yield Table(pairs, title, ["", ""])


def _has_lists(members: dict[str, Any]) -> bool:
    return any(isinstance(value, list | dict) for value in islice(members.values(), _SAMPLE))


def _keys(records: list[dict[str, Any]]) -> list[str]:
    keys = dict.fromkeys(key for record in records for key in islice(record, _MAX_PARTS))
    return list(keys)[:_MAX_PARTS]


def _share_keys(records: list[dict[str, Any]]) -> bool:
    uses = Counter(key for record in records for key in islice(record, _MAX_PARTS))
    return max(uses.values(), default=0) > len(records) / 2


def _key_of_groups(records: list[dict[str, Any]]) -> str | None:
    """The member with each group's words, as in {"topic": "birds", "words": [...]}."""
    keys = _keys(records)
    lists = [
        key
        for key in keys
        if 2 * sum(_holds_words(it.get(key)) for it in records[:9]) > min(len(records), 9)
    ]
    named = [key for key in keys if headers.names_words(key)]
    if named:
        return named[0] if named[0] in lists else None
    general = (key for key in lists if key.lower() in ("items", "entries", "cards", "list"))
    return next(general, None)


def _joined(groups: Iterable[Any]) -> list[Any]:
    return [item for group in groups for item in (group if isinstance(group, list) else [group])]


def _cells(record: Any, keys: list[str]) -> list[str]:
    if isinstance(record, dict):
        return [_text(record.get(key)) for key in keys]
    return [_text(record)]
