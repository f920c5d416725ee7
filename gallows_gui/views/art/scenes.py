"""The pictures that a player can choose between."""

from gallows_gui.language import tr
from gallows_gui.views.art import gallows, snowman
from gallows_gui.views.art.scene import Scene

SCENES: dict[str, Scene] = {
    "gallows": Scene(gallows.draw, lambda: tr("Gallows, {misses} of {lives} parts drawn")),
    "snowman": Scene(snowman.draw, lambda: tr("Snowman, {misses} of {lives} parts melted")),
}
