"""The steps from a path to a word list."""

import os
from collections.abc import Callable
from pathlib import Path

from gallows_gui.language import isolated, tr
from gallows_gui.wordlists.decoding import decode
from gallows_gui.wordlists.files import read_bytes, refuse_documents
from gallows_gui.wordlists.formats import FORMATS, choose_layout, declared_encoding
from gallows_gui.wordlists.formats.workbook import is_zip
from gallows_gui.wordlists.languages import certain_language
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.notes import Notes
from gallows_gui.wordlists.playable import check_sample, make_playable
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import Choices, WordList, WordListError
from gallows_gui.wordlists.words import collect_words, sample_of


def read_word_list(path: str | os.PathLike[str]) -> WordList:
    """Read the words in a file, detecting its encoding and layout, or raise WordListError."""
    return read_with_choices(path, Choices(), lambda share: None)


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


def _read(path: Path, choices: Choices, progress: Progress) -> WordList:
    progress.stage(0.1)
    source = Source(path, read_bytes(path), choices, Notes(), progress)
    refuse_documents(source.data)
    encoding = None
    if not is_zip(source):
        declared = declared_encoding(source)
        source.text, encoding = decode(
            source.data, choices.encoding, declared, source.notes, progress
        )

    progress.stage(0.6)
    layout, layouts = choose_layout(source)
    entries = FORMATS[layout].read(source)
    check_entries(len(entries.texts))
    # Formats without columns do not look at that choice.
    source.chosen_column(len(entries.columns) or 1)
    source.data, source.text = b"", ""

    progress.stage(0.9)
    sample = sample_of(entries.texts)
    check_sample(sample, choices.fold_accents)
    words, clues = collect_words(entries, sample, source)
    progress.stage(1)
    playable = make_playable(words, clues, source)
    language = entries.language or certain_language(playable.alphabet, sample_of(playable.words))
    progress.advance(1)
    return WordList(
        words=words,
        playable=playable.words,
        spellings=playable.spellings,
        clues={} if choices.skip_clues else playable.clues,
        alphabet=playable.alphabet,
        language=language,
        encoding=encoding,
        layout=layout,
        layouts=layouts,
        column=entries.column,
        columns=entries.columns,
        guesses=tuple(source.notes.guesses),
        skipped=source.notes.skipped(),
    )
