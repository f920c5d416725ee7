"""The page that the app opens on: the board, its commands and the panel."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.game_model import Event
from gallows_gui.modes.board import Command
from gallows_gui.modes.codes import code_of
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
        self._code = ""
        self.offers = OfferBar()
        self._title = ElidedText(tone="muted")
        self._title.setObjectName("title")
        self._header_command = ActionButton("calendar", Weight.QUIET)
        commands = [self._header_command] + [
            ActionButton(name, Weight.QUIET) for name in ("undo", "give_up", "scenes")
        ]
        self._scenes = commands[-1]
        home = ActionButton("home", sign="← {}")
        for widget in (home, self._title, *commands):
            widget.setProperty("scale", SMALL)
        self.board, self._typing = BoardView(model, typing), typing
        self.panel: ScenesPanel | None = None  # until it is first opened
        header = row(home, (self._title, 1), row(*commands, spacing=0), spacing=12)
        self._body = row((stretched(row(self.board)), 67), spacing=14)
        self.setLayout(column(self.offers, header, (self._body, 1), spacing=10))

        model.live.moved.connect(self.offers.hide)
        model.live.moved.connect(self._note_code)
        model.changed.connect(self._refresh_frame)
        model.changed.connect(self.board.refresh)

    def refresh_panel(self) -> None:
        """Shows or hides the panel, to match the model's `watched`."""
        if self.in_panel:
            self.board.setFocus()
        panel = self.panel = self.panel or self._new_panel()
        self._refresh_frame()
        if self._live.watched:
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

    def _note_code(self) -> None:
        if self._live.last_event is not Event.REPLIED:  # A reply leaves the deal as it is.
            self._code = code_of(self._live.saved)

    def _refresh_frame(self) -> None:
        board, code = self._live.board, self._code
        if self.panel:
            self.panel.setVisible(self._live.watched and Command.SCENES in board.allowed)
        self._scenes.setVisible(Command.SCENES in board.allowed)
        if board.header_command:
            self._header_command.bind(board.header_command)
        self._header_command.setVisible(board.header_command is not None)
        name, *rest = board.title
        helped = tr("with help") if self._live.saved.assisted else ""
        # A code that is cut short is no use, so where room is short other parts go first.
        titles = ([name, *rest, code, helped], [name, code, helped], [name, *rest, helped])
        self._title.show_text(*("  ·  ".join(filter(None, parts)) for parts in titles))
