"""How one letter splits the candidates into families: the last guess, or one being pointed at."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from gallows_gui.core.game import Game, Opponent
from gallows_gui.core.rules import Family
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Worker
from gallows_gui.model.names import hit_or_miss, spoken, word_count
from gallows_gui.model.table import ROOT, Index
from gallows_gui.wordlists import capital


class SplitModel(QAbstractListModel):
    """A row for each family, largest first."""

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._worker = Worker(self)
        self._before = model.game
        self.alphabet = model.pool.alphabet
        self.letter = ""
        self.families: list[Family] = []
        self.kept: int | None = None  # None for a letter that has not been played

    def show(self, preview: str = "") -> None:
        """Turns to the unused letter `preview`, or else to the last guess."""
        game = self._model.game
        if preview and preview not in game.guessed and not game.over:
            before, letter, reply = game, preview, None
        elif game.previous:
            before, letter, reply = game.previous, game.guessed[-1], game.pattern
        else:
            self._worker.cancel()
            self._fill(game, "", None, [])
            return
        self._worker.start(
            lambda _: before.families(letter), partial(self._fill, before, letter, reply)
        )

    def is_miss(self, row: int) -> bool:
        return self.letter not in self.families[row].pattern

    def title(self) -> str:
        if not self.letter:
            invitation = tr("Point at a key to see how it would split the words.")
            return "" if self._before.over else invitation
        count = len(self.families)
        if self.kept is None:
            text = tr("{letter} would split the {words} into %Ln families.", "", count)
        else:
            text = tr("{letter} split the {words} into %Ln families.", "", count)
        return text.format(
            letter=capital(self.letter, self.alphabet),
            words=word_count(len(self._before.candidates)),
        )

    def reason(self) -> str:
        """Why the opponent kept the family that it did."""
        if self.kept is None:
            return ""
        size, *other_sizes = [len(family.words) for family in self.families]
        if self._before.opponent is Opponent.HONEST:
            return tr("It did not choose: it kept the word it picked at the start.")
        if not other_sizes:
            return tr("It had no choice.")
        if self._before.opponent is Opponent.GREEDY:
            if size in other_sizes:
                return tr("Of the largest, it kept one that shows the fewest letters.")
            return tr("It kept the largest.")
        if self.is_miss(self.kept) and self._before.lives_left == 1:
            return tr("It kept the miss, which took your last life.")
        if len(self.families[self.kept].words) < size:
            return tr("It looked ahead, and kept a smaller one that it judged hardest.")
        return tr("It looked ahead, and judged the largest to be hardest.")

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.families)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = index.row()
        pattern, words = self.families[row]
        parts = [
            pattern if role == Qt.ItemDataRole.DisplayRole else spoken(pattern, self.alphabet),
            word_count(len(words)),
            hit_or_miss(not self.is_miss(row)),
        ]
        return "; ".join([*parts, tr("kept")] if row == self.kept else parts)

    def _fill(self, before: Game, letter: str, reply: str | None, families: list[Family]) -> None:
        self.beginResetModel()
        self._before, self.letter, self.families = before, letter, families
        self.alphabet = self._model.pool.alphabet
        self.kept = [family.pattern for family in families].index(reply) if reply else None
        self.endResetModel()
