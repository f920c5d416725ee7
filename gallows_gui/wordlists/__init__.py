"""Reads word lists as people have them: bytes to text to entries to played forms. No Qt."""

from gallows_gui.wordlists.reader import read_text, read_word_list
from gallows_gui.wordlists.word_list import Choices, Entry, WordList, WordListError

__all__ = ["Choices", "Entry", "WordList", "WordListError", "read_text", "read_word_list"]
