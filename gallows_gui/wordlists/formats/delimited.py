"""Tables in text: CSV, TSV, flash-card exports, and columns lined up with spaces."""

import csv
import re
from collections.abc import Iterator

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.export import is_export, unguarded
from gallows_gui.wordlists.formats.lines import Lines, check_line_count
from gallows_gui.wordlists.formats.tables import Table, read_tables
from gallows_gui.wordlists.formats.text import share
from gallows_gui.wordlists.limits import MAX_ENTRIES, check_entries
from gallows_gui.wordlists.source import Source

GAP = re.compile(r"\s{2,}|\t")

# Excel's and Anki's own first lines.
_SETTINGS = re.compile(
    r"(?:\"?sep=.\"?\n|#(?:separator|html|tags|columns|deck|notetype|\w+ column):.*\n){1,20}", re.I
)
_SEPARATOR = re.compile(r"^(?:\"?sep=|#separator:)(\w+|.)", re.I | re.M)
_SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


def _settings(source: Source) -> str:
    found = _SETTINGS.match(source.text, 0, 4096)
    return found[0] if found else ""


def declared_separator(source: Source) -> str:
    if is_export(source.data):
        return ","
    found = _SEPARATOR.search(_settings(source))
    return _SEPARATOR_NAMES.get(found[1].lower(), found[1]) if found else ""


def read(separator: str, source: Source) -> Entries:
    check_line_count(source)
    if is_export(source.data):
        entries = Entries(exact=True, header=True)
        for row in list(_parse(source, ",", 1))[1:]:
            entries.add(*map(unguarded, row[:3] or [""]))
        return entries
    if _has_sound_quotes(source, separator):
        rows: Iterator[list[str]] = _parse(source, separator, 1)
    else:
        source.notes.guess(tr("The quotation marks do not pair up, so each line is one row."))
        rows = (_cells(line.rstrip("\n"), separator) for line in _lines(source, separator, 1))
    return read_tables([Table(rows, punctuation=separator if separator in ",;" else "")], source)


def _has_sound_quotes(source: Source, separator: str) -> bool:
    """A quotation mark that is never closed would swallow the rows after it."""
    if '"' not in source.text:
        return True
    try:
        for _ in _parse(source, separator, 0):
            pass
    except csv.Error:
        return False
    return True


def _parse(source: Source, separator: str, share_of_stage: float) -> Iterator[list[str]]:
    lines = _lines(source, separator, share_of_stage)
    if '"' not in source.text:
        return (line.rstrip("\n").split(separator) for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)


def _lines(source: Source, separator: str, share_of_stage: float) -> Iterator[str]:
    text = source.text.removeprefix(_settings(source))
    for passage in source.progress.passages(text, share_of_stage=share_of_stage):
        check_entries(passage.count(separator))
        # Runs of blank lines say no more than one does.
        while "\n\n\n" in passage:
            passage = passage.replace("\n" * 64, "\n\n").replace("\n\n\n", "\n\n")
        yield from (line + "\n" for line in passage.removesuffix("\n").split("\n"))


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(separator)


def read_aligned(source: Source) -> Entries:
    lines = Lines(source)
    has_gaps = share(map(GAP.search, lines.sample), lines.sample) >= 0.6
    gap = GAP if has_gaps else re.compile(r"\s+")
    rows = (gap.split(line, MAX_ENTRIES) for batch in lines.batches() for line in batch)
    return read_tables([Table(rows)], source)
