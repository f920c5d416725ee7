"""Typing in a cell of the editor. Each letter goes to the list at once."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLineEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from gallows_gui.model.table import Index


class CellEditor(QStyledItemDelegate):
    block_pasted = Signal()
    opened = Signal(int, int)  # an editor, at a row and a column

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        """Several cells that are pasted while one is being typed in go to the table."""
        pressed = event.type() == QEvent.Type.KeyPress
        if (
            isinstance(event, QKeyEvent)
            and pressed
            and event.matches(QKeySequence.StandardKey.Paste)
        ):
            text = QGuiApplication.clipboard().text().strip()
            if "\n" in text or "\t" in text:
                self.closeEditor.emit(editor, QStyledItemDelegate.EndEditHint.NoHint)
                self.block_pasted.emit()
                return True
        return super().eventFilter(editor, event)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setFont(option.font)
        editor.setAccessibleName(
            index.model().headerData(index.column(), Qt.Orientation.Horizontal)
        )
        editor.textEdited.connect(partial(self._commit, editor))
        self.opened.emit(index.row(), index.column())
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # To set the same text again would move the cursor.
        if editor.property("text") != index.data(Qt.ItemDataRole.EditRole):
            super().setEditorData(editor, index)

    def _commit(self, editor: QWidget, *_: object) -> None:
        if editor.isVisible():  # A closed one lingers until the event loop deletes it.
            self.commitData.emit(editor)
