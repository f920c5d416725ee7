"""Qt's own controls, set up as this app uses them."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLayout,
    QProgressBar,
    QTableView,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    """Parts side by side. A pair gives a part its stretch, and None is empty space."""
    return _box(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _box(QVBoxLayout(), parts, spacing, margin)


def _box(box: QBoxLayout, parts: tuple[Part, ...], spacing: int, margin: int) -> QBoxLayout:
    box.setContentsMargins(margin, margin, margin, margin)
    box.setSpacing(spacing)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setObjectName("card")
    frame.setLayout(layout)
    layout.setContentsMargins(12, 8, 12, 8)
    return frame


class ActionButton(QToolButton):
    """A button that the controller binds to the action of this name."""

    def __init__(self, action: str, primary: bool = False) -> None:
        super().__init__()
        self.action_name = action
        self.setObjectName(f"{action}_button")
        self.setProperty("action", "primary" if primary else "plain")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def table(model: QAbstractItemModel, name: str) -> QTableView:
    view = QTableView()
    view.setObjectName(name)
    view.setProperty("framed", True)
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


def progress_bar() -> QProgressBar:
    bar = QProgressBar()
    bar.setTextVisible(False)
    return bar
