"""The table of pupils by words, for one homework."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QObject

from gallows_gui.core.homework import HandIn
from gallows_gui.core.lesson import Attempt
from gallows_gui.language import tr, with_note
from gallows_gui.model.round_table import date_text
from gallows_gui.model.table import TextTable
from gallows_gui.modes.homework import trouble_by_word
from gallows_gui.modes.practice import result_name
from gallows_gui.wordlists.export import csv_bytes


class ClassTable(TextTable[HandIn | None]):
    """The first row, None, is the whole class. The hardest word has the first column."""

    def __init__(self, parent: QObject, hand_ins: Sequence[HandIn]) -> None:
        self._words, self._hand_ins = hand_ins[0].homework.lesson.words, hand_ins
        self._places = list(trouble_by_word(hand_ins))
        super().__init__(parent)
        self.set_rows(
            [None, *sorted(hand_ins, key=lambda it: (it.pupil.casefold(), it.finished_at))]
        )

    def headings(self) -> list[str]:
        return [tr("Right"), *(self._words[place].text for place in self._places), tr("Date")]

    def cell(self, row: HandIn | None, column: int) -> str:
        # "3 of 4", since a spreadsheet would take 3/4 for a date.
        so_many = tr("{place} of {count}")
        place = self._place_at(column)
        if place is None and row:
            right = so_many.format(
                place=sum(one.right for one in row.attempts), count=len(self._words)
            )
            return date_text(row.finished_at) if column else right
        if place is None:
            return ""
        if row is None:
            at_once = sum(one.attempts[place].right_at_once for one in self._hand_ins)
            return so_many.format(place=at_once, count=len(self._hand_ins))
        attempt = row.attempts[place]
        if typed := ", ".join(attempt.misspellings(self._words[place])):
            return tr("{result} (tried {typed})").format(result=result_name(attempt), typed=typed)
        return with_note(result_name(attempt), _wrong_letters(attempt))

    def brief_cell(self, row: int, column: int) -> str:
        """With the first misspelling and a mark for the result, so that more words fit."""
        hand_in, place = self.rows[row], self._place_at(column)
        if not hand_in or place is None:
            return self.cell(hand_in, column)
        attempt = hand_in.attempts[place]
        mark = "✓" if attempt.right else tr("help") if attempt.found else "✗"
        first, *others = attempt.misspellings(self._words[place]) or [_wrong_letters(attempt)]
        return f"{first}{'…' if others else ''} → {mark}" if first else mark

    def spoken_cell(self, row: int, column: int) -> str:
        """Orca reads a row without its headings."""
        heading = self._headings[column] if column else name_of(self.rows[row])
        return f"{heading}: {self.cell(self.rows[row], column)}"

    def attempt_at(self, row: int, column: int) -> Attempt | None:
        hand_in, place = self.rows[row], self._place_at(column)
        return hand_in.attempts[place] if hand_in and place is not None else None

    def cells(self) -> list[list[str]]:
        """With the headings and the names."""
        columns = range(self.columnCount())
        rows = ([name_of(row), *(self.cell(row, at) for at in columns)] for row in self.rows)
        return [[tr("Name"), *self.headings()], *rows]

    def troubled_cells(self) -> set[tuple[int, int]]:
        """The rows and columns in `cells` of the words that were not right at once."""
        places = product(range(self.rowCount()), range(self.columnCount()))
        return {
            (row + 1, column + 1)
            for row, column in places
            if (attempt := self.attempt_at(row, column)) and not attempt.right_at_once
        }

    def as_csv(self, separator: str) -> bytes:
        return csv_bytes(self.cells(), separator)

    def _place_at(self, column: int) -> int | None:
        """Of the column's word. None for the first and the last column."""
        return self._places[column - 1] if 0 < column <= len(self._places) else None


def _wrong_letters(attempt: Attempt) -> str:
    return tr("%Ln misses", "", attempt.misses) if attempt.misses else ""


def name_of(row: HandIn | None) -> str:
    return row.pupil if row else tr("Right at once")
