"""The steps from a file, pasted text or typed entries to a word list."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from gallows_gui.language import isolated, tr
from gallows_gui.wordlists.decoding import decode, plain_lines
from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.files import read_bytes, refuse_documents
from gallows_gui.wordlists.formats import (
    FORMATS,
    choose_layout,
    declared_encoding,
    document,
    workbook,
)
from gallows_gui.wordlists.formats.packed import is_zip, part_names
from gallows_gui.wordlists.limits import check_entries, check_size
from gallows_gui.wordlists.playable import check_sample, make_playable
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import Choices, Entry, WordList, WordListError
from gallows_gui.wordlists.words import Collection, sample_of


def read_word_list(path: str | os.PathLike[str]) -> WordList:
    """Read the words in a file, detecting its encoding and layout, or raise WordListError."""
    return read_with_choices(path, Choices(), lambda fraction: None)


def read_with_choices(
    path: str | os.PathLike[str], choices: Choices, progress: Callable[[float], None]
) -> WordList:
    """Read a file as the user chose. `progress` gets 0 to 1, and cancels by raising."""
    file = Path(path)
    try:
        return _read(file, choices, Progress(progress))
    except WordListError as error:
        name = isolated(file.name or file)
        message = tr("Cannot read “{name}”: {cause}").format(name=name, cause=error)
        raise WordListError(message) from error.__cause__


def read_text(text: str, choices: Choices = Choices()) -> WordList:  # noqa: B008 (it is frozen)
    """Read pasted text as if it were a file."""
    try:
        check_size(len(text))
        return _read_layout(Source(choices, text=plain_lines(text)))
    except WordListError as error:
        message = tr("Cannot read this text: {cause}").format(cause=error)
        raise WordListError(message) from error.__cause__


def from_entries(
    entries: Iterable[Entry], language: str | None = None, fold_accents: bool = False
) -> WordList:
    """The entries that can be played, with nothing guessed."""
    source = Source(
        Choices(fold_accents=fold_accents), entries=Entries(language=language, exact=True)
    )
    for text, clue, category in entries:
        source.entries.add(text, clue or "", category or "")
    try:
        return _finish(source)
    except WordListError as error:
        raise WordListError(tr("Cannot play this list: {cause}").format(cause=error)) from None


def _read(path: Path, choices: Choices, progress: Progress) -> WordList:
    progress.stage(0.1)
    source = Source(choices, progress, path, read_bytes(path))
    refuse_documents(source.data)
    encoding = None
    if is_zip(source) and document.BODY in part_names(source):
        source.text, source.data = plain_lines(document.text_of(source)), b""
    elif not workbook.claims(source):
        declared = declared_encoding(source)
        source.text, encoding = decode(
            source.data, choices.encoding, declared, source.notes, progress
        )
    return replace(_read_layout(source), encoding=encoding)


def _read_layout(source: Source) -> WordList:
    source.progress.stage(0.6)
    layout, layouts = choose_layout(source)
    FORMATS[layout].read(source)
    # Formats without columns do not look at that choice.
    source.chosen_column(len(source.entries.columns) or 1)
    source.data, source.text = b"", ""
    return replace(_finish(source), layout=layout, layouts=layouts)


def _finish(source: Source) -> WordList:
    check_entries(len(source.entries.texts))
    source.entries.use_headings()
    source.progress.stage(0.9)
    sample = sample_of(source.entries.texts)
    check_sample(sample, source.choices.fold_accents)
    found = Collection(source, sample)
    source.progress.stage(1)
    word_list = make_playable(found, source)
    source.progress.advance(1)
    return word_list
