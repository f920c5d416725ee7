"""How one letter splits the candidates into families: the last guess, or one being pointed at."""

from functools import partial
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from gallows_gui.core.cancelling import checking
from gallows_gui.core.forcing import forced_misses
from gallows_gui.core.game import Game
from gallows_gui.core.move import Move, Reason
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import Family, commonest_letter
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.table import ROOT, Index
from gallows_gui.modes.names import guess_name, hit_or_miss, spaced, spoken, word_count


class SplitModel(QAbstractListModel):
    """A row for each family, largest first."""

    def __init__(self, model: GameModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._worker, self._solver = Worker(self), Worker(self)
        self._before = model.game
        self.pool = model.pool  # of the families, which may trail the game on the board
        self._move: Move | None = None
        self.letter = ""
        self.families: list[Family] = []
        self.forced: dict[int, Bounds] = {}  # the misses, by row, as they are proven
        self.kept: int | None = None  # None for a letter that has not been played

    def show(self, preview: str = "") -> None:
        """Splits by the letter `preview`, or else by the last guess or the commonest letter."""
        game, asked = self._model.game, self._model.board.question
        preview = asked.letter if asked else preview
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

        pool = self._model.pool
        self._worker.start(work, lambda found: self._fill(before, pool, move, *found))

    def rest(self) -> None:
        self._worker.cancel()
        self._solver.cancel()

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
        return text.format(guess=guess_name(self.letter, self.pool), words=word_count(before))

    def reason(self) -> str:
        """Why the opponent kept the family that it did."""
        if self._move is None:
            return "" if self._model.board.question else tr("Point at a key to try another.")
        if self.kept and self._move.reason in (Reason.HARDEST_THOUGH_SMALLER, Reason.LAST_LIFE):
            return f"{self._plain_reason(self._move)} {self._beside_greedy(self.kept)}".strip()
        return self._plain_reason(self._move)

    def _beside_greedy(self, kept: int) -> str:
        if 0 not in self.forced or kept not in self.forced:
            return ""
        largest, chosen = self.forced[0], self.forced[kept]
        if largest.exact and largest == chosen:
            text = tr("Greedy would have kept {pattern}, with {words}. That also forces {largest}.")
        else:
            text = tr(
                "Greedy would have kept {pattern}, with {words}, and forced {largest}. "
                "This one forces {chosen}."
            )
        return text.format(
            pattern=spaced(self.families[0].pattern, self.pool.alphabet).replace(" ", "\u00a0"),
            words=word_count(len(self.families[0].words)),
            largest=_misses(largest),
            chosen=_misses(chosen),
        )

    def _plain_reason(self, move: Move) -> str:
        return {
            Reason.SECRET: tr("It did not choose: it kept the word it picked at the start."),
            Reason.FORCED: tr("It had no choice."),
            Reason.LARGEST: tr("It kept the largest."),
            Reason.FEWEST_SHOWN: tr("Of the largest, it kept one that shows the fewest letters."),
            Reason.LAST_LIFE: tr("It kept the miss, which took your last life."),
            Reason.HARDEST_AND_LARGEST: tr(
                "It looked ahead, and judged the largest to be hardest."
            ),
            Reason.HARDEST_THOUGH_SMALLER: tr("It looked ahead, and kept a smaller one."),
            Reason.CHOSEN: "",
            Reason.HINTED: "",
        }[move.reason]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.families)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return None
        row = index.row()
        pattern, words = self.families[row]
        parts = [
            pattern if role == Qt.ItemDataRole.DisplayRole else spoken(pattern, self.pool.alphabet),
            word_count(len(words)),
            hit_or_miss(not self.is_miss(row)),
        ]
        if role == Qt.ItemDataRole.AccessibleTextRole and row in self.forced:
            parts.append(tr("forces {misses}").format(misses=_misses(self.forced[row])))
        return "; ".join([*parts, tr("kept")] if row == self.kept else parts)

    def _fill(
        self, before: Game, pool: Pool, move: Move | None, letter: str, families: list[Family]
    ) -> None:
        self.beginResetModel()
        self._before, self.letter, self.families = before, letter, families
        self.pool = pool
        self.kept = [family.pattern for family in families].index(move.reply) if move else None
        self._move, self.forced = move, {}
        self.endResetModel()
        kept = self.kept or 0

        def work(job: Job) -> None:
            for row, bounds in forced_misses(letter, families, kept, job.check):
                job.post(partial(self._set_forced, row, bounds))

        self._solver.start(work, lambda _: None)

    def _set_forced(self, row: int, bounds: Bounds) -> None:
        self.forced[row] = bounds
        self.dataChanged.emit(self.index(row), self.index(row))


def _misses(bounds: Bounds) -> str:
    if bounds.exact:
        return tr("%Ln misses", "", bounds.upper)
    return tr("{least} to {most} misses").format(least=bounds.lower, most=bounds.upper)
