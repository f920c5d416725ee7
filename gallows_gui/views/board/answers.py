"""The families to choose from, where the player is the cheat: a bar of words for each."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gallows_gui.core.answering import Question
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.modes.names import spaced, spoken
from gallows_gui.views.buttons import Button, Weight, draw_ground
from gallows_gui.views.layouts import column
from gallows_gui.views.painting import LEFT, draw_mark, painting, sized, use, write, write_fitted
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
        bar.clicked.connect(partial(self._model.keep, bar.place))


class _Bar(Button):
    def __init__(self, place: int, asked: Question) -> None:
        super().__init__(f"family_{place + 1}")
        self.place, self._asked = place, asked
        self._pattern, self._hinted = "", False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_family(self, asked: Question, alphabet: str, hinted: bool) -> None:
        pattern, words = asked.families[self.place]
        self._asked, self._pattern, self._hinted = asked, spaced(pattern, alphabet), hinted
        reply = f"{self._reply()}, {spoken(pattern, alphabet)}" if self._hit else self._reply()
        self.setText(f"{self.place + 1}. {reply}: {', '.join(words)}")
        self.update()

    @property
    def _hit(self) -> bool:
        return self._asked.letter in self._asked.families[self.place].pattern

    def _reply(self) -> str:
        return tr("Yes") if self._hit else tr("No")

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit, families = colours(), self.fontInfo().pixelSize(), self._asked.families
        words = families[self.place].words
        colour, wash = (
            (palette.hit, palette.hit_wash) if self._hit else (palette.miss, palette.miss_wash)
        )
        with painting(self) as painter:
            box, ink = draw_ground(painter, self, Weight.PLAIN)
            if self._hinted:
                use(painter, palette.hint_wash, palette.hint, unit / 6)
                painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), unit / 2, unit / 2)
            key = QRectF(box.left(), box.top(), unit * 2, box.height())
            reply = QRectF(
                key.right() + unit, box.top(), min(unit * 9, box.width() / 4), box.height()
            )
            room = box.adjusted(reply.right() - box.left(), unit / 5, -unit / 3, -unit / 5)
            bar = QRectF(room)
            bar.setWidth(room.width() * len(words) / len(families[0].words))
            use(painter, wash)
            painter.drawRoundedRect(bar, unit / 3, unit / 3)
            centre = QPointF(key.right() + unit / 4, box.center().y())
            draw_mark(painter, centre, unit / 4, self._hit, colour)
            painter.setFont(sized(self.font(), unit * SMALL, bold=True))
            write(painter, key, str(self.place + 1), palette.muted)
            painter.setFont(sized(self.font(), unit, bold=True))
            text = self._pattern.replace(" ", "\u00a0") if self._hit else self._reply()
            write_fitted(painter, reply, text, colour, LEFT)
            painter.setFont(self.font())
            write_fitted(painter, room.adjusted(unit / 2, 0, 0, 0), "   ".join(words), ink, LEFT)
