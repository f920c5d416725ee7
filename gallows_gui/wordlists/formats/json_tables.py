"""Finds the lists in a JSON document, whatever its shape, and presents them as tables."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from typing import Any

from gallows_gui.wordlists.formats import names
from gallows_gui.wordlists.formats.tables import Table
from gallows_gui.wordlists.limits import MAX_DEPTH, check_entries, nested_too_deeply
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.spelling import is_word

Members = dict[str, Any]

# An object with more members than this is a dictionary of words, not a set of named parts.
_MAX_PARTS = 50
_MAX_VISITS = 3000
_SAMPLE = 200
_GROUP_NAME = re.compile("category|topic|theme|group|level|week|lesson|length|title|name", re.I)
_GROUP_CONTENT = re.compile("items|entries|cards|list", re.I)


class TableFinder:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._visits = 0

    def tables(
        self, node: Any, title: str = "", depth: int = 0, groups: Sequence[str] = ()
    ) -> Iterator[Table]:
        """`groups` has the category of each item, if `node` was joined from several lists."""
        self._progress.advance()
        self._visits += 1
        if depth > MAX_DEPTH or self._visits > _MAX_VISITS:
            raise nested_too_deeply()
        check_entries(len(node) if isinstance(node, list | dict) else 1)
        if isinstance(node, list):
            yield from self._in_array(node, title, depth + 1, groups)
        elif isinstance(node, dict):
            yield from self._in_object(node, title, depth + 1)

    def _joined(self, named: Iterable[tuple[str, Any]], title: str, depth: int) -> Iterator[Table]:
        items: list[Any] = []
        groups: list[str] = []
        for name, group in self._progress.each(list(named)):
            items += _as_list(group)
            groups += [name] * (len(items) - len(groups))
        return self.tables(items, title, depth, groups)

    def _in_array(
        self, items: list[Any], title: str, depth: int, groups: Sequence[str]
    ) -> Iterator[Table]:
        sample = items[:_SAMPLE]
        records = [item for item in sample if isinstance(item, dict)]
        rows = [item for item in sample if isinstance(item, list)]
        each = self._progress.each(items)
        objects = (item if isinstance(item, dict) else {} for item in each)
        if rows and (len(items) == 1 or _are_groups(rows)):
            yield from self._joined((("", item) for item in items), title, depth)
        elif records and (key := _key_of_groups(records)):
            name = next(filter(_GROUP_NAME.fullmatch, _keys(records)), "")
            own = zip(objects, chain(groups, repeat("")), strict=False)
            named = ((group or _text(item.get(name)), item.get(key)) for item, group in own)
            yield from self._joined(named, f"{title}/{key}".removeprefix("/"), depth)
        elif len(records) > 1 and set(map(len, records)) == {1} and not _share_keys(records):
            pairs = chain.from_iterable(item.items() for item in objects)
            yield from self.tables(dict(pairs), title, depth)
        elif records:
            keys = _keys(records)
            yield Table((_cells(item, keys) for item in each), title, keys, groups=groups)
        elif rows:
            yield Table((list(map(_text, _as_list(row))) for row in each), title)
        else:
            yield Table(([_text(item)] for item in each), title, [""], groups=groups)

    def _in_object(self, members: Members, title: str, depth: int) -> Iterator[Table]:
        sample = dict(islice(members.items(), _SAMPLE))
        values = list(sample.values())
        few = len(members) <= _MAX_PARTS
        each = self._progress.each(list(members))
        alike = all(isinstance(value, dict) for value in values) and _share_keys(values)
        if alike and _key_of_groups(values):
            yield from self.tables(list(members.values()), title, depth, list(members))
        elif alike:
            keys = _keys(values)
            rows = ([key, *_cells(members[key], keys)] for key in each)
            yield Table(rows, title, ["", *keys])
        elif few and not _are_meanings(values) and (parts := _parts(members)):
            for key in parts:
                yield from self.tables(members[key], f"{title}/{key}".removeprefix("/"), depth)
        elif few and names.is_header(list(members)):
            yield from self.tables([members], title, depth)
        elif all(isinstance(value, list) for value in values) and not _mostly_words(list(sample)):
            yield from self._joined(members.items(), title, depth)
        else:
            yield Table(([key, _text(members[key])] for key in each), title, ["", ""])


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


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
    clues = (value[key] for key in islice(value, _MAX_PARTS) if names.names_clues(key))
    return _text(next(clues, next(iter(value.values()))), depth + 1)


def _cells(record: Any, keys: list[str]) -> list[str]:
    return [_text(record.get(key)) for key in keys] if isinstance(record, dict) else [_text(record)]


def _keys(records: list[Members]) -> list[str]:
    return [*dict.fromkeys(key for it in records for key in islice(it, _MAX_PARTS))][:_MAX_PARTS]


def _share_keys(records: list[Members]) -> bool:
    uses = Counter(key for record in records for key in islice(record, _MAX_PARTS))
    return max(uses.values(), default=0) > max(1, len(records) / 2)


def _mostly_words(items: list[Any], fraction: float = 0.5) -> bool:
    return sum(isinstance(item, str) and is_word(item) for item in items) >= fraction * len(items)


def _are_groups(rows: list[list[Any]]) -> bool:
    """Lists of words of unequal length are not the rows of a table."""
    items = [item for row in rows for item in row[:10]]
    return len(set(map(len, rows))) > 1 and _mostly_words(items, 0.8)


def _are_meanings(values: list[Any]) -> bool:
    """Whether the lists explain their keys, as in {"otter": ["a mammal that swims"], ...}."""
    if len(values) < 2 or not all(isinstance(value, list) for value in values):
        return False
    items = [item for value in values for item in value[:10]]
    keys = _keys([item for item in items if isinstance(item, dict)])
    if keys:
        named = any(names.names_words(key) or names.may_name_words(key) for key in keys)
        return not named and any(map(names.names_clues, keys))
    # A category of phrases is longer than a word's few meanings, or has the capitals of titles.
    titles = sum(isinstance(item, str) and item.istitle() for item in items)
    if 2 * titles > len(items) or len(items) > 3 * len(values):
        return False
    return not any(isinstance(item, list) for item in items) and not _mostly_words(items, 0.3)


def _parts(members: Members) -> list[str]:
    """The members that may hold the list. Beside lists, a flat object only describes them."""
    objects = [key for key, value in members.items() if isinstance(value, dict)]
    inner = {key: set(map(type, islice(members[key].values(), _SAMPLE))) for key in objects}
    holders = [key for key in objects if names.names_words(key) or inner[key] & {list, dict}]
    return [key for key in members if key in holders or isinstance(members[key], list)] or objects


def _key_of_groups(records: list[Members]) -> str | None:
    """The member with each group's words, as in {"topic": "birds", "words": [...]}."""
    keys = _keys(records)
    lists = [key for key in keys if any(isinstance(it.get(key), list) for it in records)]
    if named := next(filter(names.names_words, keys), None):
        return named if named in lists else None
    if len(lists) == 1 and all(_GROUP_NAME.fullmatch(key) for key in keys if key not in lists):
        return lists[0]
    return next(filter(_GROUP_CONTENT.fullmatch, lists), None)
