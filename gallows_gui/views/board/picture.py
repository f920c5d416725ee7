"""The picture that counts the misses."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from gallows_gui.core.game import Game, Outcome
from gallows_gui.views.board.gallows import Gallows
from gallows_gui.views.board.scene import Scene, stage_for
from gallows_gui.views.board.snowman import Snowman
from gallows_gui.views.painting import Canvas
from gallows_gui.views.theme import Colours

SCENES: dict[str, Scene] = {"gallows": Gallows(), "snowman": Snowman()}
_STROKE_MS = 380


class Picture(Canvas):
    def __init__(self, game: Game) -> None:
        super().__init__("gallows")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.animated = True
        self.stage = 0.0
        self._scene = SCENES["gallows"]
        self._game = game
        self._animation = QVariantAnimation(self)
        self._animation.setDuration(_STROKE_MS)
        self._animation.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._animation.valueChanged.connect(self._show_stage)
        self._show_stage(stage_for(game.misses, game.lives))

    def set_scene(self, name: str) -> None:
        self._scene = SCENES[name]
        self.show_game(self._game)
        self.update()

    def show_game(self, game: Game) -> None:
        self.setAccessibleName(self._scene.describe(game.misses, game.lives))
        before, self._game = self._game, game
        follows = game.previous is before
        if game is before or (follows and game.misses == before.misses):
            self.update()
            return
        start, end = self.stage, float(stage_for(game.misses, game.lives))
        self._animation.stop()
        if self.animated and follows:
            self._animation.setKeyValues([(0.0, start), (1.0, end)])
            self._animation.start()
        else:
            self._show_stage(end)

    def draw(self, painter: QPainter, palette: Colours) -> None:
        side = min(self.width(), self.height())
        painter.translate((self.width() - side) // 2, (self.height() - side) // 2)
        painter.scale(side / 100, side / 100)
        self._scene.draw(painter, palette, self.stage, self._game.outcome is Outcome.WON)

    def _show_stage(self, stage: float) -> None:
        self.stage = float(stage)
        self.update()
