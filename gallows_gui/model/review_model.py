"""The review of one finished game: a row a guess, analysed in the background."""

from enum import IntEnum
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from gallows_gui.core.review import Move, analyse, outline
from gallows_gui.language import tr
from gallows_gui.model import review_text
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.names import hit_or_miss, number, spaced, spoken
from gallows_gui.model.table import Index, TextTable
from gallows_gui.storage.saved_game import SavedGame
from gallows_gui.wordlists import capital


class Column(IntEnum):
    GUESS = 0
    REPLY = 1
    WORDS = 2
    VERDICT = 3
    DODGE = 4


class ReviewModel(TextTable[Move]):
    analysed = Signal()  # one more move, or all of them

    def __init__(self, saved: SavedGame, parent: QObject) -> None:
        super().__init__(parent)
        self.saved = saved
        self.worker = Worker(self)

    def open(self, saved: SavedGame) -> None:
        game = saved.game

        def work(job: Job) -> None:
            for row, move in analyse(game, job.check):
                job.post(partial(self._set_move, row, move))

        self.saved = saved
        self.worker.start(work, lambda _: self.analysed.emit())
        self.set_rows(outline(game))

    def verdict(self) -> str:
        if self.worker.busy:
            return tr("Looking for the best play…")
        return review_text.verdict(self.rows, self.saved)

    def headings(self) -> list[str]:
        return [tr("Guess"), tr("Reply"), tr("Words"), tr("Verdict"), tr("What happened")]

    def cell(self, row: Move, column: int) -> str:
        alphabet = self.saved.pool.alphabet
        match column:
            case Column.GUESS:
                return f"{capital(row.letter, alphabet)}  {'✓' if row.hit else '✕'}"
            case Column.REPLY:
                return spaced(row.reply, alphabet)
            case Column.WORDS:
                return f"{number(row.before)} → {number(row.after)}"
            case Column.VERDICT:
                return review_text.judgement(row, alphabet)
        return review_text.dodge(row, self.saved)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            move, alphabet = self.rows[index.row()], self.saved.pool.alphabet
            if index.column() == Column.GUESS:
                return f"{capital(move.letter, alphabet)}, {hit_or_miss(move.hit)}"
            if index.column() == Column.REPLY:
                return spoken(move.reply, alphabet)
        return super().data(index, role)

    def _set_move(self, row: int, move: Move) -> None:
        self.rows[row] = move
        self.dataChanged.emit(self.index(row, 0), self.index(row, max(Column)))
        self.analysed.emit()
