"""A list that was read from a file or the clipboard, as the rows of a table."""

import re

from gallows_gui.language import isolated, shortened, tr
from gallows_gui.storage.own_list import Row
from gallows_gui.wordlists import Entry, WordList
from gallows_gui.wordlists.formats.headings import is_heading
from gallows_gui.wordlists.spelling import tidy

_EXAMPLES, _EXAMPLE_LENGTH = 2, 24
_SIGN = re.compile(r"[\t=;,]|: ")


def rows_of(reading: WordList) -> list[Row]:
    """What was skipped comes last and unticked, so that it can be put back."""
    # `reading.entries` would stay with the list, and a long one then slows each garbage collection.
    rows = [_row(form, it, reading) for form in reading.playable for it in reading.entries_of(form)]
    return rows + [Row(text, ticked=False) for one in reading.skipped for text in one.restorable]


def _row(form: str, entry: Entry, reading: WordList) -> Row:
    """A clue that is only the word again is of no use in a game, but stays in its cell."""
    text, clue, category, note = entry.cells
    written = _written(text, note, reading) if note else ""
    return Row(text, clue or reading.echoes.get(form, ""), category, True, note, written)


def _written(text: str, note: str, reading: WordList) -> str:
    """Notes from other columns come first, and were not written with the text."""
    parts = note.split(", ")
    found = (reading.written.get((text, ", ".join(parts[start:]))) for start in range(len(parts)))
    return tidy(next(filter(None, found), ""))


def rows_as_pasted(text: str, reading: WordList) -> list[Row]:
    """A column of words keeps its repeats, so that a column of clues can be pasted beside it."""
    rows, lines = rows_of(reading), list(filter(None, map(str.strip, text.splitlines())))
    distinct = dict.fromkeys(lines)
    if reading.layout != "lines" or reading.skipped or reading.twins or len(distinct) != len(rows):
        return rows
    row_of = dict(zip(distinct, rows, strict=True))
    return [row_of[line] for line in lines]


def with_second_column(text: str, rows: list[Row]) -> list[Row]:
    """Numbers, or one text in every row, make no clues in a file. Pasted, they are wanted.

    Empty unless each row is only a word, and opens a line with at most one more cell.
    """
    if any(row.clue or row.category for row in rows):
        return []
    lines = [list(map(str.strip, _SIGN.split(line.strip()))) for line in text.splitlines()]
    row_of = {row.written or row.text: row for row in rows if row.ticked}
    if max(map(len, lines)) != 2 or not row_of.keys() <= {word for word, *_ in lines}:
        return []
    pairs = ((row_of[word], tidy("".join(rest))) for word, *rest in lines if word in row_of)
    filled = [
        row._replace(category=cell) if is_heading(cell) else row._replace(clue=cell)
        for row, cell in pairs
    ]
    return filled + [row for row in rows if not row.ticked]


def about_skipped(reading: WordList) -> list[str]:
    return _about_unticked(reading) + _beyond_rows(reading)


def _about_unticked(reading: WordList) -> list[str]:
    """A sentence on the unticked rows of `rows_of`, which in a long list are out of sight."""
    texts = [text for one in reading.skipped for text in one.restorable]
    if not texts:
        return []
    first = (shortened(text, _EXAMPLE_LENGTH) for text in texts[:_EXAMPLES])
    examples = ", ".join(f"“{isolated(text)}”" for text in first)
    if texts[_EXAMPLES:]:
        examples = tr("{examples} and more").format(examples=examples)
    sentence = tr(
        "At the end of the list are %Ln rows that were left out: {examples}. "
        "Tick them to put them back.",
        "",
        len(texts),
    )
    return [sentence.format(examples=examples)]


def _beyond_rows(reading: WordList) -> list[str]:
    """A sentence for each kind of entry that was skipped, and that `rows_of` cannot show."""
    return [
        " ".join(
            [
                tr("Skipped %Ln entries:", "", one.count),
                f"{one.reason} ({', '.join(one.examples[:3])}).",
            ]
        )
        for one in reading.skipped
        if one.count > len(one.restorable)
    ]
