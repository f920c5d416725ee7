"""Every word list, chosen by its picture."""

from collections import Counter
from typing import cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from gallows_gui.language import interface_language, isolated, tr
from gallows_gui.lists.catalogue import Listing, listing
from gallows_gui.views.buttons import ActionButton, Button, PictureButton, Weight
from gallows_gui.views.layouts import column, grid, holder, stretched
from gallows_gui.views.pages.page import Page
from gallows_gui.views.pictures import emblem
from gallows_gui.views.text import SMALL

_ABREAST, _ROWS_IN_VIEW = 6, 3


class ListsPage(Page):
    chosen = Signal(object)  # a list's id, or None for one to browse for
    edit_wanted = Signal(object)
    goes_stale = True

    def __init__(self, list_ids: list[str]) -> None:
        super().__init__("lists_page", tr("Themes and lists"))
        browse = Button("browse", tr("Open a file…"))
        browse.clicked.connect(lambda: self.chosen.emit(None))
        listings = sorted(map(listing, list_ids), key=_prominence)
        self._names = Counter(listed.name for listed in listings)
        self._rows = -(-len(listings) // _ABREAST)
        self._cards = holder(grid(list(map(self._card, listings)), _ABREAST, _ROWS_IN_VIEW))
        self._scroll = scroll = QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        self.first = self._cards.findChildren(PictureButton)[0]
        application = cast(QApplication, QApplication.instance())
        application.focusChanged.connect(self._keep_in_view)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self._cards)
        self._cards.setAutoFillBackground(False)
        scroll.viewport().setAutoFillBackground(False)
        self.lay_out([browse, ActionButton("new_list", Weight.PRIMARY)], (scroll, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cards.setMinimumHeight(self._rows * self.height() * 10 // (12 * _ROWS_IN_VIEW))

    def _keep_in_view(self, before: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._cards.isAncestorOf(focused):
            self._scroll.ensureWidgetVisible(focused)

    def _card(self, listed: Listing) -> QWidget:
        folder = isolated(listed.path.parent.name) if self._names[listed.name] > 1 else ""
        card = PictureButton("list_card", listed.name, folder, emblem(listed.emblem), 1)
        card.clicked.connect(lambda: self.chosen.emit(listed.id))
        if listed.bundled:
            return card
        edit = Button("edit_list", tr("Edit"), Weight.QUIET)
        edit.setAccessibleName(tr("Edit {list}").format(list=listed.name))
        edit.setProperty("scale", SMALL)
        edit.clicked.connect(lambda: self.edit_wanted.emit(listed.id))
        both = column((card, 1), edit, spacing=2)
        both.setAlignment(edit, Qt.AlignmentFlag.AlignHCenter)
        return stretched(both)


def _prominence(listed: Listing) -> int:
    if not listed.bundled:
        return 0
    if not listed.theme:
        return 2
    return 1 if listed.language == interface_language() else 3
