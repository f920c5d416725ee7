"""The picture that counts the misses."""

from PySide6.QtGui import QPainter

from gallows_gui.core.game import Game, Outcome
from gallows_gui.views.art.scene import HEIGHT, WIDTH, Moment, stage_for
from gallows_gui.views.art.scenes import SCENES
from gallows_gui.views.motion import Motion, part_of
from gallows_gui.views.painting import Canvas
from gallows_gui.views.theme import Colours

_MOVE_MS, _ENDING_MS = 650, 1200


class Picture(Canvas):
    def __init__(self, game: Game) -> None:
        super().__init__("gallows")
        self._scene = SCENES["gallows"]
        self._game, self._outcome = game, game.outcome
        self._start = 0.0
        self._motion = Motion(self, _MOVE_MS, eased=False)
        self._describe()

    @property
    def stage(self) -> float:
        """The stage now shown, which trails the game's while a miss is being drawn."""
        game = self._game
        end = stage_for(game.lives if self._outcome is Outcome.LOST else game.misses, game.lives)
        # An ending builds the missing parts quickly, since it needs them to play out.
        drawn = part_of(self._motion.progress, 0, 0.25 if game.over else 0.9)
        return end + (self._start - end) * (1 - drawn)

    def set_scene(self, name: str) -> None:
        self._scene = SCENES[name]
        self._describe()
        self.update()

    def show_game(self, game: Game, outcome: Outcome) -> None:
        """`outcome` is the player's, which a mode may judge by a rule of its own."""
        before = self._game
        if game is before:
            self._describe()  # The language may have changed.
            return
        self._start, self._game, self._outcome = self.stage, game, outcome
        self._describe()
        if game.follows(before):
            self._motion.setDuration(_ENDING_MS if game.over else _MOVE_MS)
            self._motion.play()
        else:
            self._motion.finish()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        game = self._game
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        painter.translate((self.width() - WIDTH * scale) / 2, (self.height() - HEIGHT * scale) / 2)
        painter.scale(scale, scale)
        hit = bool(game.moves) and game.moves[-1].hit
        self._scene.draw(
            painter, palette, Moment(self.stage, self._outcome, hit, self._motion.progress)
        )

    def _describe(self) -> None:
        game = self._game
        self.setAccessibleName(
            self._scene.description().format(misses=game.misses, lives=game.lives)
        )
