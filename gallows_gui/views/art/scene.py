"""What a scene is asked to draw."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.core.game import Outcome
from gallows_gui.views.theme import Colours

WIDTH, HEIGHT = 130, 100
AREA = QRectF(0, 0, WIDTH, HEIGHT)
STAGES = 25  # one for each miss that a player with 26 lives survives


class Moment(NamedTuple):
    stage: float  # from 0, before any miss, to STAGES, on the last life
    outcome: Outcome = Outcome.PLAYING
    hit: bool = False  # whether the last guess was right
    progress: float = 1.0  # of the reaction to that guess, or of the ending

    @property
    def danger(self) -> float:
        return self.stage / STAGES

    def ending(self, outcome: Outcome) -> float:
        """How far the scene for `outcome` has played: 0 unless the game ended that way."""
        return self.progress if self.outcome is outcome else 0.0


class Scene(NamedTuple):
    draw: Callable[[QPainter, Colours, Moment], None]
    description: Callable[[], str]  # with fields for misses and lives


def stage_for(misses: int, lives: int) -> float:
    """The picture is complete on the last life. The losing miss plays an ending instead."""
    if misses >= lives - 1:
        return STAGES
    stage = STAGES * misses / (lives - 1)
    # Whole stages look finished, but with more lives than stages each miss gets only a part.
    return stage if lives - 1 > STAGES else round(stage)
