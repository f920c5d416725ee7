"""New game: list, length, opponent and lives, with what the solver says of them."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QPushButton, QSpinBox, QWidget

from gallows_gui.core.lives import Level, most_lives
from gallows_gui.core.opponents import OPPONENTS
from gallows_gui.core.setup import Setup
from gallows_gui.language import tr
from gallows_gui.model import setup_text
from gallows_gui.model.names import (
    letter_count,
    list_name,
    opponent_manner,
    opponent_name,
    word_count,
)
from gallows_gui.open_list import OpenList
from gallows_gui.views.announcer import announce
from gallows_gui.views.controls import card, column, progress_bar, row
from gallows_gui.views.dialogs.form import accept_or_cancel, add_field, chooser, set_options
from gallows_gui.views.dialogs.messages import resize_in_type
from gallows_gui.views.text import FittedText


class NewGameDialog(QDialog):
    list_wanted = Signal(object)  # a list's id, or None for one to browse for
    changed = Signal()

    def __init__(self, setup: Setup, list_ids: list[str], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New game"))
        self.open_list: OpenList | None = None
        self._list_ids, self._first_length = list_ids, setup.length
        self._mode = setup.mode
        self._list, self._length = chooser("list"), chooser("length")
        self._opponent, self._level = chooser("opponent"), chooser("level")
        set_options(
            self._opponent, ((name, opponent_name(name)) for name in OPPONENTS), setup.opponent
        )
        set_options(self._level, setup_text.level_names().items(), setup.level)
        self._lives = QSpinBox(minimum=1, value=setup.custom_lives)
        self._lives.setObjectName("custom_lives")
        self._lives.setAccessibleName(tr("Number of lives"))
        browse = QPushButton(tr("Open…"), autoDefault=False)
        browse.setObjectName("browse")
        self._manner = FittedText(2, tone="muted")
        self._prospect = FittedText(4)
        self._prospect.setObjectName("prospect")
        self._progress = progress_bar()
        self._progress.hide()

        form = QFormLayout(verticalSpacing=8)
        add_field(form, tr("&Word list"), self._list, browse)
        add_field(form, tr("Len&gth"), self._length)
        add_field(form, tr("&Lives"), self._level, self._lives)
        add_field(form, tr("&Opponent"), self._opponent)
        form.addRow("", self._manner)
        buttons, self._start = accept_or_cancel(self, tr("Start"))
        self._start.setEnabled(False)
        verdict = card(column(self._prospect, self._progress, spacing=2))
        self.setLayout(column(form, (verdict, 1), row(buttons), margin=14))
        resize_in_type(self, 37, 22)

        browse.clicked.connect(self._browse)
        self._list.currentIndexChanged.connect(self._list_chosen)
        for box in (self._length, self._level, self._opponent):
            box.currentIndexChanged.connect(self._assess)
        self._lives.valueChanged.connect(self._assess)

    def setup(self) -> Setup:
        return Setup(
            self._mode,
            self.open_list.id if self.open_list else None,
            self._length.currentData(),
            self._opponent.currentData(),
            Level(self._level.currentData()),
            self._lives.value(),
        )

    def show_loading(self, list_id: str) -> None:
        self._fill_lists(list_id)
        self._start.setEnabled(False)
        self._prospect.setText(tr("Reading {file}…").format(file=list_name(list_id)))
        self._progress.show()

    def show_busy(self, busy: bool) -> None:
        self._progress.setVisible(busy)

    def show_progress(self, percent: int) -> None:
        self._progress.setValue(percent)

    def show_forecast(self, verdict: str) -> None:
        self._prospect.setText(verdict)
        announce(self, verdict)

    def show_list(self, open_list: OpenList) -> None:
        chosen = self._length.currentData() if self.open_list else self._first_length
        self.open_list = open_list
        self._fill_lists(open_list.id)
        lengths = [
            (length, f"{letter_count(length)}  ({word_count(len(words))})")
            for length, words in open_list.by_length.items()
        ]
        set_options(self._length, [(None, tr("Random")), *lengths], chosen)
        self._lives.setMaximum(most_lives(open_list.alphabet))
        self._progress.hide()
        self._start.setEnabled(True)
        self._assess()

    def _fill_lists(self, chosen: str) -> None:
        self._list_ids = list(dict.fromkeys([*self._list_ids, chosen]))
        # By number, since a path that is not valid Unicode would not come back from Qt whole.
        set_options(
            self._list, enumerate(map(list_name, self._list_ids)), self._list_ids.index(chosen)
        )

    def _browse(self) -> None:
        self.list_wanted.emit(None)

    def _list_chosen(self, number: int) -> None:
        self.list_wanted.emit(self._list_ids[number])

    def _assess(self) -> None:
        setup = self.setup()
        self._manner.setText(opponent_manner(setup.opponent))
        self._lives.setVisible(setup.level is Level.CUSTOM)
        if self._start.isEnabled():
            self.changed.emit()
