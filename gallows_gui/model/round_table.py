"""The table in the summary of a round."""

from gallows_gui.core.lesson import Attempt, LessonWord
from gallows_gui.language import number, tr, with_note
from gallows_gui.model.table import TextTable
from gallows_gui.wordlists import csv_bytes, guarded


class RoundTable(TextTable[tuple[LessonWord, Attempt]]):
    def headings(self) -> list[str]:
        return [tr("Word"), tr("Result"), tr("Misses"), tr("Clue")]

    def cell(self, row: tuple[LessonWord, Attempt], column: int) -> str:
        entry, attempt = row
        outcome = tr("Found") if attempt.found else tr("Missed")
        if attempt.assisted:
            outcome += ", " + tr("with help")
        return (with_note(entry.text, entry.note), outcome, number(attempt.misses), entry.clue)[
            column
        ]

    def as_text(self) -> str:
        """With tabs, so that it pastes as a table."""
        return "".join("\t".join(map(guarded, row)) + "\n" for row in self._cells())

    def as_csv(self, separator: str) -> bytes:
        return csv_bytes(self._cells(), separator)

    def _cells(self) -> list[list[str]]:
        columns = range(self.columnCount())
        return [self.headings(), *([self.cell(row, at) for at in columns] for row in self.rows)]
