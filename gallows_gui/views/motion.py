"""Short animations. They only ever change what is painted, so none can delay input."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

# While another motion runs, Qt takes the first step at once. Painting it would hold up the reply.
_FIRST_PAINTED_MS = 24


class Motion(QVariantAnimation):
    """Takes `progress` from 0 to 1, and repaints its widget on the way. At rest it is 1."""

    enabled = True  # for the whole application

    def __init__(self, widget: QWidget, milliseconds: int, eased: bool = True) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._widget = widget
        self.setDuration(milliseconds)
        self.setKeyValues([(0.0, 0.0), (1.0, 1.0)])
        if eased:
            self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._advance)

    def play(self) -> None:
        """Does not repaint yet, since a motion starts from what is on show."""
        if Motion.enabled and self._widget.isVisible():
            self.stop()
            self.progress = 0.0
            self.start()
        else:
            self.finish()

    def finish(self) -> None:
        self.stop()
        self.progress = 1.0
        self._widget.update()

    def _advance(self, progress: float) -> None:
        self.progress = progress
        if self.currentTime() >= _FIRST_PAINTED_MS:
            self._widget.update()


def part_of(progress: float, start: float, end: float) -> float:
    """The progress, from 0 to 1, of a step that lasts from `start` to `end` of the whole."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))
