"""Tables in text: CSV, TSV, flash-card exports, and columns lined up with spaces."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice, repeat

from gallows_gui.language import tr
from gallows_gui.wordlists.export import export_separator, unguarded
from gallows_gui.wordlists.formats.headings import is_heading
from gallows_gui.wordlists.formats.lines import Lines
from gallows_gui.wordlists.formats.rows import fraction
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.limits import MAX_ENTRIES, check_entries
from gallows_gui.wordlists.source import Source

GAP = re.compile(r"\s{2,}|\t")

# Excel's and Anki's own first lines.
_SETTINGS = re.compile(
    r"(?:\"?sep=.\"?\n|#(?:separator|html|tags|columns|deck|notetype|if matches|\w+ column)"
    r":.*\n){1,20}",
    re.I,
)
_SEPARATOR = re.compile(r"^(?:\"?sep=|#separator:)(\w+|.)", re.I | re.M)
_SIGNS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_COLUMNS = re.compile(r"^#columns:(.*)", re.I | re.M)
_SPECIAL_COLUMN = re.compile(r"^#(\w+) column: *([1-9]\d?)$", re.I | re.M)
# Flash-card sites let their users choose any sign.
_OWN_SEPARATOR = re.compile(r"(?<=\S) ?(?:([/:#+>;|])\1+|[@~^¦§]+|(?<! )[&#/\\](?! ))")


def _settings(source: Source) -> str:
    found = _SETTINGS.match(source.text, 0, 4096)
    return found[0] if found else ""


def declared_separator(source: Source) -> str:
    if separator := export_separator(source.data):
        return separator
    found = _SEPARATOR.search(_settings(source))
    return _SIGNS.get(found[1].lower(), found[1][0]) if found else ""


def own_separator(lines: list[str]) -> str:
    """An unusual sign that nearly every line has before any usual separator."""
    # What comes back before a colon is a category, and no word with its meaning.
    labels = [line.partition(":")[0] for line in lines if ":" in line]
    if len(labels) >= 0.8 * len(lines) and len(set(labels)) <= 0.5 * len(labels):
        return ":"
    found = (_OWN_SEPARATOR.search(re.split(r"\t|[,;|=](?![;|])|: | - ", it)[0]) for it in lines)
    for sign, count in Counter(it[0].strip() for it in found if it).most_common(1):
        parts_alternatives = sign == "/" and all(re.search(r": | [-–=] ", it) for it in lines)
        if count >= max(2, 0.8 * len(lines)) and not parts_alternatives:
            return sign
    return ""


def _declared_names(source: Source, separator: str) -> list[str] | None:
    """Anki names columns in its settings, and its files have no header."""
    settings = _settings(source)
    if "#" not in settings:
        return None
    stated = _COLUMNS.search(settings)
    names = dict(enumerate(stated[1].split(separator) if stated else []))
    for kind, number in _SPECIAL_COLUMN.findall(settings):
        names[int(number) - 1] = kind if kind in ("tags", "deck") else "id"
    return [names.get(column, "") for column in range(max(names, default=-1) + 1)]


def read(separator: str, source: Source) -> None:
    gaps = [re.findall(r"\t+", line.strip()) for line in source.opening.split("\n")]
    if separator == "\t" and max(map(len, gaps)) == 1 < len(set(map(tuple, filter(None, gaps)))):
        source.text = re.sub(r"\t+", "\t", source.text)  # Two columns, lined up with tabs.
    rows, choices = _rows(source, separator), source.choices
    is_export = separator == export_separator(source.data)
    if is_export and not choices.column and choices.header is not False:
        source.entries.exact = source.entries.header = True
        for row in filter(None, islice(rows, 1, None)):
            source.entries.add(*map(unguarded, row[:4]))
        return
    names = None if choices.header else _declared_names(source, separator)
    punctuation = separator if separator in ",;" else ""
    read_tables([Table(rows, names=names, header=choices.header, punctuation=punctuation)], source)


def read_other(source: Source) -> None:
    if declared := declared_separator(source):
        read(declared, source)
    else:
        lines = Lines(source)
        _read_split(lines, re.compile(re.escape(own_separator(lines.sample) or "/")), source, ",")


def _rows(source: Source, separator: str) -> Iterator[list[str]]:
    lines = _lines(source, separator, share_of_stage=1)
    if '"' not in source.text:
        return map(str.split, lines, repeat(separator))
    try:
        # A quotation mark that is never closed would swallow the rows after it.
        deque(_parse(_lines(source, separator, share_of_stage=0), separator), maxlen=0)
    except csv.Error:
        source.report.guess(tr("The quotation marks do not pair up, so each line is one row."))
        return (_cells(line, separator) for line in lines)
    return _parse(lines, separator)


def _parse(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    ended = (line + "\n" for line in lines)
    return csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)


def _lines(source: Source, separator: str, share_of_stage: float) -> Iterator[str]:
    text = source.text.removeprefix(_settings(source))
    for passage in source.progress.passages(text, share_of_stage=share_of_stage):
        check_entries(passage.count(separator))
        # Runs of blank lines say no more than one does.
        yield from re.sub("\n\n\n+", "\n\n", passage).removesuffix("\n").split("\n")


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(_parse([line], separator))
    except csv.Error:
        return line.split(separator)


def read_aligned(source: Source) -> None:
    lines = Lines(source)
    has_gaps = fraction(map(GAP.search, lines.sample)) >= 0.6
    _read_split(lines, GAP if has_gaps else re.compile(r"\s+"), source)


def _read_split(lines: Lines, separator: re.Pattern[str], source: Source, joint: str = "") -> None:
    # A table reads ahead, so it must meet the headings itself to place them.
    rows = (
        [line] if is_heading(line) else separator.split(lines.unmarked(line), MAX_ENTRIES)
        for passage in source.progress.passages(source.text)
        for line in map(str.strip, passage.split("\n"))
    )
    read_tables([Table(rows, header=source.choices.header, punctuation=joint)], source)
