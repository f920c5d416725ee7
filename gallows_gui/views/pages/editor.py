"""The editor of one of the user's own lists."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gallows_gui.language import tr
from gallows_gui.model.list_table import ListTable
from gallows_gui.model.table import Index
from gallows_gui.modes.names import word_count
from gallows_gui.views.buttons import Button, StartButton, Weight
from gallows_gui.views.controls import field, fold_accents_box, table
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.text import LARGE, SMALL, FittedText

_Keys = QKeySequence.StandardKey


class EditorPage(Page):
    paste_wanted = Signal()
    export_wanted = Signal()
    delete_wanted = Signal()
    play_wanted = Signal()
    practice_wanted = Signal()

    def __init__(self, model: ListTable) -> None:
        super().__init__("editor_page", tr("My list"))
        self.model = model
        model.setParent(self)
        name = field("name", tr("Name of the list"), model.own.name)
        name.setProperty("scale", LARGE)
        name.setMaxLength(60)
        self._table = table(model, "entries")
        self._table.setAccessibleName(tr("The words"))
        cells = _AsYouType(self)
        self._table.setItemDelegate(cells)
        cells.closeEditor.connect(self._go_down)
        self._table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self._table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectItems)
        triggers = QAbstractItemView.EditTrigger
        self._table.setEditTriggers(
            triggers.DoubleClicked | triggers.SelectedClicked | triggers.AnyKeyPressed
        )
        self._table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._table.setShowGrid(True)
        self._table.installEventFilter(self)
        self._note = FittedText("note", 2, SMALL, tone="muted")
        accents = fold_accents_box(model.own.fold_accents)
        accents.setProperty("scale", SMALL)
        self._play = Button("play", tr("Play"))
        self._practise = StartButton("practise", tr("Practise"))
        undo = Button("undo_edit", tr("Undo"), Weight.QUIET)
        commands = {
            Button("add_row", tr("Add a word"), Weight.QUIET): self._add_row,
            Button("paste_rows", tr("Paste"), Weight.QUIET): self.paste_wanted,
            Button("delete_rows", tr("Delete the row"), Weight.QUIET): self._delete_rows,
            undo: model.undo_stack.undo,
        }
        for button, handler in commands.items():
            button.setProperty("scale", SMALL)
            button.clicked.connect(handler)
        export = Button("export", tr("Export…"))
        delete = Button("delete_list", tr("Delete the list…"))
        self.lay_out(
            [export, delete],
            name,
            row(*commands, None, spacing=0),
            (self._table, 1),
            accents,
            row((self._note, 1), self._play, self._practise),
        )
        self.first = self._table
        self._table.setCurrentIndex(model.index(0, 0))
        undo.setEnabled(False)
        self._show_note()

        model.undo_stack.canUndoChanged.connect(undo.setEnabled)
        name.textEdited.connect(lambda text: model.change(name=text.strip() or model.own.name))
        accents.toggled.connect(lambda ticked: model.change(fold_accents=ticked))
        export.clicked.connect(self.export_wanted)
        delete.clicked.connect(self.delete_wanted)
        self._play.clicked.connect(self.play_wanted)
        self._practise.clicked.connect(self.practice_wanted)
        model.edited.connect(self._show_note)
        self._table.selectionModel().currentChanged.connect(self._show_note)

    def enter(self) -> None:
        if self._table.hasFocus():
            self._edit_current()
        else:
            self._table.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The table's keys for whole rows. A cell that is being typed in keeps its own."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not self._table.hasFocus():
            return False
        for keys, handler in (
            (_Keys.Undo, self.model.undo_stack.undo),
            (_Keys.Redo, self.model.undo_stack.redo),
            (_Keys.Paste, self.paste_wanted.emit),
            (_Keys.Delete, self._delete_rows),
        ):
            if event.matches(keys):
                handler()
                return True
        return False

    def _go_down(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint) -> None:
        if hint == QStyledItemDelegate.EndEditHint.SubmitModelCache:  # by Enter
            at = self._table.currentIndex()
            below = min(at.row() + 1, self.model.rowCount() - 1)
            self._table.setCurrentIndex(at.siblingAtRow(below))

    def _add_row(self) -> None:
        last = self.model.index(self.model.rowCount() - 1, 0)
        self._table.setFocus()
        self._table.setCurrentIndex(last)
        self._edit_current()

    def _edit_current(self) -> None:
        if self._table.state() != QAbstractItemView.State.EditingState:
            self._table.edit(self._table.currentIndex())

    def _delete_rows(self) -> None:
        self._table.setFocus()
        chosen = [*self._table.selectedIndexes(), self._table.currentIndex()]
        self.model.delete({index.row() for index in chosen})
        self._table.setCurrentIndex(
            self.model.index(min(chosen[0].row(), self.model.rowCount() - 1), 0)
        )

    def _show_note(self) -> None:
        count = sum(row.ticked and bool(row.text) for row in self.model.own.rows)
        trouble = self.model.trouble(self._table.currentIndex().row())
        if trouble:
            note = trouble
        elif count:
            note = tr("{words}. The list is saved as you type.").format(words=word_count(count))
        else:
            note = tr("Type some words, or copy them and paste them here.")
        self._note.setText(note)
        self._note.set_tone("miss" if trouble else "muted")
        self._table.setAccessibleDescription(trouble)
        self.setAccessibleDescription(note)
        self._play.setEnabled(count > 0)
        self._practise.setEnabled(count > 0)


class _AsYouType(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setFont(option.font)
        editor.setAccessibleName(
            index.model().headerData(index.column(), Qt.Orientation.Horizontal)
        )
        editor.textEdited.connect(partial(self._commit, editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # To set the same text again would move the cursor.
        if editor.property("text") != index.data(Qt.ItemDataRole.EditRole):
            super().setEditorData(editor, index)

    def _commit(self, editor: QWidget, *_: object) -> None:
        if editor.isVisible():  # A closed one lingers until the event loop deletes it.
            self.commitData.emit(editor)
