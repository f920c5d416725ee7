"""The steps from a file or pasted text to a word list: its encoding, its layout, its entries."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gallows_gui.wordlists.decoding import decode, plain_lines
from gallows_gui.wordlists.files import read_bytes, refuse_documents
from gallows_gui.wordlists.formats import (
    FORMATS,
    choose_layout,
    declared_encoding,
    document,
    workbook,
)
from gallows_gui.wordlists.formats.packed import is_zip, part_names
from gallows_gui.wordlists.limits import check_size
from gallows_gui.wordlists.playable import finish
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import Choices, WordList


def read_pasted(text: str, choices: Choices) -> WordList:
    check_size(len(text))
    return _read_layout(Source(choices, text=plain_lines(text)))


def read_file(path: Path, choices: Choices, report: Callable[[float], None]) -> WordList:
    progress = Progress(report)
    progress.stage(0.1)
    source = Source(choices, progress, path, read_bytes(path))
    refuse_documents(source.data)
    encoding = None
    if is_zip(source) and document.BODY in part_names(source):
        source.text, source.data = plain_lines(document.text_of(source)), b""
    elif not workbook.claims(source):
        declared = declared_encoding(source)
        source.text, encoding = decode(source.data, choices.encoding, declared, source.report)
    return replace(_read_layout(source), encoding=encoding)


def _read_layout(source: Source) -> WordList:
    source.progress.stage(0.6)
    layout, layouts = choose_layout(source)
    FORMATS[layout].read(source)
    # Formats without columns do not look at that choice.
    source.chosen_column(len(source.entries.columns) or 1)
    source.data, source.text = b"", ""
    return replace(finish(source), layout=layout, layouts=layouts)
