"""The ways to get a word list: from a file, from pasted text, or from typed entries.

Each imports its machinery when called: that compiles many patterns, and start-up needs none.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from gallows_gui.language import isolated, tr
from gallows_gui.wordlists.limits import MAX_ENTRY_LENGTH, MAX_WORD_LENGTH
from gallows_gui.wordlists.word_list import Choices, Entry, WordList, WordListError


def read_word_list(path: str | os.PathLike[str]) -> WordList:
    """Read the words in a file, detecting its encoding and layout, or raise WordListError."""
    return read_with_choices(path, Choices(), lambda fraction: None)


def read_with_choices(
    path: str | os.PathLike[str], choices: Choices, progress: Callable[[float], None]
) -> WordList:
    """Read a file as the user chose. `progress` gets 0 to 1, and cancels by raising."""
    from gallows_gui.wordlists.steps import read_file

    file = Path(path)
    try:
        return read_file(file, choices, progress)
    except WordListError as error:
        name = isolated(file.name or file)
        message = tr("Cannot read “{name}”: {cause}").format(name=name, cause=error)
        raise WordListError(message) from error.__cause__


def read_text(text: str, choices: Choices = Choices()) -> WordList:  # noqa: B008 (it is frozen)
    """Read pasted text as if it were a file."""
    from gallows_gui.wordlists.steps import read_pasted

    try:
        return read_pasted(text, choices)
    except WordListError as error:
        raise WordListError(tr("Cannot read this text: {cause}").format(cause=error)) from None


def from_entries(
    entries: Iterable[Entry],
    language: str | None = None,
    fold_accents: bool = False,
    play_notes: bool = True,
) -> WordList:
    """The entries that can be played, with nothing guessed."""
    from gallows_gui.wordlists.playable import finish
    from gallows_gui.wordlists.source import Entries, Source

    choices = Choices(fold_accents=fold_accents, play_notes=play_notes)
    source = Source(choices, entries=Entries(language=language, exact=True))
    for entry in entries:
        source.entries.add(*entry.cells)
    try:
        return finish(source)
    except WordListError as error:
        raise WordListError(tr("Cannot play this list: {cause}").format(cause=error)) from None


def why_unplayable(text: str) -> str:
    """A sentence for whoever typed `text`, or nothing if it can be played."""
    from gallows_gui.wordlists.report import SkipReason, fault
    from gallows_gui.wordlists.spelling import one_line

    reason = fault(one_line(text))
    if reason is SkipReason.NO_LETTER:
        return tr("Use at least one letter.")
    if reason is SkipReason.TOO_LONG:
        sentence = tr("Use at most {word} letters for a word, or {phrase} for a phrase.")
        return sentence.format(word=MAX_WORD_LENGTH, phrase=MAX_ENTRY_LENGTH)
    return tr("Leave out _ and other unusual symbols.") if reason else ""
