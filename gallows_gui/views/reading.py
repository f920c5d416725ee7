"""Text and pictures as a screen reader meets them: as stops for Tab, and a page read in order."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QGroupBox,
    QLabel,
    QLayout,
    QLineEdit,
    QWidget,
)

from gallows_gui.language import tr


def let_tab_reach(*labels: QLabel) -> None:
    for label in labels:
        label.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def texts_in(part: QWidget | QLayout | None) -> Iterator[str]:
    """What its labels, pictures, choices and fields say, in the order of the layout."""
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
    elif isinstance(part, QCheckBox):
        state = tr("ticked") if part.isChecked() else tr("not ticked")
        yield f"{part.text().replace('&&', '&')}: {state}"
    elif isinstance(part, QLineEdit):
        yield _field_text(part) if part.isEnabled() else ""
    else:
        yield from texts_in(part.layout())


def _field_text(field: QLineEdit) -> str:
    """A secret word is not given away."""
    is_secret = field.echoMode() != QLineEdit.EchoMode.Normal
    name, text = field.accessibleName(), "" if is_secret else field.text()
    text = text or field.placeholderText()
    return name if text in ("", name) else f"{name}: {text}"


def mark_as_decoration(*widgets: QWidget) -> None:
    """They say nothing that the text beside them does not, so a page's reading skips them."""
    for widget in widgets:
        widget.setProperty("decoration", True)
