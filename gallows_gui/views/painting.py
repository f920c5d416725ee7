"""What the painted widgets share."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gallows_gui.views.reading import mark_as_decoration
from gallows_gui.views.theme import Colours, colours

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
TOP_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_SMALLEST_TYPE = 8

Drawing = Callable[[QPainter, Colours, QRectF], None]


class Canvas(QLabel):
    """A widget that paints itself. It is a label so that screen readers read out its name."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def draw(self, painter: QPainter, palette: Colours) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.draw(painter, colours())
        draw_focus(self)


class Illustration(Canvas):
    """A drawing that never changes."""

    def __init__(self, name: str, description: str, drawing: Drawing) -> None:
        super().__init__(name)
        self._drawing = drawing
        self.setAccessibleName(description)
        mark_as_decoration(self)

    def draw(self, painter: QPainter, palette: Colours) -> None:
        self._drawing(painter, palette, QRectF(self.rect()))


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    painter = QPainter(widget)
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter
    finally:
        painter.end()


def use(painter: QPainter, fill: str | None, line: str | None = None, width: float = 1) -> None:
    """Sets the brush and a round pen. None leaves that part undrawn."""
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    if line:
        pen = QPen(QColor(line), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
    else:
        painter.setPen(Qt.PenStyle.NoPen)


def write(
    painter: QPainter, box: QRectF, text: str, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    if len(text) == 1 and unicodedata.category(text).startswith("M"):
        text = "◌" + text  # A vowel sign needs something to sit on.
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


def write_fitted(
    painter: QPainter, box: QRectF, text: str, colour: str, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Wraps the text, and shrinks it until it fits."""
    font, flags = painter.font(), align | Qt.TextFlag.TextWordWrap
    while True:
        needed = QFontMetricsF(font).boundingRect(box, flags, text)
        if needed.width() <= box.width() + 1 and needed.height() <= box.height() + 1:
            break
        if font.pixelSize() <= _SMALLEST_TYPE:
            flags = align | Qt.TextFlag.TextWrapAnywhere
            break
        font = sized(font, min(font.pixelSize() - 1, font.pixelSize() * 0.95), font.bold())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, flags, text)


def sized(font: QFont, pixels: float, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPixelSize(max(1, round(pixels)))
    result.setBold(bold)
    return result


def draw_mark(painter: QPainter, centre: QPointF, radius: float, hit: bool, colour: str) -> None:
    """A tick or a cross, so that colour is never the only sign."""

    def at(x: float, y: float) -> QPointF:
        return centre + QPointF(x, y) * radius

    use(painter, None, colour, max(1.3, radius * 0.45))
    if hit:
        painter.drawPolyline([at(-1, 0.1), at(-0.3, 0.8), at(1, -0.8)])
    else:
        painter.drawLine(at(-0.8, -0.8), at(0.8, 0.8))
        painter.drawLine(at(-0.8, 0.8), at(0.8, -0.8))


def best_grid(count: int, width: float, height: float, aspect: float) -> tuple[int, float]:
    """The columns and cell width that make `count` cells largest. `aspect` is height to width."""

    def cell(rows: int) -> float:
        return min(width / -(-count // rows), height / rows / aspect)

    rows = max(range(1, count + 1), key=cell)
    return -(-count // rows), cell(rows)


def square_in(box: QRectF) -> QRectF:
    side = min(box.width(), box.height())
    return QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)


def draw_focus(label: QLabel) -> None:
    """A label draws no sign of the focus by itself."""
    if label.hasFocus():
        with painting(label) as painter:
            use(painter, None, colours().accent, 2)
            painter.drawRoundedRect(QRectF(label.rect()).adjusted(1, 1, -1, -1), 6, 6)
