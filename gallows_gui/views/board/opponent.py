"""The opponent as a character: its face, what it says, and the words that it hides behind."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from gallows_gui.core.game import Game, Outcome
from gallows_gui.core.lesson import Lesson
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.text import lesson_text, narration
from gallows_gui.modes.mood import Mood
from gallows_gui.modes.names import opponent_name
from gallows_gui.views.art.faces import draw_face
from gallows_gui.views.board.scoreboard import Scoreboard
from gallows_gui.views.board.word_strip import WordsLeft, WordStrip
from gallows_gui.views.layouts import column, row
from gallows_gui.views.motion import Motion
from gallows_gui.views.painting import CENTRE, Canvas, painting, square_in, use
from gallows_gui.views.text import SPEECH, FittedText
from gallows_gui.views.theme import Colours, colours

_NOD_MS = 420


class OpponentView(QWidget):
    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self._model = model
        self._face, self._status = Face(), FittedText("status", 3, SPEECH, align=CENTRE)
        self._left, self._strip = WordsLeft(), WordStrip("given_up")
        speech = row((self._face, 2), (_Bubble(self._status), 7), spacing=6)
        self._place = FittedText("place", 1, SPEECH, True, align=CENTRE)
        self.scoreboard = Scoreboard()
        below = (self._left, 4), (self._strip, 3), self._place, (self.scoreboard, 13)
        self.setLayout(column((speech, 13), *below, spacing=4))

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        self._face.show_mood(game, _mood(model))
        self._status.setText(narration.status(model))
        self._status.set_tone("hint" if model.last_event is Event.HINTED and not game.over else "")
        self._left.show_game(game)
        lesson, elsewhere = (
            model.saved.lesson,
            model.mode.shows_words or game.deal.opponent.is_player,
        )
        self._left.setVisible(not lesson)
        self._strip.setVisible(not lesson and not elsewhere)
        self._place.setText(lesson_text.place(lesson) if lesson else "")
        self._place.setVisible(bool(lesson and (lesson.words or not lesson.teams)))
        self.scoreboard.show_score(lesson or Lesson(), game)
        self.scoreboard.setVisible(bool(lesson and lesson.teams))
        self._strip.show_words([], game.given_up, model.pool, game.deal.seed)


class Face(Canvas):
    def __init__(self) -> None:
        super().__init__("face")
        self.mood = Mood.CALM
        self._game: Game | None = None
        self._nod = Motion(self, _NOD_MS, eased=False)

    def show_mood(self, game: Game, mood: Mood) -> None:
        if self._game and game is not self._game and game.follows(self._game):
            self._nod.play()
        self._game, self.mood = game, mood
        self.setAccessibleName(opponent_name(game.opponent))
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if self._game:
            box, left = square_in(QRectF(self.rect())), 1 - self._nod.progress
            painter.translate(box.center())
            painter.rotate(7 * left * math.sin(left * 3 * math.pi))
            name = "computer" if self._game.deal.opponent.is_player else self._game.opponent
            draw_face(painter, palette, name, self.mood, box.translated(-box.center()))


class _Bubble(QWidget):
    def __init__(self, text: FittedText) -> None:
        super().__init__()
        self._text = text
        text.setParent(self)

    def resizeEvent(self, event: object) -> None:
        unit = self.fontInfo().pixelSize()
        self._text.setGeometry(self.rect().adjusted(unit * 8 // 5, unit // 2, -unit, -unit // 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, middle = self.fontInfo().pixelSize(), self.height() * 0.6
        body, tail = QPainterPath(), QPainterPath()
        body.addRoundedRect(QRectF(self.rect()).adjusted(unit * 0.7, 2, -2, -2), unit, unit)
        points = [
            (unit, middle - unit * 0.7),
            (2, middle + unit * 0.3),
            (unit, middle + unit * 0.4),
        ]
        tail.addPolygon(QPolygonF([QPointF(*point) for point in points]))
        with painting(self) as painter:
            use(painter, colours().card, colours().ink, max(1.3, unit / 10))
            painter.drawPath(body.united(tail))


def _mood(model: GameModel) -> Mood:
    game = model.game
    if model.mode.for_lessons:
        return _mood_in_class(game)
    if game.over:
        return Mood.BEATEN if model.saved.outcome is Outcome.WON else Mood.TRIUMPHANT
    if model.question and game.moves:
        if game.lives_left == 1:
            return Mood.SWEATING
        return Mood.SMUG if game.moves[-1].hit else Mood.STARTLED
    if model.waiting:
        return Mood.THINKING
    if not game.moves:
        return Mood.CALM
    if len(game.candidates) == 1 and not game.deal.secret:
        return Mood.SWEATING
    if game.moves[-1].hit:
        return Mood.STARTLED
    return Mood.CALM if game.deal.secret else Mood.SMUG


def _mood_in_class(game: Game) -> Mood:
    """There it is on the players' side."""
    if game.over:
        return Mood.TRIUMPHANT if game.outcome is Outcome.WON else Mood.BEATEN
    if not game.moves or game.moves[-1].hit:
        return Mood.CALM
    return Mood.SWEATING if game.lives_left <= 2 else Mood.THINKING
