"""The homework that has come back, as a table of pupils by words."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from gallows_gui.core.homework import HandIn
from gallows_gui.language import isolated, joined, tr
from gallows_gui.model.class_table import ClassTable, name_of
from gallows_gui.model.round_table import date_text
from gallows_gui.model.table import Index
from gallows_gui.modes.homework import hardest_words
from gallows_gui.modes.prompts import prompt_names
from gallows_gui.views.announcer import sentences
from gallows_gui.views.buttons import Button, Weight
from gallows_gui.views.controls import Chooser, set_options, table
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.text import LARGE, SMALL, FittedText
from gallows_gui.views.theme import colours

_Role = Qt.ItemDataRole


class _Shown(ClassTable):
    """With the names down the side, where they stay in view, and a colour for what went wrong."""

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical and role == _Role.DisplayRole:
            return name_of(self.rows[section])
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole:
            return self.brief_cell(index.row(), index.column())
        if role in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            return self.spoken_cell(index.row(), index.column())
        if role != _Role.BackgroundRole:
            return None
        attempt = self.attempt_at(index.row(), index.column())
        if not attempt or attempt.right_at_once:
            return None
        if attempt.right:
            return QColor(colours().accent_wash)
        return QColor(colours().hint_wash if attempt.found else colours().miss_wash)


class ResultsPage(Page):
    homework_chosen = Signal(str)  # its key
    files_wanted = Signal()
    save_wanted = Signal()
    print_wanted = Signal()
    practice_wanted = Signal()
    deletion_wanted = Signal()

    def __init__(self, by_homework: dict[str, list[HandIn]], key: str) -> None:
        super().__init__("results_page", tr("Homework"))
        add = Button("add_hand_ins", tr("Add files…"))
        add.clicked.connect(self.files_wanted)
        if key not in by_homework:
            text = tr(
                "To set homework, choose Practice and press Set as homework. "
                "When your pupils hand it in, drop their files on this window."
            )
            self.lay_out(
                [add], None, FittedText("invitation", 3, LARGE, align=CENTRE, text=text), None
            )
            self.first = add
            return
        hand_ins = by_homework[key]
        self.title = _title(hand_ins)
        chooser = Chooser("homework", tr("Homework"))
        set_options(chooser, ((one, _title(its)) for one, its in by_homework.items()), key)
        chooser.activated.connect(lambda: self.homework_chosen.emit(chooser.currentData()))
        self.results = _Shown(self, hand_ins)
        view = self.first = table(self.results, "results")
        view.setAccessibleName(tr("Results"))
        view.verticalHeader().show()
        view.verticalHeader().setHighlightSections(False)
        view.setProperty("scale", SMALL)
        view.setSelectionBehavior(view.SelectionBehavior.SelectItems)
        view.setCurrentIndex(self.results.index(1, 0))  # the first pupil
        hardest = [isolated(word.text) for word in hardest_words(hand_ins)]
        self.verdict = verdict = (
            tr("Hardest: {words}").format(words=joined(hardest))
            if hardest
            else tr("Everyone got every word right!")
        )
        self.setAccessibleDescription(sentences(self.title, verdict))
        save, printed = Button("save_results", tr("Save as CSV…")), Button("print", tr("Print…"))
        delete = Button("delete_results", tr("Delete…"), Weight.QUIET)
        practise = Button("practise_hardest", tr("Practise the hardest"), Weight.PRIMARY)
        practise.setEnabled(bool(hardest))
        self.lay_out(
            [add, save, printed],
            row((chooser, 1), delete),
            (view, 1),
            row((FittedText("verdict", 2, bold=True, text=verdict), 1), practise),
        )
        save.clicked.connect(self.save_wanted)
        printed.clicked.connect(self.print_wanted)
        delete.clicked.connect(self.deletion_wanted)
        practise.clicked.connect(self.practice_wanted)


def _title(hand_ins: Sequence[HandIn]) -> str:
    day = date_text(max(hand_in.finished_at for hand_in in hand_ins))
    count = tr("%Ln handed in", "", len(hand_ins))
    homework = hand_ins[0].homework
    return " · ".join([isolated(homework.name), prompt_names()[homework.lesson.prompt], count, day])
