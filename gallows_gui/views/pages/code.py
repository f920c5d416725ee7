"""Typing or pasting a friend's code."""

from PySide6.QtCore import Signal

from gallows_gui.language import tr
from gallows_gui.views.announcer import announce
from gallows_gui.views.buttons import StartButton
from gallows_gui.views.controls import Field
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import emblem
from gallows_gui.views.text import TITLE, FittedText


class CodePage(Page):
    submitted = Signal(str)

    def __init__(self) -> None:
        super().__init__("code_page", tr("Play a code"))
        invitation = tr(
            "Type a friend’s code, or paste their whole message, to play the same game."
        )
        self._code = Field("code", tr("Code"))
        self._code.setAlignment(CENTRE)
        self._code.setProperty("scale", TITLE)
        self._trouble = FittedText("trouble", 2, bold=True, tone="miss", align=CENTRE)
        start = StartButton("accept", tr("Start"))
        self.lay_out(
            [],
            (Illustration("ticket", tr("Code"), emblem("code")), 2),
            FittedText("invitation", 2, align=CENTRE, text=invitation),
            row(None, (self._code, 2), None),
            self._trouble,
            row(None, start, None),
            None,
        )
        self.first, self.default_button = self._code, start
        start.clicked.connect(lambda: self.submitted.emit(self._code.text()))
        self._code.textEdited.connect(self._trouble.clear)

    def show_trouble(self, text: str, trouble: str) -> None:
        self._code.setText(text)
        self._trouble.setText(trouble)
        announce(self, trouble)
