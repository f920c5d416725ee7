"""The opponent as a character: its face, what it says, and the words that it hides behind."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from gallows_gui.core.game import Game
from gallows_gui.core.lesson import Lesson
from gallows_gui.model.board_model import BoardModel
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import opponent_name
from gallows_gui.views.art.faces import draw_face
from gallows_gui.views.art.layers import draw_still
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.board.scoreboard import Scoreboard
from gallows_gui.views.board.word_strip import WordsLeft, WordStrip
from gallows_gui.views.layouts import column, row
from gallows_gui.views.motion import Motion
from gallows_gui.views.painting import CENTRE, Canvas, painting, square_in, use
from gallows_gui.views.text import SPEECH, FittedText
from gallows_gui.views.theme import Colours, colours

_NOD_MS = 420


class OpponentView(QWidget):
    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self._model = model
        self._face, self.speech = Face(), FittedText("status", 3, SPEECH, align=CENTRE)
        self._left, self._strip = WordsLeft(), WordStrip("given_up")
        speech = row((self._face, 2), (_Bubble(self.speech), 7), spacing=6)
        self._place = FittedText("place", 1, SPEECH, True, align=CENTRE)
        self.scoreboard = Scoreboard()
        below = (self._left, 4), (self._strip, 3), self._place, (self.scoreboard, 13)
        self.setLayout(column((speech, 13), *below, spacing=4))

    def refresh(self) -> None:
        model, game, board = self._model, self._model.live.game, self._model.live.board
        self._face.show_mood(game, board.face, model.mood)
        self.speech.setText(model.speech())
        self.speech.set_tone(model.tone)
        self._left.show_game(game)
        self._left.setVisible(board.shows_count)
        self._strip.show_words([], game.given_up, model.live.pool, game.deal.seed)
        self._strip.setVisible(board.shows_given_up)
        self._place.setText(board.place)
        # With nothing else below it, the empty line keeps the speech bubble from growing.
        self._place.setVisible(bool(board.place) or not (board.shows_count or board.scoreboard))
        self.scoreboard.show_score(board.scoreboard or Lesson(), game)
        self.scoreboard.setVisible(board.scoreboard is not None)


class Face(Canvas):
    def __init__(self) -> None:
        super().__init__("face")
        self._face, self.mood = "", Mood.CALM
        self._game: Game | None = None
        self._nod = Motion(self, _NOD_MS, eased=False)

    def show_mood(self, game: Game, face: str, mood: Mood) -> None:
        if self._game and game is not self._game and game.follows(self._game):
            self._nod.play()
        if (face, mood) != (self._face, self.mood):
            self.update()
        self._game, self._face, self.mood = game, face, mood
        self.setAccessibleName(opponent_name(game.opponent))

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if self._game:
            box, left = square_in(QRectF(self.rect())), 1 - self._nod.progress
            painter.translate(box.center())
            box.translate(-box.center())
            pen, look = Pen(painter, palette), (self._face, self.mood, box)
            if left in (0, 1):
                bounds = QRectF(self.rect()).translated(-QRectF(self.rect()).center())
                draw_still(pen, bounds, _draw_face, *look, part=self.mood)
            else:
                painter.rotate(7 * left * math.sin(left * 3 * math.pi))
                _draw_face(pen, *look)


def _draw_face(pen: Pen, face: str, mood: Mood, box: QRectF) -> None:
    draw_face(pen.painter, pen.palette, face, mood, box)


class _Bubble(QWidget):
    def __init__(self, text: FittedText) -> None:
        super().__init__()
        self._text = text
        self._outline = QPainterPath()
        text.setParent(self)
        text.set_ground("card")

    def resizeEvent(self, event: object) -> None:
        unit, middle = self.fontInfo().pixelSize(), self.height() * 0.6
        self._text.setGeometry(self.rect().adjusted(unit * 8 // 5, unit // 2, -unit, -unit // 2))
        body, tail = QPainterPath(), QPainterPath()
        body.addRoundedRect(QRectF(self.rect()).adjusted(unit * 0.7, 2, -2, -2), unit, unit)
        points = [
            (unit, middle - unit * 0.7),
            (2, middle + unit * 0.3),
            (unit, middle + unit * 0.4),
        ]
        tail.addPolygon(QPolygonF([QPointF(*point) for point in points]))
        self._outline = body.united(tail)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            use(painter, colours().card, colours().ink, max(1.3, self.fontInfo().pixelSize() / 10))
            painter.drawPath(self._outline)
