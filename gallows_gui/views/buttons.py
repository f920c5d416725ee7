"""Buttons. They paint themselves, since a style sheet's sizes cannot grow with the type."""

from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolButton, QWidget

from gallows_gui.views.arrows import ARROWS, neighbour
from gallows_gui.views.painting import (
    TOP,
    TOP_CENTRE,
    Drawing,
    painting,
    sized,
    square_in,
    use,
    write_fitted,
)
from gallows_gui.views.text import LARGE, SMALL, literal
from gallows_gui.views.theme import colours

_LARGEST_PICTURE = 8  # times the type size


class Weight(Enum):
    PRIMARY = auto()
    PLAIN = auto()
    QUIET = auto()  # no outline until it is pointed at


class Button(QToolButton):
    def __init__(
        self, name: str, text: str = "", weight: Weight = Weight.PLAIN, sign: str = "{}"
    ) -> None:
        """`sign` is a format that adds an arrow or the like. Screen readers get only `text`."""
        super().__init__()
        self.weight, self._sign = weight, sign
        self.setObjectName(name)
        self.setText(literal(text))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return label_size(self, self._sign.format(label_of(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(self.fontInfo().pixelSize() * 3 // 4, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        unit = self.fontInfo().pixelSize()
        with painting(self) as painter:
            box, ink = draw_ground(painter, self, self.weight)
            painter.setFont(sized(self.font(), unit, bold=self.weight is not Weight.QUIET))
            text = self._sign.format(label_of(self))
            write_fitted(painter, box.adjusted(unit / 4, 0, -unit / 4, 0), text, ink)


class StartButton(Button):
    """The main button of a page, which starts the game."""

    def __init__(self, name: str, text: str) -> None:
        super().__init__(name, text, Weight.PRIMARY, "  {}  →  ")
        self.setProperty("scale", LARGE)


class ActionButton(Button):
    """A button for the window's action of this name."""

    def __init__(self, action: str, weight: Weight = Weight.PLAIN, sign: str = "{}") -> None:
        super().__init__(f"{action}_button", "", weight, sign)
        self.action_name = action

    def bind(self, name: str = "") -> None:
        """Connects to the window's action, once it is in a window. `name` switches to another."""
        self.action_name = name or self.action_name
        self.setObjectName(f"{self.action_name}_button")
        for action in self.window().actions():
            if action.objectName() == self.action_name and action not in self.actions():
                for old in self.actions():
                    self.removeAction(old)
                self.setDefaultAction(action)


class PictureButton(Button):
    """A card to press, with a picture, a name and a note."""

    def __init__(
        self, name: str, text: str, note: str, drawing: Drawing, scale: float = LARGE
    ) -> None:
        super().__init__(name, text)
        self._drawing, self._scale = drawing, scale
        self.setAccessibleDescription(note)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        cards = [card for card in self.window().findChildren(PictureButton) if card.isVisible()]
        if card := neighbour(self, ARROWS[event.key()], cards):
            card.setFocus(Qt.FocusReason.TabFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            draw_picture_card(painter, self, self._drawing, self._scale)


def label_of(button: QAbstractButton) -> str:
    return button.text().replace("&&", "&")


def label_size(button: QWidget, text: str) -> QSize:
    unit = button.fontInfo().pixelSize()
    width = QFontMetrics(sized(button.font(), unit, bold=True)).horizontalAdvance(text)
    return QSize(width + round(unit * 1.5), round(unit * 2.2))


def draw_ground(painter: QPainter, button: QWidget, weight: Weight) -> tuple[QRectF, str]:
    """Draws the button without its label, and returns the label's box and colour."""
    palette, unit = colours(), button.fontInfo().pixelSize()
    down = isinstance(button, QAbstractButton) and button.isDown()
    checked = isinstance(button, QAbstractButton) and button.isChecked()
    line, radius = max(1.0, unit / 14), unit * 0.55
    box = QRectF(button.rect()).adjusted(line, line, -line, -line)
    fill: str | None = palette.card
    edge: str | None = palette.edge
    ink = palette.ink
    if not button.isEnabled():
        fill, edge, ink = None, None if weight is Weight.QUIET else palette.line, palette.edge
    elif weight is Weight.PRIMARY:
        fill = edge = palette.ink if button.underMouse() else palette.accent
        ink = palette.on_accent
    elif checked or down or button.underMouse():
        fill, edge = palette.accent_wash, palette.accent
    elif weight is Weight.QUIET:
        fill = edge = None
    use(painter, fill, edge, line * (2 if checked else 1))
    painter.drawRoundedRect(box, radius, radius)
    if button.hasFocus():
        inset = line * 2.6
        use(painter, None, ink, line * 1.5)
        ring = box.adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(ring, radius - inset / 2, radius - inset / 2)
    if down:
        box.translate(0, line)
    return box, ink


def draw_picture_card(
    painter: QPainter, button: QAbstractButton, drawing: Drawing, scale: float
) -> None:
    """The picture goes beside the words on a wide card, and above them on another.

    The note is the button's accessible description. Its second line, if any, is in bold.
    """
    box, ink = draw_ground(painter, button, Weight.PLAIN)
    palette, unit = colours(), button.fontInfo().pixelSize()
    note, has_news, news = button.accessibleDescription().partition("\n")
    box.adjust(unit * 0.6, unit * 0.4, -unit * 0.5, -unit * 0.4)
    too_wide = label_size(button, label_of(button)).width() - unit > box.width() * 1.15
    name_lines = 2 if too_wide and not note else 1
    # Each text with its type size, its height in type sizes, its colour and whether it is bold.
    lines = [(label_of(button), unit * scale, 1.35 * name_lines, ink, True)]
    if note:
        lines.append((note, unit * SMALL, 2.6, palette.muted, False))
    if has_news:
        lines.append((news, unit * SMALL, 1.3, palette.accent, True))
    height = sum(size * fraction for _, size, fraction, _, _ in lines)
    beside = box.width() > box.height() * 1.8
    if beside:
        side = min(box.height(), box.width() * 0.34)
        picture = QRectF(box.left(), box.top(), side, box.height())
        words = box.adjusted(side + unit * 0.6, max(0, box.height() - height) / 2, 0, 0)
    else:
        side = min(box.height() - height - unit * 0.3, unit * _LARGEST_PICTURE)
        picture = QRectF(box.left(), box.center().y() - (side + height) / 2, box.width(), side)
        words = box.adjusted(0, picture.bottom() - box.top() + unit * 0.3, 0, 0)
    painter.save()
    drawing(painter, palette, square_in(picture))
    painter.restore()
    squeeze = min(1, box.height() / height)
    for text, size, fraction, colour, bold in lines:
        words.setHeight(size * fraction * squeeze)
        painter.setFont(sized(button.font(), size, bold))
        write_fitted(painter, words, text, colour, TOP if beside else TOP_CENTRE)
        words.translate(0, words.height())
