"""One of the user's own lists, as a table to edit. A last, empty row takes a new entry."""

from collections.abc import Collection, Iterable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gallows_gui.language import tr
from gallows_gui.model.table import ROOT, Index
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.wordlists import WordList, why_unplayable

_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_FIELDS = ("text", "clue", "category")
_MOST_UNDONE = 200


def rows_of(reading: WordList) -> list[Row]:
    """What was skipped comes last and unticked, so that it can be put back."""
    rows = [Row(text, clue or "", category or "") for text, clue, category in reading.entries]
    return rows + [Row(text, ticked=False) for one in reading.skipped for text in one.restorable]


class ListTable(QAbstractTableModel):
    edited = Signal()

    def __init__(self, own: OwnList) -> None:
        super().__init__()
        self.own = own
        self.undo_stack = QUndoStack(self, undoLimit=_MOST_UNDONE)
        self._headings = [tr("Word"), tr("Clue"), tr("Category")]

    def change(self, **fields: Any) -> None:
        """Changes any field of the list except its rows."""
        self.own = self.own._replace(**fields)
        self.edited.emit()

    def add(self, rows: Iterable[Row]) -> None:
        known = {row.text.casefold() for row in self.own.rows}
        if new := [row for row in rows if row.text.casefold() not in known]:
            self.undo_stack.push(_Edit(self, (*self.own.rows, *new)))

    def delete(self, places: Collection[int]) -> None:
        rows = tuple(row for place, row in enumerate(self.own.rows) if place not in places)
        if len(rows) < len(self.own.rows):
            self.undo_stack.push(_Edit(self, rows))

    def trouble(self, place: int) -> str:
        row = self._row(place)
        return why_unplayable(row.text) if row.ticked and row.text.strip() else ""

    def set_rows(self, rows: tuple[Row, ...]) -> None:
        """Rows come and go at the end, as a reset would close the cell being typed in."""
        before, after = len(self.own.rows), len(rows)
        if after > before:
            self.beginInsertRows(ROOT, before + 1, after)
        elif after < before:
            self.beginRemoveRows(ROOT, after + 1, before)
        self.own = self.own._replace(rows=rows)
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()
        self.dataChanged.emit(self.index(0, 0), self.index(after, len(_FIELDS) - 1))
        self.edited.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.own.rows) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_FIELDS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        wanted = role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsEditable
        return flags | _Flag.ItemIsUserCheckable if self._has_tick(index) else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row, first = self._row(index.row()), index.column() == 0
        if role == _Role.DisplayRole and first and not self._has_tick(index):
            return tr("+ Type a new word here")
        if role == _Role.DisplayRole and first and self.trouble(index.row()):
            return f"⚠ {row.text}"
        if role in (_Role.DisplayRole, _Role.EditRole):
            return row[index.column()]
        if role == _Role.CheckStateRole and self._has_tick(index):
            return Qt.CheckState.Checked if row.ticked else Qt.CheckState.Unchecked
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        place, rows, old = index.row(), self.own.rows, self._row(index.row())
        if role == _Role.CheckStateRole:
            new, cell = old._replace(ticked=Qt.CheckState(value) == Qt.CheckState.Checked), None
        else:
            new, cell = old._replace(**{_FIELDS[index.column()]: value}), (place, index.column())
        if new != old:
            self.undo_stack.push(_Edit(self, (*rows[:place], new, *rows[place + 1 :]), cell))
        return True

    def _row(self, place: int) -> Row:
        return self.own.rows[place] if 0 <= place < len(self.own.rows) else Row()

    def _has_tick(self, index: Index) -> bool:
        return index.column() == 0 and index.row() < len(self.own.rows)


class _Edit(QUndoCommand):
    """Letters typed one after another into the same cell are undone together."""

    def __init__(
        self, table: ListTable, rows: tuple[Row, ...], cell: tuple[int, int] | None = None
    ) -> None:
        super().__init__()
        self._table, self._before, self.rows, self.cell = table, table.own.rows, rows, cell

    def redo(self) -> None:
        self._table.set_rows(self.rows)

    def undo(self) -> None:
        self._table.set_rows(self._before)

    def id(self) -> int:
        return 1 if self.cell else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Edit) and other.cell == self.cell:
            self.rows = other.rows
            return True
        return False
