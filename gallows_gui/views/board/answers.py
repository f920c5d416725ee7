"""The families to choose from, where the player is the cheat: a bar of words for each."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gallows_gui.core.answering import Question
from gallows_gui.model.board_model import BoardModel
from gallows_gui.views.announcer import is_listened_to
from gallows_gui.views.buttons import Button, Weight, draw_ground
from gallows_gui.views.family_row import draw_family, spoken_family
from gallows_gui.views.layouts import column
from gallows_gui.views.painting import painting, sized, use, write
from gallows_gui.views.text import SMALL, zoom
from gallows_gui.views.theme import colours

_WORDS_A_LINE = 8


class Answers(QWidget):
    emptied = Signal()  # The focus was on a bar that has gone.

    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self._model = model
        self._bars: list[_Bar] = []
        self._column = column(spacing=3)
        self.setLayout(self._column)

    def show_question(self, asked: Question) -> None:
        hinted = self._model.hints.shown.family
        while len(self._bars) < len(asked.families):
            self._add(_Bar(len(self._bars), asked))
        for place, bar in enumerate(self._bars):
            if place < len(asked.families):
                bar.show_family(asked, self._model.live.pool.alphabet, place == hinted)
                self._column.setStretch(
                    place, 2 + len(asked.families[place].words) // _WORDS_A_LINE
                )
            elif bar.hasFocus():
                self.emptied.emit()
            bar.setVisible(place < len(asked.families))

    def focus_first(self) -> None:
        self._bars[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _add(self, bar: "_Bar") -> None:
        self._bars.append(bar)
        self._column.addWidget(bar)
        zoom(bar, self.fontInfo().pixelSize())
        bar.clicked.connect(partial(self._keep, bar.place))

    def _keep(self, place: int) -> None:
        if is_listened_to():  # or the bar is read with its next words, before the result
            self.emptied.emit()
        self._model.keep(place)


class _Bar(Button):
    def __init__(self, place: int, asked: Question) -> None:
        super().__init__(f"family_{place + 1}")
        self.place, self._asked = place, asked
        self._alphabet, self._hinted = "", False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_family(self, asked: Question, alphabet: str, hinted: bool) -> None:
        self._asked, self._alphabet, self._hinted = asked, alphabet, hinted
        family = spoken_family(asked.families[self.place], asked.letter, alphabet)
        self.setText(f"{self.place + 1}. {family}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit, asked = colours(), self.fontInfo().pixelSize(), self._asked
        with painting(self) as painter:
            box, _ = draw_ground(painter, self, Weight.PLAIN)
            if self._hinted:
                use(painter, palette.hint_wash, palette.hint, unit / 6)
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), unit / 2, unit / 2)
            key = QRectF(box.left(), box.top(), unit * 2, box.height())
            painter.setFont(sized(self.font(), unit * SMALL, bold=True))
            write(painter, key, str(self.place + 1), palette.muted)
            painter.setFont(self.font())
            room = box.adjusted(key.width(), 1, -unit / 3, -1)
            draw_family(painter, room, asked.families[self.place], asked.letter, self._alphabet)
