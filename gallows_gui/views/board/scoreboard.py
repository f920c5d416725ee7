"""The two teams' points, and whose turn it is."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.core.game import Game
from gallows_gui.core.lesson import Lesson
from gallows_gui.language import isolated, tr
from gallows_gui.views.painting import LEFT, RIGHT, Canvas, sized, use, write, write_fitted
from gallows_gui.views.theme import Colours


class Scoreboard(Canvas):
    def __init__(self) -> None:
        super().__init__("scoreboard")
        self._teams: list[tuple[str, int, bool]] = []

    def show_score(self, lesson: Lesson, game: Game) -> None:
        points, turn = lesson.score(game)
        self._teams = [
            (isolated(name), scored, place == turn and not game.over)
            for place, (name, scored) in enumerate(zip(lesson.teams, points, strict=False))
        ]
        parts = [f"{name}: {scored}." for name, scored, _ in self._teams]
        parts += [tr("Your turn, {team}.").format(team=name) for name, _, due in self._teams if due]
        self.setAccessibleName(" ".join(parts))
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        unit = self.fontInfo().pixelSize()
        width = (self.width() - unit / 2) / 2
        for place, (name, points, due) in enumerate(self._teams):
            card = QRectF(place * (width + unit / 2), 0, width, self.height())
            if due:
                fill, edge, ink = palette.accent, palette.accent, palette.on_accent
            else:
                fill, edge, ink = palette.card, palette.edge, palette.ink
            use(painter, fill, edge)
            painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), unit * 0.7, unit * 0.7)
            box = card.adjusted(unit * 0.8, 4, -unit * 0.8, -4)
            painter.setFont(
                sized(self.font(), min(box.height() * 0.85, box.width() / 4), bold=True)
            )
            write(painter, box, str(points), ink, RIGHT)
            box.setWidth(
                box.width() - painter.fontMetrics().horizontalAdvance(str(points)) - unit / 2
            )
            if due:
                painter.setFont(self.font())
                below = box.adjusted(0, box.height() * 0.6, 0, 0)
                write_fitted(painter, below, "▶ " + tr("Your turn"), ink, LEFT)
                box.setBottom(below.top())
            painter.setFont(sized(self.font(), unit * 1.6, bold=True))
            write_fitted(painter, box, name, ink, LEFT)
