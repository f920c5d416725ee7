"""What all pages share: a way back, a title and a body."""

from itertools import groupby

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractButton, QWidget

from gallows_gui.views.announcer import sentences
from gallows_gui.views.buttons import ActionButton
from gallows_gui.views.layouts import Box, Part, column, row
from gallows_gui.views.reading import mark_as_decoration, texts_in
from gallows_gui.views.text import SMALL, TITLE, FittedText


class Page(QWidget):
    """A page is built when it is opened, and rebuilt when the language changes."""

    closed = Signal()
    goes_stale = False  # whether a page over it, or the date, can change what it shows

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.allowed: set[str] = set()  # the board's commands that also work on this page
        self.first: QWidget = self  # What takes the focus. A focus proxy would trap Tab.
        self.default_button: QAbstractButton | None = None

    def lay_out(self, commands: list[QWidget], *body: Part, titled: bool = True) -> None:
        back = ActionButton("back", sign="← {}")
        for widget in (back, *commands):
            widget.setProperty("scale", SMALL)
        text = self.accessibleName() if titled else ""
        title = FittedText("page_title", 1, TITLE * SMALL, True, text=text)
        header = row(back, (title, 1), row(*commands, spacing=6), spacing=14)
        self.setLayout(column(header, *body, spacing=10))

    def spoken(self) -> str:
        texts = [self.accessibleName(), *texts_in(self)]
        return sentences(*(text for text, _ in groupby(texts)))

    def enter(self) -> None:
        """Enter was pressed, and no button has the focus."""
        if self.default_button:
            self.default_button.click()


def captioned(field: QWidget, *beside: Part) -> Box:
    caption = FittedText("", bold=True, text=field.accessibleName())
    mark_as_decoration(caption)
    return row((caption, 2), (row((field, 1), *beside), 13))
