"""A file's entries and what was skipped, each with a tick that the user can change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Qt

from gallows_gui.model.list_table import headings, spoken_tick
from gallows_gui.model.table import Index, TextTable
from gallows_gui.storage.own_list import Row
from gallows_gui.wordlists import Choices, WordList

_NEAR = 1_000  # rows
_TICK = Qt.ItemDataRole.CheckStateRole.value
_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value


class PreviewTable(TextTable[Row]):
    """A tick changes nothing else until the file is read again, so that no row moves."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reasons: dict[str, str] = {}
        self._flipped: set[int] = set()
        self.ticked_count = 0

    def show_reading(self, reading: WordList | None, rows: list[Row]) -> None:
        skipped = reading.skipped if reading else ()
        self._reasons = {text: one.reason for one in skipped for text in one.restorable}
        self._flipped, self.ticked_count = set(), sum(row.ticked for row in rows)
        self.set_rows(rows)

    def forget_changes(self) -> None:
        self._flipped = set()

    def with_ticks(self, choices: Choices) -> Choices:
        left_out, restored = dict.fromkeys(choices.left_out), dict.fromkeys(choices.restored)
        for row in (self.rows[place] for place in sorted(self._flipped)):
            undone, done = (left_out, restored) if row.ticked else (restored, left_out)
            if row.text in undone:
                del undone[row.text]
            else:
                done[row.text] = None
        return replace(choices, left_out=tuple(left_out), restored=tuple(restored))

    def headings(self) -> list[str]:
        return headings()

    def cell(self, row: Row, column: int) -> str:
        reason = self._reason(row)
        return (row.text, f"({reason})" if reason else row.clue, row.category, row.note)[column]

    def _reason(self, row: Row) -> str:
        return "" if row.ticked else self._reasons.get(row.text, "")

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags if index.column() else flags | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == _TICK and not index.column():
            return (
                Qt.CheckState.Checked if self.rows[index.row()].ticked else Qt.CheckState.Unchecked
            )
        if role == _DESCRIPTION and not index.column():
            return spoken_tick(self.rows[index.row()])
        if role == _TIP:  # A long reason does not fit its column.
            return self._reason(self.rows[index.row()])
        return super().data(index, role)

    def setData(self, index: Index, value: Any, role: int = _TICK) -> bool:
        """A choice is remembered by the word, so its twins, which stand beside it, go with it."""
        ticked, word = Qt.CheckState(value) == Qt.CheckState.Checked, self.rows[index.row()].text
        for place in range(max(0, index.row() - _NEAR), min(len(self.rows), index.row() + _NEAR)):
            row = self.rows[place]
            if row.text.lower() == word.lower() and ticked != row.ticked:
                self.rows[place] = row._replace(ticked=ticked)
                self._flipped ^= {place}
                self.ticked_count += 1 if ticked else -1
                self.dataChanged.emit(self.index(place, 0), self.index(place, 2))
        return True
