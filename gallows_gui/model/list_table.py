"""One of the user's own lists, as a table to edit. A last, empty row takes a new entry."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cmp_to_key
from itertools import zip_longest
from operator import ne
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QCollator, Qt, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gallows_gui.language import tr
from gallows_gui.model.table import ROOT, Index
from gallows_gui.storage.own_list import OwnList, Row
from gallows_gui.wordlists.reader import why_unplayable

_Role, _Flag = Qt.ItemDataRole, Qt.ItemFlag
_FIELDS = ("text", "clue", "category", "note")
_MOST_UNDONE = 200


def headings() -> list[str]:
    return [tr("Word"), tr("Clue"), tr("Category"), tr("Note")]


def spoken_tick(row: Row) -> str:
    """Orca does not read the tick of a cell."""
    return tr("ticked") if row.ticked else tr("not ticked")


class ListTable(QAbstractTableModel):
    edited = Signal()
    emptied = Signal(object)  # the OwnList before an edit, other than an undo, took its last word

    def __init__(self, own: OwnList) -> None:
        super().__init__()
        self.own = own
        self.undo_stack = QUndoStack(self, undoLimit=_MOST_UNDONE)
        self._headings = headings()
        self._places: dict[tuple[str, ...], int] | None = None  # until a row is asked about

    @property
    def end(self) -> int:
        """The place below the last row that has any text."""
        rows = self.own.rows
        return next((place for place in range(len(rows), 0, -1) if any(rows[place - 1].cells)), 0)

    def change(self, **fields: Any) -> None:
        """Changes any field of the list except its rows."""
        self.own = self.own._replace(**fields)
        self.edited.emit()

    def add(self, rows: Sequence[Row]) -> int:
        """Returns how many of the rows were left out, as the list has just the same already."""
        known = {row.cells for row in self.own.rows}
        new = [row for row in rows if row.cells not in known]
        self._edit([*self.own.rows[: self.end], *new])
        return len(rows) - len(new)

    def fill(self, cells: Mapping[tuple[int, int], str]) -> None:
        """Sets cells by row and column, and adds the rows that this takes."""
        rows = list(self.own.rows)
        for (place, column), text in cells.items():
            if text or place < len(rows):
                rows += [Row()] * (place + 1 - len(rows))
                if column == 0 and text not in ("", rows[place].text):
                    rows[place] = rows[place]._replace(ticked=True)  # It is another word now.
                rows[place] = _with_cell(rows[place], column, text)
        self._edit(rows)

    def sort_by(self, column: int) -> None:
        """From A to Z, or the other way if that is the order already. Empty cells go last."""
        collator = QCollator()
        collator.setNumericMode(True)
        order = cmp_to_key(collator.compare)
        filled = [row for row in self.own.rows if row.cells[column]]
        empty = [row for row in self.own.rows if not row.cells[column]]
        for reverse in (False, True):
            rows = sorted(filled, key=lambda row: order(row.cells[column].lower()), reverse=reverse)
            if self._edit(rows + empty):
                return

    def move(self, places: Collection[int], step: int) -> bool:
        """Moves rows one place up or down, unless one of them is at that end."""
        rows = list(self.own.rows)
        if not all(place < len(rows) and 0 <= place + step < len(rows) for place in places):
            return False
        for place in sorted(places, reverse=step > 0):
            rows[place], rows[place + step] = rows[place + step], rows[place]
        self._edit(rows)
        return True

    def delete(self, places: Collection[int]) -> None:
        self._edit(row for place, row in enumerate(self.own.rows) if place not in places)

    def first_change_since(self, before: Sequence[Row]) -> tuple[int, int]:
        """Its row and column. A tick counts as the word's cell."""
        for place, (old, new) in enumerate(zip_longest(before, self.own.rows, fillvalue=Row())):
            if old != new:
                differs = list(map(ne, old.cells, new.cells))
                return min(place, len(self.own.rows)), differs.index(True) if any(differs) else 0
        return len(self.own.rows), 0

    def trouble(self, place: int) -> str:
        row = self._row(place)
        if not row.text.strip():
            return tr("This row has no word yet.") if any(row.cells[1:]) else ""
        if row.ticked and self._first_places().get(row.cells, place) < place:
            return tr("An earlier row is just the same, so this one is not played again.")
        return why_unplayable(row.text) if row.ticked else ""

    def _first_places(self) -> dict[tuple[str, ...], int]:
        if self._places is None:
            rows = reversed(list(enumerate(self.own.rows)))
            self._places = {row.cells: place for place, row in rows if row.ticked}
        return self._places

    def set_rows(self, rows: tuple[Row, ...]) -> None:
        """Rows come and go at the end, as a reset would close the cell being typed in."""
        before, after = len(self.own.rows), len(rows)
        if after > before:
            self.beginInsertRows(ROOT, before + 1, after)
        elif after < before:
            self.beginRemoveRows(ROOT, after + 1, before)
        self.own, self._places = self.own._replace(rows=rows), None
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
            return row.cells[index.column()]
        if role == _Role.CheckStateRole and self._has_tick(index):
            return Qt.CheckState.Checked if row.ticked else Qt.CheckState.Unchecked
        if role == _Role.AccessibleTextRole and first and (trouble := self.trouble(index.row())):
            return f"{row.text} ({trouble})"  # A voice has no word for the sign.
        if role == _Role.AccessibleDescriptionRole and self._has_tick(index):
            return spoken_tick(row)
        return None

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        place, rows, old = index.row(), self.own.rows, self._row(index.row())
        if role == _Role.CheckStateRole:
            new, cell = old._replace(ticked=Qt.CheckState(value) == Qt.CheckState.Checked), None
        else:
            new, cell = _with_cell(old, index.column(), value), (place, index.column())
        if new != old:
            self.undo_stack.push(_Edit(self, (*rows[:place], new, *rows[place + 1 :]), cell))
        return True

    def _edit(self, rows: Iterable[Row]) -> bool:
        """Says whether anything changed."""
        rows = tuple(rows)
        if changed := rows != self.own.rows:
            self.undo_stack.push(_Edit(self, rows))
        return changed

    def _row(self, place: int) -> Row:
        return self.own.rows[place] if 0 <= place < len(self.own.rows) else Row()

    def _has_tick(self, index: Index) -> bool:
        return index.column() == 0 and index.row() < len(self.own.rows)


def _with_cell(row: Row, column: int, text: str) -> Row:
    change: dict[str, Any] = {_FIELDS[column]: text}
    if not row.text:  # A tick that was taken away belonged to a word that has gone.
        change["ticked"] = True
    if _FIELDS[column] in ("text", "note") and text != row.cells[column]:
        change["written"] = ""
    return row._replace(**change)


class _Edit(QUndoCommand):
    """Letters typed one after another into the same cell are undone together."""

    def __init__(
        self, table: ListTable, rows: tuple[Row, ...], cell: tuple[int, int] | None = None
    ) -> None:
        super().__init__()
        self._table, self._before, self.rows, self.cell = table, table.own.rows, rows, cell

    def redo(self) -> None:
        table = self._table
        if table.own.has_text and not table.own._replace(rows=self.rows).has_text:
            table.emptied.emit(table.own)
        table.set_rows(self.rows)

    def undo(self) -> None:
        self._table.set_rows(self._before)

    def id(self) -> int:
        return 1 if self.cell else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if isinstance(other, _Edit) and other.cell == self.cell:
            self.rows = other.rows
            return True
        return False
