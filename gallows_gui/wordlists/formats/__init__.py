"""The table of formats, and the choice of one for a file."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gallows_gui.language import tr
from gallows_gui.wordlists.files import refuse_unsupported
from gallows_gui.wordlists.formats import delimited, hunspell, json_data, kvtml, text, workbook
from gallows_gui.wordlists.formats.lines import check_line_count
from gallows_gui.wordlists.formats.text_layout import guess_layout
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import TEXT_LAYOUTS, WordListError


class Format(NamedTuple):
    name: Callable[[], str]
    read: Callable[[Source], None]
    claims: Callable[[Source], bool] | None = None  # Plain text does not show its format.


FORMATS = {
    # The key is stored with the user's choices, so it stands for .xls and .ods too.
    "xlsx": Format(lambda: tr("Spreadsheet"), workbook.read, workbook.claims),
    "kvtml": Format(lambda: tr("KVTML vocabulary"), kvtml.read, kvtml.claims),
    "json": Format(lambda: tr("JSON"), json_data.read, json_data.claims),
    "hunspell": Format(lambda: tr("Hunspell dictionary"), hunspell.read, hunspell.claims),
    "cloze": Format(lambda: tr("Anki cloze"), text.read_cloze, text.has_cloze),
    "lines": Format(lambda: tr("One entry on each line"), text.read_lines),
    "words": Format(lambda: tr("Spaces"), partial(text.read_many, text.SPACE)),
    "series": Format(lambda: tr("Commas"), partial(text.read_many, text.SERIES_SEPARATOR)),
    "counts": Format(lambda: tr("Word, then number"), text.read_counts),
    "definitions": Format(lambda: tr("Word, then clue"), text.read_definitions),
    "tab": Format(lambda: tr("Columns: tabs"), partial(delimited.read, "\t")),
    "comma": Format(lambda: tr("Columns: commas"), partial(delimited.read, ",")),
    "semicolon": Format(lambda: tr("Columns: semicolons"), partial(delimited.read, ";")),
    "bar": Format(lambda: tr("Columns: bars"), partial(delimited.read, "|")),
    "aligned": Format(lambda: tr("Columns: spaces"), delimited.read_aligned),
    "other": Format(lambda: tr("Columns: another symbol"), delimited.read_other),
}


def choose_layout(source: Source) -> tuple[str, tuple[str, ...]]:
    """The layout to read `source` in, and all that the user may choose for it."""
    claimed = next((key for key, it in FORMATS.items() if it.claims and it.claims(source)), None)
    if claimed not in ("json", "kvtml"):  # These may spread one entry over many lines.
        check_line_count(source)
    layouts = (claimed,) if claimed else TEXT_LAYOUTS
    chosen = source.choices.layout
    if chosen is not None and chosen not in layouts:
        raise WordListError(tr("the file does not have the chosen layout; choose another."))
    if layout := chosen or claimed:
        return layout, layouts
    refuse_unsupported(source.opening, source.suffix)
    layout, certain = guess_layout(source)
    if not certain:
        sentence = tr("The layout was taken to be “{layout}”.")
        source.report.guess(sentence.format(layout=FORMATS[layout].name()))
    return layout, layouts
