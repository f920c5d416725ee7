"""Every word list, chosen by its picture."""

from functools import partial

from PySide6.QtCore import Signal

from gallows_gui.catalogue import listing
from gallows_gui.language import tr
from gallows_gui.views.buttons import Button, PictureButton, Weight
from gallows_gui.views.layouts import grid
from gallows_gui.views.pages.page import Page
from gallows_gui.views.pictures import emblem


class ListsPage(Page):
    chosen = Signal(object)  # a list's id, or None for one to browse for

    def __init__(self, list_ids: list[str]) -> None:
        super().__init__("lists_page", tr("Word lists"))
        browse = Button("browse", tr("Open a file…"), Weight.PRIMARY)
        browse.clicked.connect(partial(self._choose, None))
        cards = []
        for listed in map(listing, list_ids):
            cards.append(PictureButton("list_card", listed.name, "", emblem(listed.emblem)))
            cards[-1].clicked.connect(partial(self._choose, listed.id))
        self.lay_out([browse], (grid(cards, 4, least_rows=3), 1))

    def _choose(self, list_id: str | None) -> None:
        self.chosen.emit(list_id)
