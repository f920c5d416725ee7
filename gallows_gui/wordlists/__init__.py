"""Reads word lists as people have them: bytes to text to entries to played forms. No Qt."""

from gallows_gui.wordlists.alphabet import (
    capital,
    key_for,
    with_basic_letters,
    without_accents,
    without_stress,
)
from gallows_gui.wordlists.bundled import read_bundled
from gallows_gui.wordlists.export import as_csv, csv_bytes, guarded, unguarded
from gallows_gui.wordlists.file_types import ENCODINGS, SUFFIXES
from gallows_gui.wordlists.languages import FIXED_KEYBOARDS
from gallows_gui.wordlists.reader import (
    from_entries,
    layout_name,
    read_text,
    read_with_choices,
    read_word_list,
    why_unplayable,
)
from gallows_gui.wordlists.word_list import Choices, Entry, Skipped, WordList, WordListError

__all__ = [
    "ENCODINGS",
    "FIXED_KEYBOARDS",
    "SUFFIXES",
    "Choices",
    "Entry",
    "Skipped",
    "WordList",
    "WordListError",
    "as_csv",
    "capital",
    "csv_bytes",
    "from_entries",
    "guarded",
    "key_for",
    "layout_name",
    "read_bundled",
    "read_text",
    "read_with_choices",
    "read_word_list",
    "unguarded",
    "why_unplayable",
    "with_basic_letters",
    "without_accents",
    "without_stress",
]
