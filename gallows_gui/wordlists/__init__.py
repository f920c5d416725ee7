"""Reads word lists as people have them: bytes to text to entries to words. No Qt."""

from gallows_gui.wordlists.alphabet import capital, in_order, key_for
from gallows_gui.wordlists.decoding import ENCODINGS
from gallows_gui.wordlists.formats import layout_name
from gallows_gui.wordlists.reader import read_with_choices, read_word_list
from gallows_gui.wordlists.word_list import Choices, Skipped, WordList, WordListError

__all__ = [
    "ENCODINGS",
    "Choices",
    "Skipped",
    "WordList",
    "WordListError",
    "capital",
    "in_order",
    "key_for",
    "layout_name",
    "read_with_choices",
    "read_word_list",
]
