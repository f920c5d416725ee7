"""The drawings that stand for modes, lists, opponents and players on cards."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gallows_gui.modes.mood import Mood
from gallows_gui.views.art.emblems import draw_emblem
from gallows_gui.views.art.faces import FACES, draw_face
from gallows_gui.views.painting import Drawing, square_in, use
from gallows_gui.views.theme import Colours

_HUES = 6


def emblem(name: str) -> Drawing:
    return lambda painter, palette, box: draw_emblem(painter, palette, name, square_in(box))


def portrait(opponent: str, mood: Mood = Mood.CALM) -> Drawing:
    return lambda painter, palette, box: draw_face(painter, palette, opponent, mood, square_in(box))


def player_face(number: int) -> Drawing:
    """One of four animals, on a disc in one of six colours."""
    series, place = divmod(number, len(FACES))
    animal, hue = list(FACES)[place], (series + place) % _HUES

    def draw(painter: QPainter, palette: Colours, box: QRectF) -> None:
        disc = square_in(box)
        colour = QColor.fromHsvF((hue + 0.8) / _HUES, 0.45, 0.55 if palette.dark else 0.95)
        use(painter, colour.name())
        painter.drawEllipse(disc)
        inset = disc.width() / 10
        draw_face(painter, palette, animal, Mood.CALM, disc.adjusted(inset, inset, -inset, -inset))

    return draw
