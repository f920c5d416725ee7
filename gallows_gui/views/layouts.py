"""Rows and columns whose gaps grow with the type."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None

_USUAL_TYPE = 16  # Spacings and margins are given in pixels for type of this size.


class Box(QBoxLayout):
    def __init__(
        self, direction: QBoxLayout.Direction, parts: tuple[Part, ...], spacing: int, margin: int
    ) -> None:
        super().__init__(direction)
        self._spacing, self._margin = spacing, margin
        self.zoom(_USUAL_TYPE)
        for part in parts:
            item, stretch = part if isinstance(part, tuple) else (part, 0)
            if item is None:
                self.addStretch(1)
            elif isinstance(item, QLayout):
                self.addLayout(item, stretch)
            else:
                self.addWidget(item, stretch)

    def zoom(self, pixels: int) -> None:
        self.setSpacing(self._spacing * pixels // _USUAL_TYPE)
        self.setContentsMargins(*[self._margin * pixels // _USUAL_TYPE] * 4)


def row(*parts: Part, spacing: int = 8, margin: int = 0) -> Box:
    """Parts side by side. A pair gives a part its stretch, and None is empty space."""
    return Box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: Part, spacing: int = 8, margin: int = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def grid(cards: Sequence[QWidget], abreast: int, least_rows: int = 1) -> Box:
    """Cards of one size, in rows."""
    count = max(least_rows, -(-len(cards) // abreast)) * abreast
    cells = [(cell, 1) for cell in (*cards, *(QWidget() for _ in range(count - len(cards))))]
    rows = (row(*cells[start : start + abreast], spacing=10) for start in range(0, count, abreast))
    return column(*((one, 1) for one in rows), spacing=10)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def stretched(layout: QLayout) -> QWidget:
    """A holder whose size depends only on its stretch factor, and not on its contents."""
    widget = holder(layout)
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return widget
