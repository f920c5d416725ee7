"""The pictures that a player can choose between."""

from PySide6.QtGui import QPainter

from gallows_gui.language import tr
from gallows_gui.views.art import gallows
from gallows_gui.views.art.scene import Moment, Scene
from gallows_gui.views.theme import Colours


def _draw_snowman(painter: QPainter, palette: Colours, moment: Moment) -> None:
    # Imported late, since most starts never show it.
    from gallows_gui.views.art import snowman

    snowman.draw(painter, palette, moment)


SCENES: dict[str, Scene] = {
    "gallows": Scene(gallows.draw, lambda: tr("Gallows, {misses} of {lives} parts drawn")),
    "snowman": Scene(_draw_snowman, lambda: tr("Snowman, {misses} of {lives} parts melted")),
}
