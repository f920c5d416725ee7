"""The drawings that stand for modes, lists and opponents on cards."""

from gallows_gui.modes.mood import Mood
from gallows_gui.views.art.emblems import draw_emblem
from gallows_gui.views.art.faces import draw_face
from gallows_gui.views.painting import Drawing, square_in


def emblem(name: str) -> Drawing:
    return lambda painter, palette, box: draw_emblem(painter, palette, name, square_in(box))


def portrait(opponent: str, mood: Mood = Mood.CALM) -> Drawing:
    return lambda painter, palette, box: draw_face(painter, palette, opponent, mood, square_in(box))
