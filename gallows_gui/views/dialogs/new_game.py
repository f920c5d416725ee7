"""New game: list, length, opponent and lives, with what the solver says of them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QPushButton, QSpinBox, QWidget

from gallows_gui.core.game import Opponent
from gallows_gui.core.setup import Difficulty, Setup, most_lives
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.language import tr
from gallows_gui.model import setup_text
from gallows_gui.model.dealing import Prover
from gallows_gui.model.names import (
    letter_count,
    list_name,
    opponent_manner,
    opponent_name,
    word_count,
)
from gallows_gui.model.open_list import OpenList
from gallows_gui.storage.game_store import GameStore
from gallows_gui.views.announcer import announce
from gallows_gui.views.controls import card, column, progress_bar, row
from gallows_gui.views.dialogs.form import accept_or_cancel, add_field, chooser, offer
from gallows_gui.views.dialogs.messages import resize_in_type
from gallows_gui.views.text import FittedText


class NewGameDialog(QDialog):
    list_wanted = Signal(object)  # a source, or None for one to browse for

    def __init__(self, setup: Setup, sources: list[str], store: GameStore, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New game"))
        self.open_list: OpenList | None = None
        self._sources, self._first_length = sources, setup.length
        self._prover = Prover(store, self)
        self._list, self._length = chooser("list"), chooser("length")
        self._opponent, self._difficulty = chooser("opponent"), chooser("difficulty")
        offer(
            self._opponent, ((name.value, opponent_name(name)) for name in Opponent), setup.opponent
        )
        offer(self._difficulty, setup_text.difficulties().items(), setup.difficulty)
        self._lives = QSpinBox(minimum=1, value=setup.custom_lives)
        self._lives.setObjectName("custom_lives")
        self._lives.setAccessibleName(tr("Number of lives"))
        browse = QPushButton(tr("Open…"), autoDefault=False)
        browse.setObjectName("browse")
        self._manner = FittedText(2, tone="muted")
        self._prospect, self._grounds = FittedText(2, bold=True), FittedText(2, tone="muted")
        self._prospect.setObjectName("prospect")
        self._progress = progress_bar()
        self._progress.hide()

        form = QFormLayout(verticalSpacing=8)
        add_field(form, tr("&Word list"), self._list, browse)
        add_field(form, tr("Len&gth"), self._length)
        add_field(form, tr("&Lives"), self._difficulty, self._lives)
        add_field(form, tr("&Opponent"), self._opponent)
        form.addRow("", self._manner)
        buttons, self._start = accept_or_cancel(self, tr("Start"))
        self._start.setEnabled(False)
        verdict = card(column(self._prospect, self._grounds, self._progress, spacing=2))
        self.setLayout(column(form, (verdict, 1), row(buttons), margin=14))
        resize_in_type(self, 37, 22)

        browse.clicked.connect(self._browse)
        self._list.currentIndexChanged.connect(self._list_chosen)
        for box in (self._length, self._difficulty, self._opponent):
            box.currentIndexChanged.connect(self._assess)
        self._lives.valueChanged.connect(self._assess)
        self._prover.worker.busy_changed.connect(self._progress.setVisible)
        self._prover.worker.progressed.connect(self._progress.setValue)
        self.finished.connect(self._prover.worker.cancel)

    def setup(self) -> Setup:
        return Setup(
            self.open_list.source if self.open_list else None,
            self._length.currentData(),
            Opponent(self._opponent.currentData()),
            Difficulty(self._difficulty.currentData()),
            self._lives.value(),
        )

    def show_loading(self, source: str) -> None:
        self._offer_lists(source)
        self._start.setEnabled(False)
        self._prover.worker.cancel()
        self._prospect.setText(tr("Reading {file}…").format(file=list_name(source)))
        self._grounds.clear()
        self._progress.show()

    def show_progress(self, percent: int) -> None:
        self._progress.setValue(percent)

    def show_list(self, open_list: OpenList) -> None:
        chosen = self._length.currentData() if self.open_list else self._first_length
        self.open_list = open_list
        self._offer_lists(open_list.source)
        lengths = [
            (length, f"{letter_count(length)}  ({word_count(len(words))})")
            for length, words in open_list.by_length.items()
        ]
        offer(self._length, [(None, tr("Random")), *lengths], chosen)
        self._lives.setMaximum(most_lives(open_list.alphabet))
        self._progress.hide()
        self._start.setEnabled(True)
        self._assess()

    def _offer_lists(self, chosen: str) -> None:
        self._sources = list(dict.fromkeys([*self._sources, chosen]))
        # By number, since a path that is not valid Unicode would not come back from Qt whole.
        offer(self._list, enumerate(map(list_name, self._sources)), self._sources.index(chosen))

    def _browse(self) -> None:
        self.list_wanted.emit(None)

    def _list_chosen(self, number: int) -> None:
        self.list_wanted.emit(self._sources[number])

    def _pools(self) -> list[tuple[str, ...]]:
        if not self.open_list:
            return []
        length = self._length.currentData()
        lengths = [length] if length else self.open_list.random_lengths()
        return [self.open_list.by_length[length] for length in lengths]

    def _assess(self) -> None:
        setup = self.setup()
        self._manner.setText(opponent_manner(setup.opponent))
        self._lives.setVisible(setup.difficulty is Difficulty.CUSTOM)
        if self._start.isEnabled():
            self._prospect.setText(tr("Working out the fair lives…"))
            self._grounds.clear()
            self._prover.request(self._pools(), self._show_proofs)

    def _show_proofs(self, proofs: list[Bounds]) -> None:
        alphabet = self.open_list.alphabet if self.open_list else ""
        lives = [self.setup().lives(alphabet, proof) for proof in proofs]
        self._prospect.setText(setup_text.outlook(proofs, lives))
        self._grounds.setText(setup_text.grounds(proofs, self._pools()))
        announce(self, self._prospect.text())
