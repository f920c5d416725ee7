"""Showing a dialog, the message boxes and Save as. None of them holds up the event loop."""

import re
from collections.abc import Callable

from PySide6.QtCore import QLocale, QSaveFile, QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from gallows_gui.language import isolated, tr
from gallows_gui.views.text import dialog_pixels, zoom


def present(dialog: QDialog) -> None:
    if parent := dialog.parentWidget():
        parent.show()  # A list on the command line can raise a dialog before the window is up.
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def resize_in_type(dialog: QDialog, width: int, height: int) -> None:
    """Sizes a dialog and its type alike, within the screen."""
    zoom(dialog, dialog_pixels(dialog))
    wanted = QSize(width, height) * max(13, dialog_pixels(dialog))
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * 0.94))


def message_box(parent: QWidget | None, icon: QMessageBox.Icon, text: str) -> QMessageBox:
    box = QMessageBox(icon, "Gallows", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    zoom(box, dialog_pixels(box))
    return box


def warn(parent: QWidget, text: str) -> None:
    present(message_box(parent, QMessageBox.Icon.Warning, text))


def confirm(parent: QWidget, question: str, verb: str, confirmed: Callable[[], None]) -> None:
    box = message_box(parent, QMessageBox.Icon.Question, question)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(confirmed)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    present(box)


def _list_separator() -> str:
    """Where a comma is the decimal sign, as in Dutch, Excel splits a CSV on semicolons."""
    return ";" if "," in (QLocale().decimalPoint(), QLocale.system().decimalPoint()) else ","


def save_as_csv(parent: QWidget, name: str, content: Callable[[str], bytes]) -> None:
    """`content` is given the sign between cells."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, tr("Save as"), documents, "CSV (*.csv)")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("csv")
    dialog.selectFile(re.sub(r'[\\/:*?"<>|\u2068\u2069]', "", name) + ".csv")

    def write(path: str) -> None:
        file = QSaveFile(path)
        if not (
            file.open(QSaveFile.OpenModeFlag.WriteOnly)
            and file.write(content(_list_separator()))
            and file.commit()
        ):
            text = tr("“{file}” could not be saved: {cause}")
            warn(parent, text.format(file=isolated(path), cause=file.errorString()))

    dialog.fileSelected.connect(write)
    present(dialog)
