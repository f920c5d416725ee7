"""The table in the summary of a round."""

from PySide6.QtCore import QDateTime, QLocale, QObject

from gallows_gui.core.lesson import Attempt, LessonWord
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import number, tr, with_note
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.table import TextTable
from gallows_gui.modes.lesson_mode import lesson_so_far
from gallows_gui.modes.practice import result_name
from gallows_gui.wordlists.export import csv_bytes, guarded


class RoundTable(TextTable[tuple[LessonWord, Attempt]]):
    def __init__(self, parent: QObject, facts: list[tuple[str, str]]) -> None:
        """`facts` say whose round it was. An export has them on every row, so that it sorts."""
        super().__init__(parent)
        self._facts = facts

    def headings(self) -> list[str]:
        return [tr("Word"), tr("Result"), tr("Misses"), tr("Typed"), tr("Clue")]

    def cell(self, row: tuple[LessonWord, Attempt], column: int) -> str:
        word, attempt = row
        typed = ", ".join(attempt.misspellings(word))
        texts = result_name(attempt), number(attempt.misses), typed, word.clue
        return (with_note(word.text, word.note), *texts)[column]

    def as_text(self) -> str:
        """With tabs, so that it pastes as a table."""
        return "".join("\t".join(map(guarded, row)) + "\n" for row in self._cells())

    def as_csv(self, separator: str) -> bytes:
        return csv_bytes(self._cells(), separator)

    def _cells(self) -> list[list[str]]:
        names, values = zip(*self._facts, strict=True)
        columns = range(self.columnCount())
        rows = ([*(self.cell(row, at) for at in columns), *values] for row in self.rows)
        return [[*self.headings(), *names], *rows]


def round_facts(saved: SavedGame, player: str) -> list[tuple[str, str]]:
    """The date, the list, and the player or the teams, each with its name."""
    lesson = lesson_so_far(saved)
    name = listing(saved.pool.list_id).title
    facts = [(tr("Date"), date_text(saved.played_at)), (tr("List"), name)]
    facts += [(tr("Player"), player)] if player else []
    return [*facts, *zip(lesson.teams, map(number, lesson.points), strict=False)]


def date_text(moment: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(moment)).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)
