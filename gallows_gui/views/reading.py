"""Text and pictures as a screen reader meets them: as stops for Tab, and a page read in order."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QGroupBox, QLabel, QLayout, QWidget


def let_tab_reach(*labels: QLabel) -> None:
    for label in labels:
        label.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def texts_in(part: QWidget | QLayout | None) -> Iterator[str]:
    """What its labels, pictures and choices say, in the order in which they are laid out."""
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from texts_in(item.widget() or item.layout())
    elif part is None or part.isHidden() or part.property("decoration"):
        return
    elif isinstance(part, QLabel):
        yield part.accessibleName() or part.text()
    elif isinstance(part, QGroupBox):
        chosen = (one.text() for one in part.findChildren(QAbstractButton) if one.isChecked())
        yield f"{part.accessibleName()}: {', '.join(chosen).replace('&&', '&')}"
    elif isinstance(part, QComboBox):
        yield f"{part.accessibleName()}: {part.currentText()}" if part.isEnabled() else ""
    else:
        yield from texts_in(part.layout())


def mark_as_decoration(*widgets: QWidget) -> None:
    """They say nothing that the text beside them does not, so a page's reading skips them."""
    for widget in widgets:
        widget.setProperty("decoration", True)
