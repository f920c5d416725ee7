"""A list that was read from a file or the clipboard, as the rows of a table."""

from gallows_gui.language import isolated, shortened, tr
from gallows_gui.storage.own_list import Row
from gallows_gui.wordlists import WordList
from gallows_gui.wordlists.spelling import tidy

_EXAMPLES, _EXAMPLE_LENGTH = 2, 24


def rows_of(reading: WordList) -> list[Row]:
    """What was skipped comes last and unticked, so that it can be put back."""
    # `reading.entries` would stay with the list, and a long one then slows each garbage collection.
    cells = (entry.cells for form in reading.playable for entry in reading.entries_of(form))
    rows = [
        Row(text, clue, category, True, note, _written(text, note, reading) if note else "")
        for text, clue, category, note in cells
    ]
    return rows + [Row(text, ticked=False) for one in reading.skipped for text in one.restorable]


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
