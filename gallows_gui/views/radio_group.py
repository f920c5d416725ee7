"""One choice among a few, all on show: as segments, or as cards with pictures."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGroupBox, QRadioButton, QSizePolicy, QWidget

from gallows_gui.language import tr
from gallows_gui.views.arrows import make_tab_stop
from gallows_gui.views.buttons import Weight, draw_ground, draw_picture_card, label_size
from gallows_gui.views.layouts import row
from gallows_gui.views.painting import Drawing, draw_mark, painting, sized, use, write_fitted
from gallows_gui.views.text import literal, zoom
from gallows_gui.views.theme import colours

_ALONG_THE_ROW: dict[int, Qt.Key] = {
    Qt.Key.Key_Up: Qt.Key.Key_Left,
    Qt.Key.Key_Down: Qt.Key.Key_Right,
}


class Option(NamedTuple):
    value: Any
    text: str
    note: str = ""
    drawing: Drawing | None = None


class RadioGroup(QGroupBox):
    """Radio buttons, so that arrows move among them and a screen reader knows them."""

    changed = Signal()

    def __init__(self, name: str, title: str, options: Iterable[Option], chosen: object) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self._group, self._row = QButtonGroup(self), row(spacing=6)
        self._buttons: list[_Radio] = []
        self.setLayout(self._row)
        self.set_options(options, chosen)
        self._group.buttonToggled.connect(self._stop_at_chosen)
        self._group.buttonClicked.connect(self.changed)

    @property
    def value(self) -> Any:
        return next(button.option.value for button in self._buttons if button.isChecked())

    def set_options(self, options: Iterable[Option], chosen: object) -> None:
        """Emits no signal. Where `chosen` is not among them, the first is chosen."""
        options = list(options)
        for button in self._buttons[len(options) :]:
            self._group.removeButton(button)
            button.hide()
            button.deleteLater()
        del self._buttons[len(options) :]
        for place, option in enumerate(options):
            if place == len(self._buttons):
                self._add(_Radio(option))
            self._buttons[place].show_option(option)
            if place == 0 or option.value == chosen:
                self._buttons[place].setChecked(True)
        self._stop_at_chosen()

    def _stop_at_chosen(self) -> None:
        if chosen := self._group.checkedButton():
            make_tab_stop(chosen, self._buttons)

    def _add(self, button: "_Radio") -> None:
        self._group.addButton(button)
        self._row.addWidget(button)
        zoom(button, self.fontInfo().pixelSize())
        if self._buttons:  # Qt orders only widgets that take the focus.
            for one in (self._buttons[-1], button):
                one.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setTabOrder(self._buttons[-1], button)
        self._buttons.append(button)


def part_switch(parts: dict[str, QWidget], first: QWidget) -> RadioGroup:
    """Shows one of a page's parts at a time. `parts` are by their titles."""
    options = [Option(part, title) for title, part in parts.items()]
    switch = RadioGroup("part", tr("Show"), options, first)

    def show_chosen() -> None:
        for part in parts.values():
            part.setVisible(part is switch.value)

    for part in parts.values():
        if part is not first:  # To show `first` before it has a parent would open a window.
            part.hide()
    switch.changed.connect(show_chosen)
    return switch


class _Radio(QRadioButton):
    def __init__(self, option: Option) -> None:
        super().__init__()
        self.option = option
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy.Policy
        if option.drawing:
            self.setSizePolicy(policy.Ignored, policy.Ignored)
        else:
            self.setSizePolicy(policy.Preferred, policy.Fixed)

    def show_option(self, option: Option) -> None:
        self.option = option
        self.setText(literal(option.text))
        self.setAccessibleDescription(option.note)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt goes by where the buttons are, and somebody who listens cannot know that.
        key = _ALONG_THE_ROW.get(event.key())
        super().keyPressEvent(QKeyEvent(event.type(), key, event.modifiers()) if key else event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def sizeHint(self) -> QSize:
        return label_size(self, self.option.text)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 2 // 3, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit = colours(), self.fontInfo().pixelSize()
        with painting(self) as painter:
            if self.option.drawing is None:
                box, ink = draw_ground(painter, self, Weight.PLAIN)
                painter.setFont(sized(self.font(), unit, bold=self.isChecked()))
                write_fitted(
                    painter, box.adjusted(unit / 4, 0, -unit / 4, 0), self.option.text, ink
                )
                return
            draw_picture_card(painter, self, self.option.drawing, 1)
            if self.isChecked():
                corner = QPointF(self.width() - unit * 0.9, unit * 0.9)
                use(painter, palette.accent)
                painter.drawEllipse(corner, unit * 0.5, unit * 0.5)
                draw_mark(painter, corner, unit * 0.25, True, palette.on_accent)
