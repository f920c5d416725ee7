"""Typing a secret word."""

from dataclasses import replace

from PySide6.QtCore import Signal

from gallows_gui.core.lesson import Lesson
from gallows_gui.language import tr
from gallows_gui.views.announcer import announce
from gallows_gui.views.buttons import StartButton
from gallows_gui.views.controls import Field, tick_box
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.lesson_options import Teams
from gallows_gui.views.pages.page import Page, captioned
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import emblem
from gallows_gui.views.secret_field import SecretField
from gallows_gui.views.text import TITLE, FittedText


class SecretPage(Page):
    submitted = Signal()

    def __init__(self, so_far: Lesson) -> None:
        super().__init__("secret_page", tr("Secret word"))
        self._so_far = so_far
        self.word, self.clue = SecretField("secret", tr("Word")), Field("secret_clue", tr("Clue"))
        self.word.setPlaceholderText(tr("A word or phrase. Nobody sees it."))
        self.word.setProperty("scale", TITLE)
        self.clue.setPlaceholderText(tr("If you like"))
        self._teams = Teams(so_far.teams)
        score = "–".join(map(str, so_far.points))
        self._keep = tick_box("keep_score", tr("Keep the score: {score}").format(score=score), True)
        self._keep.setHidden(not so_far.teams)
        self._trouble = FittedText("trouble", bold=True, tone="miss", align=CENTRE)
        start = StartButton("accept", tr("Start"))
        self.lay_out(
            [],
            (Illustration("lock", tr("Secret word"), emblem("secret")), 1),
            captioned(self.word),
            captioned(self.clue),
            self._teams,
            self._trouble,
            row(self._keep, None, start),
        )
        self.first, self.default_button = self.word, start
        start.clicked.connect(self.submitted)
        self.word.textChanged.connect(self._note_edit)

    @property
    def lesson(self) -> Lesson:
        teams = self._teams.names
        goes_on = teams and self._so_far.teams and self._keep.isChecked()
        return replace(self._so_far, teams=teams) if goes_on else Lesson(teams=teams)

    def show_trouble(self, trouble: str) -> None:
        self._trouble.setText(trouble)
        announce(self, trouble)

    def _note_edit(self, dots: str) -> None:
        self._trouble.clear()
        if not dots:  # Undo, for one, takes the whole word away.
            announce(self, tr("The word is empty now."))
