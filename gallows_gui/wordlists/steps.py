"""The steps from a file or pasted text to a word list: its encoding, its layout, its entries."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gallows_gui.wordlists.decoding import decode, plain_lines
from gallows_gui.wordlists.files import read_bytes, refuse_documents
from gallows_gui.wordlists.formats import FORMATS, choose_layout, document, hunspell, workbook
from gallows_gui.wordlists.formats.packed import ZIP, unpack
from gallows_gui.wordlists.limits import check_size
from gallows_gui.wordlists.playable import finish
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import TEXT_LAYOUTS, Choices, WordList


def read_pasted(text: str, choices: Choices) -> WordList:
    check_size(len(text))
    return _read_layout(Source(choices, text=plain_lines(text)))


def read_file(path: Path, choices: Choices, report: Callable[[float], None]) -> WordList:
    source, encoding = Source(choices, Progress(report), path), None
    source.progress.stage(0.1)
    source.data = read_bytes(path)
    refuse_documents(source.data)
    if source.data.startswith(ZIP):
        source.parts = unpack(source)
    elif not workbook.claims(source):
        source.text, encoding = decode(source, hunspell.encoding(source))
        source.data = source.data[:100]  # This saves memory, and still shows an export as one.
    return replace(_read_layout(source), encoding=encoding)


def _read_layout(source: Source) -> WordList:
    source.progress.stage(0.6)
    if blocks := document.blocks_in(source):
        layouts = {}
        for kind in document.LISTS:
            if text := document.as_text([block for block in blocks if block.kind is kind]):
                layouts[kind], _ = choose_layout(replace(source, text=text))
        document.read(blocks, {kind: FORMATS[it].read for kind, it in layouts.items()}, source)
        layout, offered = next(iter(layouts.values()), "bar"), TEXT_LAYOUTS if layouts else ()
    else:
        layout, offered = choose_layout(source)
        FORMATS[layout].read(source)
    if not source.entries.columns:  # Such a format has not looked at the user's choice.
        source.choose_column(("",))
    source.data, source.text, source.parts = b"", "", {}
    return replace(finish(source), layout=layout, layouts=offered)
