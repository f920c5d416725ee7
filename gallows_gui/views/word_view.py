"""Words in columns, however many there are."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, QStringListModel
from PySide6.QtWidgets import QAbstractItemView, QListView

from gallows_gui.views.text import system_pixels

_MEASURED = 200


class WordView(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        # Qt's own model: laying out 60,000 rows then never calls back into Python.
        self._words = QStringListModel(self)
        self._sample: Sequence[str] = ()
        self.setObjectName(name)
        self.setProperty("framed", True)
        self.setModel(self._words)
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setLayoutMode(QListView.LayoutMode.Batched)
        self.setBatchSize(5_000)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setMinimumHeight(system_pixels() * 3)

    def show_words(self, words: Sequence[str]) -> None:
        self._sample = words[:: len(words) // _MEASURED + 1]
        self._words.setStringList(words)
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def _measure(self) -> None:
        metrics = self.fontMetrics()
        widest = max(map(metrics.horizontalAdvance, self._sample), default=0)
        self.setGridSize(QSize(widest + metrics.height() * 3 // 2, metrics.height() * 5 // 4))
