"""One of the user's own lists, made ready to play or to export."""

import re

from gallows_gui.language import with_note
from gallows_gui.lists.open_list import OpenList
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.wordlists import Choices, Entry
from gallows_gui.wordlists.notes import ARTICLES, parted
from gallows_gui.wordlists.reader import from_entries, why_unplayable


def typed_list(own: OwnList) -> OpenList:
    entries = entries_in(own, own.play_notes)
    reading = from_entries(entries, own.language, own.fold_accents, own.play_notes)
    choices = Choices(fold_accents=own.fold_accents, play_notes=own.play_notes)
    return OpenList(own.id, reading, choices, "")


def entries_in(own: OwnList, play_notes: bool = False) -> list[Entry]:
    rows = (row for row in own.rows if row.is_played)
    return [_with_its_note(row) if play_notes else Entry.of(*row.cells) for row in rows]


def _with_its_note(row: Row) -> Entry:
    """As it was pasted, or else with an article before the word and any other note after it."""
    if row.written:
        _, within = parted(row.written, among_words=True, among_capitals=True)
        whole, others = row.written, row.note.removesuffix(within).rstrip(", ")
    elif re.fullmatch(ARTICLES, row.note, re.I):
        whole, others = f"{row.note} {row.text}", ""
    else:
        whole, others = with_note(row.text, row.note), ""
    if why_unplayable(whole):
        return Entry.of(*row.cells)
    return Entry.of(whole, row.clue, row.category, others)
