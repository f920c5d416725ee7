"""Words in columns, however many there are."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QSize, QStringListModel, Qt
from PySide6.QtWidgets import QAbstractItemView, QListView

from gallows_gui.views.announcer import is_listened_to, orca_listens
from gallows_gui.views.text import system_pixels

_Move = QAbstractItemView.CursorAction
_STEPS = {_Move.MoveUp: -1, _Move.MoveDown: 1}
_MEASURED = 200
_NAMED = 5
_FOR_ORCA = 200  # words at a time. It visits each one before it speaks: 6,000 take four seconds.


class WordView(QListView):
    def __init__(self, name: str) -> None:
        super().__init__()
        # Qt's own model: laying out 60,000 rows then never calls back into Python.
        self._words = QStringListModel(self)
        self._all: Sequence[str] = ()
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
        self.verticalScrollBar().valueChanged.connect(self._add_words)
        self.selectionModel().currentChanged.connect(self._add_words)

    def show_words(self, words: Sequence[str]) -> None:
        self._all = words
        self._words.setStringList(words[:_FOR_ORCA] if orca_listens() else words)
        self.setAccessibleDescription(", ".join(words[:_NAMED]))  # Arriving reads no word.
        self._measure()

    def moveCursor(self, action: _Move, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        # Somebody who listens is told of a list, and cannot know that it has columns.
        if action in _STEPS and is_listened_to():
            row = self.currentIndex().row() + _STEPS[action]
            return self._words.index(max(0, min(row, self._words.rowCount() - 1)))
        return super().moveCursor(action, modifiers)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def _add_words(self) -> None:
        """Adds some of those that were held back, once the last ones are in view."""
        count, bar = self._words.rowCount(), self.verticalScrollBar()
        more = self._all[count : count + _FOR_ORCA]
        if more and bar.value() == bar.maximum():
            self._words.insertRows(count, len(more))
            for row, word in enumerate(more, count):
                self._words.setData(self._words.index(row), word)

    def _measure(self) -> None:
        metrics = self.fontMetrics()
        sample = self._all[:: len(self._all) // _MEASURED + 1]
        widest = max(map(metrics.horizontalAdvance, sample), default=0)
        self.setGridSize(QSize(widest + metrics.height() * 3 // 2, metrics.height() * 5 // 4))
