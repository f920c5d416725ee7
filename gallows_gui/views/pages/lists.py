"""Every word list, chosen by its picture."""

from collections import Counter

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from gallows_gui.core.list_ids import own_key
from gallows_gui.language import interface_language, isolated, tr
from gallows_gui.lists.catalogue import Listing, listing
from gallows_gui.model.round_table import date_text
from gallows_gui.modes.names import word_count
from gallows_gui.storage.list_store import ListCard
from gallows_gui.views.buttons import ActionButton, Button, PictureButton, Weight
from gallows_gui.views.layouts import column, row, stretched
from gallows_gui.views.pages.page import Page
from gallows_gui.views.pictures import emblem
from gallows_gui.views.radio_group import part_switch
from gallows_gui.views.shelf import ABREAST, Shelf
from gallows_gui.views.text import SMALL


class ListsPage(Page):
    chosen = Signal(object)  # a list's id, or None for one to browse for
    edit_wanted = Signal(object)
    return_wanted = Signal(str)  # the key of a deleted list
    erasing_wanted = Signal(object)  # a deleted OwnList
    goes_stale = True

    def __init__(
        self,
        list_ids: list[str],
        facts: dict[str, tuple[int, float | None]],
        deleted: list[ListCard],
    ) -> None:
        super().__init__("lists_page", tr("Themes and lists"))
        browse = Button("browse", tr("Open a file…"))
        browse.clicked.connect(lambda: self.chosen.emit(None))
        listings = sorted(map(listing, list_ids), key=lambda one: (one.bundled, not one.theme))
        self._names = Counter(listed.name for listed in listings)
        self._facts = {list_id: _facts(*known) for list_id, known in facts.items()}
        near = [one for one in listings if one.language in (None, interface_language())]
        usual = Shelf(list(map(self._card, near)))
        shelves: dict[str, QWidget] = {
            tr("Lists"): usual,
            tr("Other languages"): Shelf([self._card(one) for one in listings if one not in near]),
        }
        if deleted:
            shelves[tr("Deleted")] = Shelf(list(map(self._deleted_card, deleted)), ABREAST // 2)
        self.first = usual.findChildren(PictureButton)[0]
        switch = part_switch(shelves, usual)
        switch.setProperty("scale", SMALL)
        self.lay_out(
            [browse, ActionButton("new_list", Weight.PRIMARY)],
            row(switch, None),
            *((shelf, 1) for shelf in shelves.values()),
        )

    def _card(self, listed: Listing) -> QWidget:
        note = self._facts.get(listed.id, "")
        if self._names[listed.name] > 1 and not own_key(listed.id):
            note = isolated(listed.path.parent.name)  # Only that tells two such files apart.
        card = PictureButton("list_card", listed.name, note, emblem(listed.emblem), 1)
        card.clicked.connect(lambda: self.chosen.emit(listed.id))
        if listed.bundled:
            return card
        edit = Button("edit_list", tr("Edit"), Weight.QUIET)
        edit.setAccessibleName(tr("Edit {list}").format(list=listed.name))
        edit.clicked.connect(lambda: self.edit_wanted.emit(listed.id))
        return _above(card, edit)

    def _deleted_card(self, deleted: ListCard) -> QWidget:
        own, name = deleted.own, isolated(deleted.own.name)
        facts = _facts(deleted.size, deleted.saved_at)
        card = PictureButton("deleted_card", name, facts, emblem("own"), 1)
        card.clicked.connect(lambda: self.return_wanted.emit(own.key))
        back = Button("bring_back", tr("Bring back"), Weight.QUIET)
        back.clicked.connect(card.clicked)
        erase = Button("erase_list", tr("Delete for good…"), Weight.QUIET)
        erase.clicked.connect(lambda: self.erasing_wanted.emit(own))
        for button in (back, erase):
            button.setAccessibleName(f"{button.text()} {name}")
        return _above(card, back, erase)


def _facts(size: int, date: float | None) -> str:
    when = tr("NOT saved") if date is None else date_text(date)
    return f"{word_count(size)} · {when}"


def _above(card: QWidget, *buttons: Button) -> QWidget:
    both = column((card, 1), *buttons, spacing=2)
    for button in buttons:
        button.setProperty("scale", SMALL)
        both.setAlignment(button, Qt.AlignmentFlag.AlignHCenter)
    return stretched(both)
