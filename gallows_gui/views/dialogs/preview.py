"""Shows how a word list was read, and lets the user overrule that."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QProgressBar,
    QPushButton,
    QWidget,
)

from gallows_gui.language import tr
from gallows_gui.lists.open_list import OpenList
from gallows_gui.model.preview_table import PreviewTable
from gallows_gui.model.reading_rows import about_skipped
from gallows_gui.modes.names import list_name, word_count
from gallows_gui.storage.own_list import Row
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.arrows import ARROWS
from gallows_gui.views.controls import (
    Chooser,
    fold_accents_box,
    play_notes_box,
    set_options,
    stretch_word_columns,
    table,
    tick_box,
)
from gallows_gui.views.dialogs.messages import resize_in_type
from gallows_gui.views.layouts import column, holder, row
from gallows_gui.views.text import LARGE, ElidedText, FittedText
from gallows_gui.wordlists import Choices
from gallows_gui.wordlists.file_types import ENCODINGS

_LINES = "lines"
_LEAST_LINES = 8  # of type: room for the header and three rows


class PreviewDialog(QDialog):
    choices_changed = Signal()
    copy_wanted = Signal()

    def __init__(self, open_list: OpenList, rows: list[Row], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Check the word list"))
        self.open_list, self.entries = open_list, PreviewTable(self)
        self._split_before = ""
        self._focus_before_f5: QWidget | None = None
        self._choices = choices = open_list.choices
        self._summary = ElidedText(scale=LARGE, bold=True)
        self._summary.setObjectName("summary")
        view = table(self.entries, "sample")
        view.setAccessibleName(tr("The words"))
        stretch_word_columns(view)
        self._notes = FittedText("notes", 3, tone="muted")
        view.setMinimumHeight(_LEAST_LINES * self.fontMetrics().lineSpacing())
        self._notes.setMinimumHeight(self._notes.sizeHint().height())
        self._encoding, self._layout, self._column = map(Chooser, ("encoding", "layout", "column"))
        self._lines = tick_box("one_per_line", tr("Each line is one word or phrase"))
        self._header = tick_box("header", tr("The first row is a header"))
        options = {
            "fold_accents": fold_accents_box(choices.fold_accents),
            "play_notes": play_notes_box(choices.play_notes),
            "skip_capitalised": tick_box(
                "skip_capitalised",
                tr("Leave out names and other words with a capital"),
                choices.skip_capitalised,
            ),
            "skip_clues": tick_box("skip_clues", tr("Leave out the clues"), choices.skip_clues),
            "keep_phrases": tick_box(
                "keep_phrases", tr("Keep the phrases of a very long list"), choices.keep_phrases
            ),
        }
        self.progress = QProgressBar(textVisible=False)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._use = buttons.addButton(tr("Use this list"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._use.setObjectName("accept")
        self._use.setDefault(True)
        more = QPushButton(tr("More"), autoDefault=False)
        more.setCheckable(True)
        more.setObjectName("more")
        self._copy = buttons.addButton(
            tr("Copy to my lists"), QDialogButtonBox.ButtonRole.ActionRole
        )
        self._copy.setObjectName("copy_list")

        self._fields, rare_fields = QFormLayout(verticalSpacing=5), QFormLayout()
        _add_field(self._fields, tr("La&yout"), self._layout)
        _add_field(self._fields, tr("C&olumn"), self._column)
        _add_field(rare_fields, tr("&Encoding"), self._encoding)
        accents, notes, *others = options.values()
        rare = holder(row((column(*others, spacing=3), 1), (rare_fields, 1), spacing=14))
        rare.hide()
        usual = row(
            (column(self._lines, self._header, accents, notes, spacing=3), 1),
            (self._fields, 1),
            spacing=14,
        )
        self.setLayout(
            column(
                self._summary,
                (view, 1),
                self._notes,
                usual,
                rare,
                row(more, (self.progress, 1), None, buttons),
                margin=14,
            )
        )
        resize_in_type(self, 54, 38)
        self.show_list(open_list, rows)

        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        more.toggled.connect(rare.setVisible)
        QShortcut("F5", self).activated.connect(self._read_out)
        self._copy.clicked.connect(self.copy_wanted)
        self.entries.dataChanged.connect(self._count)
        for name, box in options.items():
            box.toggled.connect(partial(self._choose, name))
        self._header.toggled.connect(partial(self._choose, "header"))
        self._lines.toggled.connect(self._choose_lines)
        for chooser in (self._encoding, self._layout, self._column):
            chooser.currentIndexChanged.connect(partial(self._choose_from, chooser))

    @property
    def choices(self) -> Choices:
        return self.entries.with_ticks(self._choices)

    def show_list(self, open_list: OpenList, rows: list[Row]) -> None:
        # Slow to import, so the worker that read the list does it first.
        from gallows_gui.wordlists.formats import FORMATS

        self.open_list, reading = open_list, open_list.reading
        self.entries.show_reading(reading, rows)
        if reading.layout != _LINES:
            self._split_before = reading.layout
        encodings = {reading.encoding: reading.encoding, **ENCODINGS} if reading.encoding else {}
        set_options(self._encoding, encodings.items(), self._choices.encoding or reading.encoding)
        separators = [(name, FORMATS[name].name()) for name in reading.layouts]
        set_options(self._layout, separators, reading.layout)
        set_options(self._column, enumerate(reading.columns), reading.column)
        with QSignalBlocker(self._lines), QSignalBlocker(self._header):
            self._lines.setChecked(reading.layout == _LINES)
            self._header.setChecked(bool(reading.header))
        self._lines.setVisible(_LINES in reading.layouts)
        self._header.setVisible(reading.header is not None)
        self._encoding.setEnabled(bool(encodings))
        self._fields.setRowVisible(0, len(separators) > 1)
        self._fields.setRowVisible(1, bool(reading.columns))
        self._settle(" ".join([*reading.guesses, *about_skipped(reading)]))

    def show_failure(self, message: str) -> None:
        self.entries.show_reading(None, [])
        self._settle(message)

    def _settle(self, notes: str) -> None:
        self._notes.setText(notes)
        self.progress.hide()
        self._count()
        if self.isVisible():  # A screen reader reads a dialog's text by itself when that opens.
            announce(self, self._spoken())

    def _spoken(self) -> str:
        return sentences(self._summary.accessibleName(), self._notes.text())

    def _read_out(self) -> None:
        """In a dialog Orca 43 reads only what gets the focus, and changes in its description."""
        notes, text = self._notes, self._spoken()
        if notes.hasFocus():
            same = notes.accessibleDescription() == text
            notes.setAccessibleDescription(f"{text} " if same else text)
        else:
            notes.setAccessibleName(text)
            notes.setAccessibleDescription("")
            self._focus_before_f5 = self.focusWidget()
            notes.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """F5 only borrows the focus, so the next key works where the user was."""
        before = self._focus_before_f5
        if before and self._notes.hasFocus() and event.key() in (*ARROWS, Qt.Key.Key_Space):
            before.setFocus()
            QApplication.sendEvent(before, event)
        else:
            super().keyPressEvent(event)

    def _count(self) -> None:
        count = self.entries.ticked_count
        self._summary.show_text(f"{list_name(self.open_list.id)}: {word_count(count)}")
        self._notes.setAccessibleName("")  # F5 may have put the old count in these.
        self._notes.setAccessibleDescription("")
        for button in (self._use, self._copy):
            # Orca 43 says nothing of a change in a dialog, so the count comes with the button.
            button.setAccessibleDescription(word_count(count))
            button.setEnabled(count > 0 and self.progress.isHidden())

    def _choose_lines(self, ticked: bool) -> None:
        if ticked:
            layout = _LINES
        elif self._split_before:
            layout = self._split_before
        else:
            layout = next(name for name in self.open_list.reading.layouts if name != _LINES)
        self._choose("layout", layout)

    def _choose_from(self, chooser: Chooser, *_: object) -> None:
        self._choose(chooser.objectName(), chooser.currentData())

    def _choose(self, name: str, value: Any) -> None:
        """Only what the user touches is fixed. The rest is detected anew."""
        column = None if name in ("encoding", "layout") else self._choices.column
        self._choices = replace(replace(self.choices, column=column), **{name: value})
        self.entries.forget_changes()
        self.progress.show()
        self._count()
        self.choices_changed.emit()


def _add_field(fields: QFormLayout, label: str, field: QWidget) -> None:
    caption = QLabel(label)
    caption.setBuddy(field)
    for widget in (caption, field):  # Orca 48 names a field by its caption, with the & in it.
        widget.setAccessibleName(label.replace("&", ""))
    fields.addRow(caption, row((field, 1)))
