"""One answer to a letter, with the words that give it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from gallows_gui.core.rules import Family
from gallows_gui.language import tr
from gallows_gui.modes.names import spaced, spoken
from gallows_gui.views.painting import LEFT, best_grid, draw_mark, sized, use, write, write_fitted
from gallows_gui.views.theme import colours

_CHIP_HEIGHT = 1.7  # in type sizes


def spoken_reply(family: Family, letter: str, alphabet: str) -> str:
    hit = letter in family.pattern
    return ", ".join([tr("Yes"), spoken(family.pattern, alphabet)]) if hit else tr("No")


def spoken_family(family: Family, letter: str, alphabet: str) -> str:
    return f"{spoken_reply(family, letter, alphabet)}: {', '.join(family.words)}"


def draw_family(painter: QPainter, box: QRectF, family: Family, letter: str, alphabet: str) -> None:
    """A mark, the reply, and each word on a chip of its own, in the painter's font."""
    palette, font, hit = colours(), painter.font(), letter in family.pattern
    colour, wash = (palette.hit, palette.hit_wash) if hit else (palette.miss, palette.miss_wash)
    unit, words = font.pixelSize(), family.words
    draw_mark(painter, QPointF(box.left() + unit / 3, box.center().y()), unit / 4, hit, colour)
    reply = QRectF(box.left() + unit, box.top(), min(unit * 8, box.width() * 0.3), box.height())
    text = spaced(family.pattern, alphabet).replace(" ", "\u00a0") if hit else tr("No")
    painter.setFont(sized(font, unit, bold=True))
    write_fitted(painter, reply.adjusted(0, 0, -unit / 2, 0), text, colour, LEFT)

    room = box.adjusted(reply.right() - box.left(), 0, 0, 0)
    natural = max(map(QFontMetricsF(font).horizontalAdvance, words)) + unit
    aspect = unit * _CHIP_HEIGHT / natural
    width = min(natural, best_grid(len(words), room.width(), room.height(), aspect)[1])
    if width <= 0:  # A row can be painted before its layout has given it room.
        painter.setFont(font)
        return
    columns, height = max(1, int(room.width() / width + 0.001)), width * aspect
    top = room.center().y() - height * -(-len(words) // columns) / 2
    painter.setFont(sized(font, unit * width / natural))
    for place, word in enumerate(words):
        line, column = divmod(place, columns)
        chip = QRectF(room.left() + column * width, top + line * height, width, height)
        use(painter, wash)
        painter.drawRoundedRect(chip.adjusted(2, 1.5, -2, -1.5), height / 4, height / 4)
        write(painter, chip, word, palette.ink)
    painter.setFont(font)
