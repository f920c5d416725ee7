"""Showing a dialog, the message boxes and Save as. None of them holds up the event loop."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from gallows_gui.core.list_ids import PARCEL_ENDING
from gallows_gui.language import isolated, tr
from gallows_gui.storage.disk import cause_of_failed_write, write_whole
from gallows_gui.views.text import dialog_pixels, zoom

_LONGEST_NAME = 80  # characters of a file name that we suggest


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


def save_as(parent: QWidget, name: str, ending: str, chosen: Callable[[Path], object]) -> None:
    dialog = QFileDialog(
        parent, tr("Save as"), documents_folder(), f"{ending.upper()} (*.{ending})"
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    plain = re.sub(r'[\\/:*?"<>|\x00-\x1f\u2068\u2069]', "", name).lstrip(". ")
    dialog.selectFile(f"{plain[:_LONGEST_NAME]}.{ending}")
    dialog.fileSelected.connect(lambda path: chosen(Path(path)))
    present(dialog)


def save_as_parcel(parent: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    save_as(parent, name, PARCEL_ENDING.removeprefix("."), chosen)


def choose_parcels(parent: QWidget, title: str, chosen: Callable[[str], None]) -> None:
    dialog = QFileDialog(parent, title, documents_folder(), f"Gallows (*{PARCEL_ENDING})")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.filesSelected.connect(lambda paths: list(map(chosen, paths)))
    present(dialog)


def write_or_warn(parent: QWidget, path: Path, data: bytes) -> bool:
    try:
        write_whole(path, data)
    except OSError as error:
        text = tr("“{file}” could not be saved: {cause}")
        warn(parent, text.format(file=isolated(path), cause=cause_of_failed_write(error)))
        return False
    return True


def documents_folder() -> str:
    return QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
