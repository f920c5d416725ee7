"""Labels that never take text for markup, and type that grows with the window."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QFontInfo, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLabel, QSizePolicy, QWidget

from gallows_gui.views.layouts import Box
from gallows_gui.views.painting import LEFT, draw_focus, painting, sized, use, write_fitted
from gallows_gui.views.theme import colours

# The type scale, as multiples of the body's size.
SMALL, LARGE, SPEECH, TITLE, CLUE = 0.85, 1.15, 1.3, 1.5, 1.8

DIALOG_PIXELS, HAS_TICKS = "dialog_pixels", "has_ticks"
_CLEAR_OF_FOCUS = 6  # pixels, so that the ring of the focus does not run through a letter


def system_pixels() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


def dialog_pixels(widget: QWidget) -> int:
    """The type size for menus and dialogs, which the main window sets."""
    while parent := widget.parentWidget():
        widget = parent
    return max(system_pixels(), widget.property(DIALOG_PIXELS) or 0)


def zoom(root: QWidget, pixels: int) -> None:
    """Sets the type size of everything in `root`. Style sheets stop fonts being inherited."""
    pixels = max(system_pixels(), round(pixels * (root.property("scale") or 1)))
    if root.property(HAS_TICKS):  # A size in em would follow the system's font, not this one.
        side = pixels * 4 // 5
        root.setStyleSheet(f"::indicator {{ width: {side}px; height: {side}px; }}")
    if isinstance(root, Text):
        root.set_base(pixels)
    else:
        root.setFont(sized(QApplication.font(), pixels))
    _zoom_children(root, pixels)


def _zoom_children(parent: QObject, pixels: int) -> None:
    for child in parent.children():
        if isinstance(child, Box):
            child.zoom(pixels)
            _zoom_children(child, pixels)
        elif isinstance(child, QWidget) and not child.isWindow():
            zoom(child, pixels)


class Text(QLabel):
    """Plain text, even if it looks like HTML. `scale` is relative to the type around it."""

    def __init__(
        self, text: str = "", scale: float = 1, bold: bool = False, tone: str = ""
    ) -> None:
        super().__init__()
        self._scale, self._bold = scale, bold
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("tone", tone)
        self.set_base(system_pixels())
        self.setText(text)

    def set_base(self, pixels: int) -> None:
        self._base = pixels
        self.setFont(sized(QApplication.font(), pixels * self._scale, self._bold))


class FittedText(Text):
    """Shrinks to the room it is given, so that a long message moves nothing else."""

    def __init__(
        self,
        name: str,
        lines: int = 1,
        scale: float = 1,
        bold: bool = False,
        tone: str = "",
        align: Qt.AlignmentFlag = LEFT,
        text: str = "",
    ) -> None:
        super().__init__(text, scale, bold, tone)
        self._lines, self._ground = lines, ""
        self.setObjectName(name)
        self.setAlignment(align)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def set_scale(self, scale: float) -> None:
        if scale != self._scale:
            self._scale = scale
            self.set_base(self._base)

    def set_ground(self, tone: str) -> None:
        """With a ground of its own, new text is painted without all that lies behind it."""
        self._ground = tone
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def set_tone(self, tone: str) -> None:
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().lineSpacing() * self._lines + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().lineSpacing())

    def hasHeightForWidth(self) -> bool:
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._ground:
                use(painter, getattr(colours(), self._ground))
                # On a scaled screen, the last pixel is only partly inside the label.
                painter.drawRect(self.rect().adjusted(-1, -1, 1, 1))
            colour = getattr(colours(), self.property("tone") or "ink")
            inset = _CLEAR_OF_FOCUS if self.hasFocus() else 0
            box = QRectF(self.rect()).adjusted(inset, 0, -inset, 0)
            write_fitted(painter, box, self.text(), colour, self.alignment())
        draw_focus(self)


class ElidedText(Text):
    """One line, shortened in the middle where it does not fit."""

    def __init__(self, scale: float = 1, bold: bool = False, tone: str = "") -> None:
        super().__init__("", scale, bold, tone)
        self._texts: tuple[str, ...] = ("",)
        self.setWordWrap(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_text(self, text: str, *shorter: str) -> None:
        """Shows the first of these texts that fits. If none does, the last is shortened."""
        if (text, *shorter) != self._texts:
            self._texts = text, *shorter
            self.setAccessibleName(text)
            self._fit()

    def _fit(self) -> None:
        metrics = self.fontMetrics()
        fitting = (one for one in self._texts if metrics.horizontalAdvance(one) < self.width())
        shown = next(fitting, self._texts[-1])
        self.setText(metrics.elidedText(shown, Qt.TextElideMode.ElideMiddle, self.width()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.text():
            self._fit()


def literal(text: str) -> str:
    """Escapes text for a menu or button, where & marks a shortcut and a tab starts a column."""
    return text.replace("&", "&&").replace("\t", " ")
