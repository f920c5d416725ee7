"""The table of pupils by words, for one homework."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from gallows_gui.core.homework import HandIn
from gallows_gui.core.lesson import Attempt
from gallows_gui.language import tr
from gallows_gui.model.round_table import date_text
from gallows_gui.model.table import TextTable
from gallows_gui.modes.homework import trouble_by_word
from gallows_gui.modes.practice import result_name
from gallows_gui.wordlists import csv_bytes

BEFORE_WORDS = 2  # columns


class ClassTable(TextTable[HandIn | None]):
    """The first row, None, is the whole class. The hardest word has the first column."""

    def __init__(self, parent: QObject, hand_ins: Sequence[HandIn]) -> None:
        self._words, self._count = hand_ins[0].homework.lesson.words, len(hand_ins)
        self._trouble = trouble_by_word(hand_ins)
        self._places = list(self._trouble)
        super().__init__(parent)
        self.set_rows(
            [None, *sorted(hand_ins, key=lambda it: (it.pupil.casefold(), it.finished_at))]
        )

    def headings(self) -> list[str]:
        return [tr("Right"), tr("Date"), *(self._words[place].text for place in self._places)]

    def cell(self, row: HandIn | None, column: int) -> str:
        # "3 of 4", since a spreadsheet would take 3/4 for a date.
        so_many = tr("{place} of {count}")
        if column < BEFORE_WORDS and row:
            right = sum(attempt.right for attempt in row.attempts)
            return (
                so_many.format(place=right, count=len(self._words)),
                date_text(row.finished_at),
            )[column]
        if column < BEFORE_WORDS:
            return ""
        place = self._places[column - BEFORE_WORDS]
        if row is None:
            return so_many.format(place=self._count - self._trouble[place], count=self._count)
        typed = ", ".join(row.attempts[place].misspellings(self._words[place]))
        result = result_name(row.attempts[place])
        return (
            tr("{result} (tried {typed})").format(result=result, typed=typed) if typed else result
        )

    def attempt_at(self, row: int, column: int) -> Attempt | None:
        hand_in = self.rows[row]
        return (
            hand_in.attempts[self._places[column - BEFORE_WORDS]]
            if hand_in and column >= BEFORE_WORDS
            else None
        )

    def cells(self) -> list[list[str]]:
        """With the headings and the names."""
        columns = range(self.columnCount())
        rows = ([name_of(row), *(self.cell(row, at) for at in columns)] for row in self.rows)
        return [[tr("Name"), *self.headings()], *rows]

    def as_csv(self, separator: str) -> bytes:
        return csv_bytes(self.cells(), separator)


def name_of(row: HandIn | None) -> str:
    return row.pupil if row else tr("Right in the class")
