"""Parts of the dialogs that ask for choices."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QPushButton,
    QWidget,
)

from gallows_gui.views.controls import row


def chooser(name: str) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    # A long file name or column heading must not set the dialog's width.
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(14)
    return box


def set_options(box: QComboBox, options: Iterable[tuple[object, str]], chosen: object) -> None:
    """Fills `box` without signalling. Where it lacks `chosen`, the first is chosen."""
    with QSignalBlocker(box):
        box.clear()
        for value, text in options:
            box.addItem(text, value)
            if value == chosen:
                box.setCurrentIndex(box.count() - 1)


def add_field(form: QFormLayout, label: str, field: QWidget, *beside: QWidget) -> None:
    caption = QLabel(label)
    caption.setBuddy(field)
    field.setAccessibleName(label.replace("&", ""))
    form.addRow(caption, row((field, 1), *beside))


def accept_or_cancel(dialog: QDialog, verb: str) -> tuple[QDialogButtonBox, QPushButton]:
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    accept = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
    accept.setObjectName("accept")
    accept.setDefault(True)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons, accept
