"""The part that every table of text has in common."""

from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from gallows_gui.modes.names import with_blanks

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class TextTable(QAbstractTableModel, Generic[T]):
    """Subclasses give the headings and each cell's text. Only cells in view are asked for."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[T] = []
        self._headings = self.headings()

    def headings(self) -> list[str]:
        raise NotImplementedError

    def cell(self, row: T, column: int) -> str:
        raise NotImplementedError

    def set_rows(self, rows: Sequence[T]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (_DISPLAY, _SPOKEN):
            return None
        text = self.cell(self.rows[index.row()], index.column())
        return with_blanks(text) if role == _SPOKEN else text

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        wanted = role == _DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if wanted else None


# Views ask for a dozen roles a cell, and looking the name up each time is most of the cost.
_DISPLAY = Qt.ItemDataRole.DisplayRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
