"""The page that the app opens on: the board, its commands and the panel."""

from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.game_model import GameModel
from gallows_gui.modes.codes import code_of
from gallows_gui.views.announcer import announce
from gallows_gui.views.board.board import BoardView
from gallows_gui.views.buttons import ActionButton, Weight
from gallows_gui.views.layouts import column, row, stretched
from gallows_gui.views.scenes.panel import ScenesPanel
from gallows_gui.views.text import SMALL, ElidedText
from gallows_gui.views.typing_filter import TypingFilter


class BoardPage(QWidget):
    def __init__(self, model: GameModel, typing: TypingFilter) -> None:
        super().__init__()
        self._model = model
        self._title = ElidedText(tone="muted")
        self._title.setObjectName("title")
        self._own = ActionButton("calendar", Weight.QUIET)
        commands = [self._own] + [
            ActionButton(name, Weight.QUIET) for name in ("undo", "give_up", "scenes")
        ]
        self._scenes, self._panel_wanted = commands[-1], False
        home = ActionButton("home", sign="← {}")
        for widget in (home, self._title, *commands):
            widget.setProperty("scale", SMALL)
        self.board, self.panel = BoardView(model, typing), ScenesPanel(model, typing)
        self.panel.hide()
        header = row(home, (self._title, 1), row(*commands, spacing=0), spacing=12)
        body = row((stretched(row(self.board)), 67), (self.panel, 33), spacing=14)
        self.setLayout(column(header, (body, 1), spacing=10))

        self.board.keyboard.pointed.connect(self.panel.preview)
        model.changed.connect(self._refresh_frame)

    def refresh(self) -> None:
        self._refresh_frame()
        self.board.refresh()
        self.panel.refresh()

    def show_panel(self, shown: bool) -> None:
        if self.in_panel:
            self.board.setFocus()
        self._panel_wanted = shown
        self._refresh_frame()
        if shown:
            announce(self, self.panel.spoken())

    @property
    def in_panel(self) -> bool:
        return self.panel.isAncestorOf(self.window().focusWidget() or self)

    def _refresh_frame(self) -> None:
        model = self._model
        own = model.mode.command or "list_options" * listing(model.pool.list_id).editable
        self.panel.setVisible(self._panel_wanted and not model.mode.for_lessons)
        self._scenes.setVisible(not model.mode.for_lessons)
        self._own.bind(own)
        self._own.setVisible(bool(own))
        name, *rest = model.mode.title(model.saved)
        code, helped = code_of(model.saved), tr("with help") * model.assisted
        # A code that is cut short is no use, so where room is short other parts go first.
        titles = ([name, *rest, code, helped], [name, code, helped], [name, *rest, helped])
        self._title.show_text(*("  ·  ".join(filter(None, parts)) for parts in titles))
