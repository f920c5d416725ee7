"""How one letter splits the candidates into families: the last guess, or one being pointed at."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from gallows_gui.core.cancelling import checking
from gallows_gui.core.game import Game
from gallows_gui.core.move import Move, Reason
from gallows_gui.core.rules import Family, commonest_letter
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.names import guess_name, hit_or_miss, spoken, word_count
from gallows_gui.model.table import ROOT, Index


class SplitModel(QAbstractListModel):
    """A row for each family, largest first."""

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._worker = Worker(self)
        self._before = model.game
        self.alphabet = model.pool.alphabet
        self._move: Move | None = None
        self.letter = ""
        self.families: list[Family] = []
        self.kept: int | None = None  # None for a letter that has not been played

    def show(self, preview: str = "") -> None:
        """Turns to the unused letter `preview`, or else to the last guess, or to a likely first."""
        game = self._model.game
        if preview and preview not in game.guessed and not game.over:
            before, letter, move = game, preview, None
        elif game.previous:
            move = game.moves[-1]
            before, letter = game.previous, move.guess
        else:
            before, letter, move = game, "", None

        def work(job: Job) -> tuple[str, list[Family]]:
            shown = letter or commonest_letter(
                checking(before.candidates, job.check), before.guessed
            )
            return shown, before.families(shown, job.check)

        self._worker.start(work, lambda found: self._fill(before, move, *found))

    def is_miss(self, row: int) -> bool:
        return self.letter not in self.families[row].pattern

    def title(self) -> str:
        count, before = len(self.families), len(self._before.candidates)
        if before == 1:
            return tr("Only one word is left, so there is nothing to split.")
        if count == 1:
            text = tr("All {words} give the same answer to {guess}.")
        elif self.kept is None:
            text = tr("Trying {guess} would split the {words} into %Ln families.", "", count)
        else:
            text = tr("Trying {guess} split the {words} into %Ln families.", "", count)
        return text.format(
            guess=guess_name(self.letter, self._model.pool), words=word_count(before)
        )

    def reason(self) -> str:
        """Why the opponent kept the family that it did."""
        if self._move is None:
            return tr("Point at a key to try another.")
        return {
            Reason.SECRET: tr("It did not choose: it kept the word it picked at the start."),
            Reason.FORCED: tr("It had no choice."),
            Reason.LARGEST: tr("It kept the largest."),
            Reason.FEWEST_SHOWN: tr("Of the largest, it kept one that shows the fewest letters."),
            Reason.LAST_LIFE: tr("It kept the miss, which took your last life."),
            Reason.HARDEST_AND_LARGEST: tr(
                "It looked ahead, and judged the largest to be hardest."
            ),
            Reason.HARDEST_THOUGH_SMALLER: tr(
                "It looked ahead, and kept a smaller one that it judged hardest."
            ),
        }[self._move.reason]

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

    def _fill(self, before: Game, move: Move | None, letter: str, families: list[Family]) -> None:
        self.beginResetModel()
        self._before, self.letter, self.families = before, letter, families
        self.alphabet = self._model.pool.alphabet
        self.kept = [family.pattern for family in families].index(move.reply) if move else None
        self._move = move
        self.endResetModel()
