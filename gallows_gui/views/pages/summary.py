"""How a round of practice went."""

from PySide6.QtCore import Signal

from gallows_gui.core.lesson import Lesson
from gallows_gui.language import tr
from gallows_gui.model.round_table import RoundTable
from gallows_gui.modes import practice
from gallows_gui.views.buttons import ActionButton, Button, Weight
from gallows_gui.views.controls import table
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.text import CLUE, FittedText


class SummaryPage(Page):
    missed_wanted = Signal()
    copy_wanted = Signal()
    save_wanted = Signal()

    def __init__(self, lesson: Lesson) -> None:
        super().__init__("summary_page", tr("Summary"))
        self.results = RoundTable(self)
        played = list(zip(lesson.words, lesson.attempts, strict=False))
        self.results.set_rows(sorted(played, key=lambda one: (one[1].found, -one[1].misses)))
        view = table(self.results, "results")
        view.setAccessibleName(tr("Results"))
        verdict = practice.verdict(lesson)
        self.setAccessibleDescription(verdict)
        copy, save = Button("copy_summary", tr("Copy")), Button("save_summary", tr("Save as CSV…"))
        missed = Button("practise_missed", tr("Practise the missed ones"), Weight.PRIMARY)
        can_repeat = lesson.complete and not all(one.found for one in lesson.attempts)
        again = ActionButton("new_round", Weight.PLAIN if can_repeat else Weight.PRIMARY)
        self.default_button = missed if can_repeat else again
        self.lay_out(
            [copy, save],
            FittedText("verdict", 1, CLUE, True, align=CENTRE, text=verdict),
            (view, 1),
            row(None, again, missed),
        )
        missed.setVisible(can_repeat)
        copy.clicked.connect(self.copy_wanted)
        save.clicked.connect(self.save_wanted)
        missed.clicked.connect(self.missed_wanted)
