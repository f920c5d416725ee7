"""The table of the editor, with a spreadsheet's keys."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import ClassVar

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QWidget,
)

from gallows_gui.language import tr
from gallows_gui.model.list_table import ListTable
from gallows_gui.storage.own_list import Row
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.cell_editor import CellEditor
from gallows_gui.views.controls import stretch_word_columns, table
from gallows_gui.wordlists.export import guarded, unguarded

_Keys = QKeySequence.StandardKey
_MOVES = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_MOST_PASTED = 1_000_000  # characters into cells. More is for the reader, which works apart.


class Grid(QObject):
    list_pasted = Signal()  # below the last word, where the reader should find the layout
    refused = Signal(str)
    # Cells copied from any list need no guess at their layout. Marking them on the clipboard would
    # take a QMimeData made in Python, which can crash the program as it ends.
    _copied: ClassVar[str | None] = None

    def __init__(self, model: ListTable, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._tabbed_from = model, (-1, 0)
        self.view = view = table(model, "entries")
        view.setAccessibleName(tr("The words"))
        self._cells = CellEditor(self)
        view.setItemDelegate(self._cells)
        view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        triggers = QAbstractItemView.EditTrigger
        view.setEditTriggers(triggers.DoubleClicked | triggers.AnyKeyPressed)
        stretch_word_columns(view)
        view.setShowGrid(True)
        view.horizontalHeader().setSectionsClickable(True)
        view.horizontalHeader().sectionDoubleClicked.connect(model.sort_by)
        view.installEventFilter(self)
        view.setCurrentIndex(model.index(0, 0))
        view.selectionModel().selectionChanged.connect(self._tell_chosen)
        self._cells.closeEditor.connect(self._go_down)
        self._cells.opened.connect(self._tell_cell)
        self._cells.block_pasted.connect(self._paste_from_current)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A cell that is being typed in keeps its own keys."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not self.view.hasFocus():
            return False
        key = Qt.Key(event.key())
        if key in _MOVES and event.modifiers() & Qt.KeyboardModifier.AltModifier:
            self.move(_MOVES[key])
            return True
        if key == Qt.Key.Key_Y and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._redo()
            return True
        handlers = {
            _Keys.Undo: self.undo,
            _Keys.Redo: self._redo,
            _Keys.Copy: self._copy,
            _Keys.Cut: self._cut,
            _Keys.Paste: self.paste,
            _Keys.Delete: self._clear,
        }
        matching = (handler for keys, handler in handlers.items() if event.matches(keys))
        handler = self._clear if key == Qt.Key.Key_Backspace else next(matching, None)
        if handler:
            handler()
        return handler is not None

    def edit(self) -> None:
        if self.view.state() != QAbstractItemView.State.EditingState:
            self.view.edit(self.view.currentIndex())

    def add_row(self) -> None:
        self._go_to(self._model.rowCount() - 1, 0)
        self.edit()

    def add_pasted(self, rows: Sequence[Row]) -> int:
        """Returns how many were in the list already. The next paste goes below them."""
        known = self._model.add(rows)
        self._go_to(self._model.rowCount() - 1, 0)
        if known < len(rows):
            self._tell_change(tr("Pasted"))
        return known

    def delete_rows(self) -> None:
        places = {place for place, _ in self._chosen()}
        self._model.delete(places)
        self._go_to(min(*places, self._model.rowCount() - 1), 0)
        self._tell_change(tr("Deleted"))

    def sort(self) -> None:
        self.view.setFocus()  # or the cell being typed in would stay open on another word
        self._model.sort_by(max(0, self.view.currentIndex().column()))
        self._tell_change(tr("Sorted"))

    def undo(self) -> None:
        if self._model.undo_stack.canUndo():
            self._go_to_change(self._model.undo_stack.undo)
            self._tell_change(tr("Taken back"))
        else:
            announce(self.view, tr("There is nothing to take back."))

    def move(self, step: int) -> None:
        chosen, current = self._chosen(), self.view.currentIndex()
        if self._model.move({place for place, _ in chosen}, step):
            self._go_to(current.row() + step, current.column())
            selection = QItemSelection()
            for place, column in chosen:
                selection.select(*[self._model.index(place + step, column)] * 2)
            self.view.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.Select)
            self._tell_change(tr("Moved"))

    def paste(self) -> None:
        """Fills from the first chosen cell. One text fills all the chosen cells."""
        chosen, text = self._chosen(), QGuiApplication.clipboard().text()
        top, left = min(chosen)
        cells = text.strip().split("\t")
        is_one_row = "\n" not in text.strip() and 1 < len(cells) <= self._model.columnCount()
        needs_no_guess = is_one_row or text == Grid._copied
        is_list = top >= self._model.end and left == 0 and not needs_no_guess
        if is_list or len(text) > _MOST_PASTED:
            self.list_pasted.emit()
            return
        block = _block_in(text)
        if left + max(map(len, block), default=0) > self._model.columnCount():
            self.refused.emit(tr("That has too many columns to paste here."))
            return
        if len(block) == 1 == len(block[0]):
            last = self._model.rowCount() - 1
            self._model.fill(
                {cell: block[0][0] for cell in chosen if cell[0] < last or cell[0] == top}
            )
        else:
            self._model.fill(
                {
                    (place, column): cell
                    for place, row in enumerate(block, top)
                    for column, cell in enumerate(row or [""], left)
                }
            )
        self._tell_change(tr("Pasted"))

    def _redo(self) -> None:
        if self._model.undo_stack.canRedo():
            self._go_to_change(self._model.undo_stack.redo)
            self._tell_change(tr("Done again"))

    def _go_to_change(self, make_change: Callable[[], None]) -> None:
        """Otherwise it could happen out of sight."""
        self.view.setFocus()
        before = self._model.own.rows
        make_change()
        self._go_to(*self._model.first_change_since(before))

    def _tell_change(self, change: str) -> None:
        self._tell_cell(self.view.currentIndex().row(), self.view.currentIndex().column(), change)

    def _tell_cell(self, row: int, column: int, change: str = "") -> None:
        """Orca 43 says nothing when Tab takes the typing on to the next cell."""
        heading = self._model.headerData(column, Qt.Orientation.Horizontal)
        text = self._model.index(row, column).data(Qt.ItemDataRole.EditRole)
        place = tr("{heading}, row {number}").format(heading=heading, number=row + 1)
        announce(self.view, sentences(change, place, text or ""), afresh=True)

    def _tell_chosen(self) -> None:
        """A screen reader reads only the cell that the focus is on."""
        blocks = self.view.selectionModel().selection().toList()
        count = sum(block.width() * block.height() for block in blocks)
        if count > 1:
            announce(self.view, tr("%Ln cells are chosen.", "", count), afresh=True)

    def _paste_from_current(self) -> None:
        self._go_to(self.view.currentIndex().row(), self.view.currentIndex().column())
        self.paste()

    def _chosen(self) -> set[tuple[int, int]]:
        indexes = self.view.selectedIndexes() or [self.view.currentIndex()]
        return {(max(0, index.row()), max(0, index.column())) for index in indexes}

    def _copy(self) -> None:
        chosen, rows = self._chosen(), self._model.own.rows
        columns = sorted({column for _, column in chosen})
        text = io.StringIO()
        csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(
            [
                guarded(rows[place].cells[column]) if (place, column) in chosen else ""
                for column in columns
            ]
            for place in sorted({place for place, _ in chosen if place < len(rows)})
        )
        Grid._copied = text.getvalue()
        QGuiApplication.clipboard().setText(Grid._copied)
        announce(self.view, tr("Copied %Ln cells.", "", len(chosen)))

    def _cut(self) -> None:
        self._copy()
        self._empty(tr("Cut %Ln cells", "", len(self._chosen())))

    def _clear(self) -> None:
        self._empty(tr("Cleared %Ln cells", "", len(self._chosen())))

    def _empty(self, change: str) -> None:
        self._model.fill(dict.fromkeys(self._chosen(), ""))
        self._tell_change(change)

    def _go_to(self, place: int, column: int) -> None:
        self.view.setFocus()
        flag = QItemSelectionModel.SelectionFlag.ClearAndSelect
        self.view.selectionModel().setCurrentIndex(self._model.index(place, column), flag)

    def _go_down(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        """After Tab, Enter goes back to the column in which the row was begun."""
        at = self.view.currentIndex()
        if (
            hint == QStyledItemDelegate.EndEditHint.EditNextItem
            and self._tabbed_from[0] != at.row()
        ):
            self._tabbed_from = at.row(), max(0, at.column() - 1)  # The view has already moved on.
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache:  # by Enter
            row, first = self._tabbed_from
            column = first if row == at.row() else at.column()
            self._go_to(min(at.row() + 1, self._model.rowCount() - 1), column)
            self._tabbed_from = -1, 0


def _block_in(text: str) -> list[list[str]]:
    """Rows of cells, as spreadsheets copy them. They quote a cell that has a line break."""
    try:
        rows = list(csv.reader(io.StringIO(text, newline=None), csv.excel_tab, strict=True))
    except csv.Error:  # The quotation marks are the writer's own.
        rows = [line.split("\t") for line in text.splitlines()]
    return [[" ".join(unguarded(cell).split()) for cell in row] for row in rows]
