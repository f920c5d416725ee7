"""Who is playing: a card for each player, and the page on which one is made or changed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gallows_gui.core.setup import LONGEST_NAME
from gallows_gui.language import isolated, tr
from gallows_gui.storage.players import FACES, Player, tidy_name
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.buttons import Button, PictureButton, StartButton, Weight
from gallows_gui.views.controls import Field
from gallows_gui.views.layouts import row
from gallows_gui.views.pages.page import Page
from gallows_gui.views.painting import CENTRE, Illustration
from gallows_gui.views.pictures import player_face
from gallows_gui.views.radio_group import part_switch
from gallows_gui.views.shelf import Shelf
from gallows_gui.views.text import SMALL, TITLE, FittedText

_GRIDS = (2, 2), (3, 2), (4, 3), (8, 4)  # columns and rows. Fewer players get larger cards.


class PlayersPage(Page):
    chosen = Signal(object)
    change_wanted = Signal(object)  # a player, or None for a new one
    return_wanted = Signal(object)
    goes_stale = True

    def __init__(self, everyone: list[Player], current: Player) -> None:
        super().__init__("players_page", tr("Who is playing?"))
        cards = {one: _card(one, "") for one in everyone if not one.removed}
        gone = {one: _card(one, tr("Bring back")) for one in everyone if one.removed}
        for player, card in (cards | gone).items():
            signal = self.return_wanted if player.removed else self.chosen
            card.clicked.connect(partial(signal.emit, player))
        grids = (one for one in _GRIDS if len(cards) <= one[0] * one[1])
        playing = Shelf(list(cards.values()), *next(grids, _GRIDS[-1]))
        shelves: dict[str, QWidget] = {tr("Players"): playing}
        if gone:
            shelves[tr("Removed")] = Shelf(list(gone.values()), 4)
        switch = part_switch(shelves, playing)
        switch.setProperty("scale", SMALL)
        change = Button(
            "change_player", tr("Change {name}…").format(name=isolated(current.shown_name))
        )
        change.clicked.connect(lambda: self.change_wanted.emit(current))
        add = Button("add_player", tr("New player…"), Weight.PRIMARY)
        add.clicked.connect(lambda: self.change_wanted.emit(None))
        self.first = cards.get(current, add)
        self.lay_out([change, add], row(switch, None), *((one, 1) for one in shelves.values()))
        switch.setVisible(bool(gone))
        self._names = [player.shown_name for player in cards]

    def spoken(self) -> str:
        return sentences(super().spoken(), *self._names)


class PlayerPage(Page):
    submitted = Signal(object)

    def __init__(self, player: Player, title: str, removable: bool) -> None:
        super().__init__("player_page", title)
        self._player = player
        self.setAccessibleDescription(tr("Type a name, and press Enter."))
        self._name = Field("player_name", tr("Name"), player.name)
        self._name.setMaxLength(LONGEST_NAME)
        self._name.setAlignment(CENTRE)
        self._name.setProperty("scale", TITLE)
        self._name.selectAll()
        self._picture = Illustration(
            "face", tr("Face"), lambda *how: player_face(self._player.face)(*how)
        )
        self._trouble = FittedText("trouble", bold=True, tone="miss", align=CENTRE)
        other, remove = (
            Button("other_face", tr("Another face")),
            Button("remove_player", tr("Remove")),
        )
        accept = StartButton("accept", tr("Done"))
        self.lay_out(
            [remove],
            (self._picture, 3),
            row(None, other, None),
            row(None, (self._name, 2), None),
            self._trouble,
            row(None, accept, None),
            None,
        )
        remove.setVisible(removable)
        self.first, self.default_button = self._name, accept
        other.clicked.connect(self._next_face)
        remove.clicked.connect(lambda: self.submitted.emit(player._replace(removed=True)))
        accept.clicked.connect(self._submit)
        self._name.textEdited.connect(self._trouble.clear)

    def show_trouble(self, trouble: str) -> None:
        self._trouble.setText(trouble)
        announce(self, trouble)

    def _next_face(self) -> None:
        self._player = self._player._replace(face=(self._player.face + 1) % FACES)
        self._picture.update()
        announce(self, tr("Face {number}").format(number=self._player.face + 1), afresh=True)

    def _submit(self) -> None:
        self.submitted.emit(self._player._replace(name=tidy_name(self._name.text())))


def _card(player: Player, note: str) -> PictureButton:
    return PictureButton(
        "player_card", isolated(player.shown_name), note, player_face(player.face), 1
    )
