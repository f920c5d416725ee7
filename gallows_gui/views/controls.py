"""Qt's own controls, set up as this app uses them."""

from collections.abc import Iterable

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QItemSelectionModel,
    QSignalBlocker,
    QSize,
    Qt,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QCheckBox,
    QComboBox,
    QDialog,
    QHeaderView,
    QLineEdit,
    QTableView,
)

from gallows_gui.language import tr
from gallows_gui.model.table import Index
from gallows_gui.views.announcer import announce, orca_listens, tell_description_of_cell
from gallows_gui.views.buttons import Weight, draw_ground, label_size
from gallows_gui.views.painting import LEFT, RIGHT, painting, write
from gallows_gui.views.text import HAS_TICKS


class _Table(QTableView):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() == Qt.Key.Key_Space:  # It may have changed a tick.
            tell_description_of_cell(self)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        by_tab = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        if by_tab and not self.selectionModel().hasSelection():  # Orca reads only a chosen row.
            self.setCurrentIndex(self.currentIndex())

    def selectionCommand(
        self, index: Index, event: QEvent | None = None
    ) -> QItemSelectionModel.SelectionFlag:
        """After Ctrl+Home and its like, Qt keeps the old cells chosen, and Delete clears those."""
        # Ctrl+Space is no move: it adds a cell to the chosen ones, or takes it out.
        if isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_Space:
            modifiers = event.modifiers() & ~Qt.KeyboardModifier.ControlModifier
            event = QKeyEvent(event.type(), event.key(), modifiers)
        return super().selectionCommand(index, event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.verticalHeader().setDefaultSectionSize(self.fontInfo().pixelSize() * 9 // 5)


def table(model: QAbstractItemModel, name: str) -> QTableView:
    view = _Table()
    view.setObjectName(name)
    view.setProperty("framed", True)
    view.setProperty(HAS_TICKS, True)
    view.setModel(model)
    view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    view.setShowGrid(False)
    view.setTabKeyNavigation(False)  # or Tab would never leave the table
    view.setCornerButtonEnabled(False)
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    header = view.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setSectionsClickable(False)
    header.setHighlightSections(False)
    header.setStretchLastSection(True)
    header.setResizeContentsPrecision(30)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return view


def stretch_word_columns(view: QTableView) -> None:
    """The word and its clue share the room that the category and the note do not need."""
    header = view.horizontalHeader()
    header.setStretchLastSection(False)
    for column in (0, 1):
        header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)


class Chooser(QComboBox):
    """One choice among many, dressed as a button."""

    def __init__(self, name: str, title: str = "") -> None:
        super().__init__()
        self._title = title
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setAccessibleDescription(title)  # On Linux, Qt gives the chosen text as the name.
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before:  # Orca 43 does not notice that.
            if orca_listens() and isinstance(self.window(), QDialog):  # It gets no messages there.
                self.setAccessibleDescription(self.currentText())
            else:
                announce(self, self.currentText(), afresh=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.accessibleDescription() == self.currentText():
            self.setAccessibleDescription(self._title)

    def sizeHint(self) -> QSize:
        return label_size(self, "n" * 20)  # A long file name must not set the width.

    def minimumSizeHint(self) -> QSize:
        return label_size(self, "n" * 8)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.fontInfo().pixelSize()
        with painting(self) as painter:
            box, ink = draw_ground(painter, self, Weight.PLAIN)
            box.adjust(unit * 0.7, 0, -unit * 0.7, 0)
            room = int(box.width()) - unit
            text = self.fontMetrics().elidedText(
                self.currentText(), Qt.TextElideMode.ElideRight, room
            )
            write(painter, box, text, ink, LEFT)
            write(painter, box, "↓", ink, RIGHT)


def set_options(box: QComboBox, options: Iterable[tuple[object, str]], chosen: object) -> None:
    """Fills `box` without signalling. Where it lacks `chosen`, the first is chosen."""
    # Orca 43 stalls for seconds on news of a selected row that has gone by the time it looks.
    with QSignalBlocker(box), QSignalBlocker(box.view().selectionModel()):
        box.clear()
        for value, text in options:
            box.addItem(text, value)
            if value == chosen:
                box.setCurrentIndex(box.count() - 1)


class Field(QLineEdit):
    def __init__(self, name: str, title: str, text: str = "") -> None:
        super().__init__(text, placeholderText=title)
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setProperty("framed", True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Tab selects the text, and Qt reports that before the focus. Orca 43 then follows the caret
        # without a word, so it gets no selection.
        super().focusInEvent(QFocusEvent(event.type()) if orca_listens() else event)


def tick_box(name: str, text: str, ticked: bool = False) -> QCheckBox:
    box = QCheckBox(text)
    box.setObjectName(name)
    box.setProperty(HAS_TICKS, True)
    box.setChecked(ticked)
    return box


def fold_accents_box(ticked: bool) -> QCheckBox:
    return tick_box("fold_accents", tr("Play accented letters as plain ones (E finds é)"), ticked)


def play_notes_box(ticked: bool) -> QCheckBox:
    return tick_box("play_notes", tr("Guess notes such as (f) too"), ticked)


def set_lives(box: QComboBox, most: int, chosen: int) -> None:
    options = [(lives, tr("%Ln lives", "", lives)) for lives in range(1, most + 1)]
    set_options(box, options, min(chosen, most))
