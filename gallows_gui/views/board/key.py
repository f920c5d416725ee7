"""One key of the on-screen keyboard."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QPushButton, QWidget

from gallows_gui.language import tr
from gallows_gui.modes.names import hit_or_miss
from gallows_gui.views.arrows import ARROWS
from gallows_gui.views.painting import draw_mark, painting, sized, use, write
from gallows_gui.views.text import literal
from gallows_gui.views.theme import colours

GAP = 0.06  # the margin on each side of a key, as a fraction of its size


class KeyState(Enum):
    UNUSED = auto()
    HINTED = auto()
    WAITING = auto()
    HIT = auto()
    MISS = auto()


class Key(QPushButton):
    pointed = Signal(str)  # its letter when hovered or focused, and "" when that ends

    def __init__(self, letter: str, face: str, parent: QWidget) -> None:
        super().__init__(literal(face), parent)
        self.letter, self._face = letter, face
        self._name = self._description = ""
        self.state = KeyState.UNUSED
        self.setObjectName(f"key_{letter}")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_state(self, state: KeyState) -> None:
        name = self._face
        if state is KeyState.HINTED:
            name += ", " + tr("hint")
        elif state in (KeyState.HIT, KeyState.MISS):
            name += ", " + hit_or_miss(state is KeyState.HIT)
        if name != self._name:  # Every key is told at each move, and a call into Qt is not free.
            self._name = name
            self.setAccessibleName(name)
        if state is not self.state:
            self.state = state
            self.update()
        self.setEnabled(usable(state) or self.hasFocus())

    def describe(self, description: str) -> None:
        if description != self._description:
            self._description = description
            self.setAccessibleDescription(description)

    def enterEvent(self, event: QEvent) -> None:
        self.pointed.emit(self.letter)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit("")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.pointed.emit(self.letter)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.pointed.emit("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            event.ignore()  # The keyboard moves the focus, by where the keys are.
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, state = colours(), self.state
        fill, edge, ink = {
            KeyState.UNUSED: (palette.card, palette.edge, palette.ink),
            KeyState.HINTED: (palette.hint_wash, palette.hint, palette.hint),
            KeyState.WAITING: (palette.accent_wash, palette.accent, palette.accent),
            KeyState.HIT: (palette.hit, palette.hit, palette.card),
            KeyState.MISS: (None, None, palette.muted),
        }[state]
        if state is KeyState.UNUSED and self.underMouse():
            fill, edge = palette.accent_wash, palette.accent
        size = min(self.width(), self.height())
        gap, radius = size * GAP, size * 0.18
        face = QRectF(self.rect()).adjusted(gap, gap, -gap, -gap)
        corner = face.topRight() + QPointF(-size * 0.17, size * 0.17)
        with painting(self) as painter:
            if self.isDown():
                painter.translate(0, gap / 2)
            if self.hasFocus():
                use(painter, fill, palette.accent, max(3, size * 0.08))
            else:
                use(painter, fill, edge, max(1, size * 0.022))
            painter.drawRoundedRect(face, radius, radius)
            if self.hasFocus() and state is KeyState.HIT:  # The edge is lost against the green.
                use(painter, None, ink, max(1.5, size * 0.03))
                painter.drawRoundedRect(face.adjusted(gap, gap, -gap, -gap), radius / 2, radius / 2)
            painter.setFont(sized(self.font(), size * 0.44, bold=state is not KeyState.MISS))
            write(painter, face, self._face, ink)
            if state is KeyState.HIT:
                draw_mark(painter, corner, size * 0.075, True, ink)
            elif state is KeyState.MISS:
                draw_mark(painter, corner + QPointF(-gap, gap), size * 0.07, False, palette.miss)
            elif state is KeyState.HINTED:
                use(painter, ink)
                painter.drawEllipse(corner, size * 0.06, size * 0.06)


def usable(state: KeyState) -> bool:
    return state in (KeyState.UNUSED, KeyState.HINTED)
