"""The review of one finished game: a row a guess, analysed in the background."""

from enum import IntEnum
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel

from gallows_gui.core.review import Judgement, analyse, outline
from gallows_gui.language import tr
from gallows_gui.model import review_text
from gallows_gui.model.jobs import Job, Worker
from gallows_gui.model.names import guess_name, hit_or_miss, number, spaced, spoken
from gallows_gui.model.prover import Prover
from gallows_gui.storage.saved_game import SavedGame


class Column(IntEnum):
    GUESS = 0
    REPLY = 1
    WORDS = 2
    VERDICT = 3
    DODGE = 4


class ReviewModel(QObject):
    analysed = Signal()  # one more move, or all of them

    def __init__(self, saved: SavedGame, prover: Prover, parent: QObject) -> None:
        super().__init__(parent)
        self.saved, self._prover = saved, prover
        self.moves: list[Judgement] = []
        # Qt's own model. One in Python would wait for the search at each of a view's many calls.
        self.table = QStandardItemModel(0, len(Column), self)
        self.worker = Worker(self)

    def open(self, saved: SavedGame) -> None:
        game = saved.game

        def work(job: Job) -> None:
            proof = self._prover.prove(game.deal.words, job)
            for row, move in analyse(game, proof, job.check):
                job.post(partial(self._set_move, row, move))

        self.saved, self.moves = saved, outline(game)
        self.table.setRowCount(0)
        self.table.setHorizontalHeaderLabels(
            [tr("Guess"), tr("Reply"), tr("Words"), tr("Verdict"), tr("What happened")]
        )
        for row, move in enumerate(self.moves):
            self.table.appendRow(self._items(row, move))
        self.worker.start(work, lambda _: self.analysed.emit())

    def verdict(self) -> str:
        if self.worker.busy:
            return tr("Looking for the best play…")
        return review_text.verdict(self.moves, self.saved)

    def _items(self, row: int, move: Judgement) -> list[QStandardItem]:
        alphabet = self.saved.pool.alphabet
        letter = guess_name(move.letter, self.saved.pool)
        texts = (
            f"{letter}  {'✓' if move.hit else '✕'}",
            spaced(move.move.reply, alphabet),
            f"{number(move.before)} → {number(move.after)}",
            "…",
            review_text.dodge(self.saved, row),
        )
        items = list(map(QStandardItem, texts))
        items[Column.GUESS].setAccessibleText(f"{letter}, {hit_or_miss(move.hit)}")
        items[Column.REPLY].setAccessibleText(spoken(move.move.reply, alphabet))
        return items

    def _set_move(self, row: int, move: Judgement) -> None:
        self.moves[row] = move
        judgement = review_text.judgement(move, self.saved.pool)
        self.table.setData(self.table.index(row, Column.VERDICT), judgement)
        self.analysed.emit()
