"""Behind the scenes: the words still possible, and how a letter splits them."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gallows_gui.language import number, tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.split_model import SplitModel
from gallows_gui.modes.board import Command
from gallows_gui.modes.names import word_count
from gallows_gui.views.announcer import sentences
from gallows_gui.views.controls import Field
from gallows_gui.views.layouts import column
from gallows_gui.views.painting import RIGHT, TOP
from gallows_gui.views.scenes.bars import FamilyBars
from gallows_gui.views.text import SMALL, ElidedText, FittedText
from gallows_gui.views.typing_filter import TypingFilter
from gallows_gui.views.word_view import WordView

_DWELL_MS = 60  # A pointer that only crosses a key previews nothing.


class ScenesPanel(QWidget):
    def __init__(self, model: GameModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("scenes")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setProperty("scale", SMALL)
        self._model = model
        self._split = SplitModel(model, self)
        self._pointed = ""
        self._dwell = QTimer(self, singleShot=True, interval=_DWELL_MS)
        self._caption = FittedText("split", 5, align=TOP)
        self._legend = FittedText("legend", tone="muted", align=RIGHT)
        self._bars = FamilyBars(self._split)
        self._listed = ElidedText(tone="muted")
        self._search = Field("search", "")
        self._words = WordView("candidates")
        self.setLayout(
            column(
                self._caption,
                self._legend,
                (self._bars, 3),
                self._listed,
                self._search,
                (self._words, 2),
                spacing=5,
            )
        )

        typing.watch(self._bars)
        typing.watch(self._words)
        model.started.connect(self._forget_search)
        model.moved.connect(self.refresh)
        self._dwell.timeout.connect(lambda: self._split.show(self._pointed))
        self._split.modelReset.connect(self._split_changed)
        self._split.dataChanged.connect(self._explain)
        self._bars.selectionModel().selectionChanged.connect(self._list_words)
        self._search.textChanged.connect(self._list_words)
        self._family_listed = False

    def spoken(self) -> str:
        return sentences(self.accessibleName(), self._words.accessibleName())

    def preview(self, letter: str) -> None:
        self._pointed = letter
        if self.isVisible():
            self._dwell.start()

    def refresh(self) -> None:
        if not self.isVisible() or Command.SCENES not in self._model.board.allowed:
            return
        self.setAccessibleName(tr("Behind the scenes"))
        self._legend.setText(tr("Red: the misses that a family can cost you"))
        self._bars.setAccessibleName(tr("Families"))
        self._search.setAccessibleName(tr("Search the words"))
        self._search.setPlaceholderText(tr("Search the words"))
        # After a move, that move is the news, wherever the pointer or the focus has landed.
        self._dwell.stop()
        self._split.show()
        self._bars.selectionModel().reset()
        self._list_words()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self._dwell.stop()
        self._split.rest()

    def _forget_search(self) -> None:
        self._bars.selectionModel().reset()
        self._search.clear()

    def _explain(self) -> None:
        self._caption.setText(f"{self._split.title()} {self._split.reason()}".strip())
        self._bars.setAccessibleDescription(self._caption.text())

    def _split_changed(self) -> None:
        self._explain()
        if self._split.kept is not None:
            self._bars.scrollTo(self._split.index(self._split.kept))
        if self._family_listed:
            self._list_words()

    def _list_words(self) -> None:
        if not self.isVisible():  # In a lesson the words would give the answer away.
            return
        selected = self._bars.selectionModel().selectedIndexes()
        self._family_listed = bool(selected)
        if selected:
            words, title = self._split.families[selected[0].row()].words, tr("In this family")
            pool = self._split.pool
        else:
            words, title = self._model.game.candidates, tr("Still possible")
            pool = self._model.pool
        count = word_count(len(words))
        if wanted := self._search.text().strip().lower():
            words = tuple(
                word for word in words if wanted in word or wanted in pool.spelling(word).lower()
            )
            count = tr("{found} of {words} found").format(found=number(len(words)), words=count)
        self._listed.show_text(f"{title}: {count}" if wanted else title)
        self._words.setAccessibleName(f"{title}: {count}")
        self._words.show_words(
            list(map(pool.spelling, words)) if pool.spellings or pool.shape else words
        )
