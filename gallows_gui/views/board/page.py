"""The page that the app opens on: the board, its commands and the panel."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.modes.board import Command
from gallows_gui.views.announcer import announce
from gallows_gui.views.board.board import BoardView
from gallows_gui.views.buttons import ActionButton, Weight
from gallows_gui.views.layouts import column, row, stretched
from gallows_gui.views.notice_bar import OfferBar
from gallows_gui.views.text import SMALL, ElidedText, zoom
from gallows_gui.views.typing_filter import TypingFilter

if TYPE_CHECKING:
    from gallows_gui.views.scenes.panel import ScenesPanel


class BoardPage(QWidget):
    def __init__(self, model: BoardModel, typing: TypingFilter) -> None:
        super().__init__()
        self._live = model.live
        self.watched = False  # whether the panel behind the scenes is open
        self.offers = OfferBar()
        self._title = ElidedText(tone="muted")
        self._title.setObjectName("title")
        self._header_command = ActionButton("calendar", Weight.QUIET)
        commands = [self._header_command] + [
            ActionButton(name, Weight.QUIET) for name in ("undo", "give_up", "scenes")
        ]
        _, self._undo, _, self._scenes = commands
        home = ActionButton("home", sign="← {}")
        for widget in (home, self._title, *commands):
            widget.setProperty("scale", SMALL)
        self.board, self._typing = BoardView(model, typing), typing
        self.panel: ScenesPanel | None = None  # until it is first opened
        header = row(home, (self._title, 1), row(*commands, spacing=0), spacing=12)
        self._body = row((stretched(row(self.board)), 67), spacing=14)
        self.setLayout(column(self.offers, header, (self._body, 1), spacing=10))

        model.live.moved.connect(self.offers.hide)
        model.changed.connect(self._refresh_frame)
        model.changed.connect(self.board.refresh)

    def show_panel(self, watched: bool) -> None:
        self.watched = watched
        if self.in_panel:
            self.board.setFocus()
        panel = self.panel = self.panel or self._new_panel()
        self._refresh_frame()
        if watched:
            announce(self, panel.spoken())

    @property
    def in_panel(self) -> bool:
        return self.panel is not None and self.panel.isAncestorOf(
            self.window().focusWidget() or self
        )

    def _new_panel(self) -> "ScenesPanel":
        from gallows_gui.views.scenes.panel import ScenesPanel  # Late, to keep start-up short.

        panel = ScenesPanel(self._live, self._typing)
        self._body.addWidget(panel, 33)
        zoom(panel, self.fontInfo().pixelSize())
        self.board.keyboard.pointed.connect(panel.preview)
        return panel

    def _refresh_frame(self) -> None:
        board = self._live.board
        if self.panel:
            self.panel.setVisible(self.watched and Command.SCENES in board.allowed)
        self._undo.setVisible(Command.UNDO in board.allowed)
        self._scenes.setVisible(Command.SCENES in board.allowed)
        if board.header_command:
            self._header_command.bind(board.header_command)
        self._header_command.setVisible(board.header_command is not None)
        helped = [tr("with help")] if self._live.saved.assisted else []
        titles = (board.title + helped, board.title[:2] + helped, board.title[:1])
        self._title.show_text(*map("  ·  ".join, titles))
