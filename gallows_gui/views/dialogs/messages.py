"""Showing a dialog, and the message boxes. None of them holds up the event loop."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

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
