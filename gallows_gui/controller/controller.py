"""Joins the window's actions to the model and the flows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from gallows_gui.catalogue import file_id, listing
from gallows_gui.controller import appearance
from gallows_gui.controller.actions import Actions
from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.controller.review_flow import ReviewFlow
from gallows_gui.language import isolated, tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Worker
from gallows_gui.model.names import list_name
from gallows_gui.modes import MODES
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.dialogs import reading
from gallows_gui.views.dialogs.messages import present
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.text import literal

_ENDING_MS = 1_200  # An Enter this soon after the last letter was meant for the word.


class Controller(QObject):
    def __init__(
        self, window: MainWindow, model: GameModel, store: GameStore, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._preferences = window, store, preferences
        self._model = model
        self.games = GameFlow(window, model, preferences)
        self._reviews = ReviewFlow(window, model, store)
        self._actions = Actions(window, preferences, self._choose)

        for name, handler in self._handlers().items():
            self._actions.commands[name].triggered.connect(partial(_call, handler))
        self._actions.menus["recent"].aboutToShow.connect(self._list_recent)
        window.typed.connect(model.guess)
        window.entered.connect(self._enter)
        window.dropped.connect(self.games.open_file)
        window.closing.connect(self._close)
        for signal in (model.changed, window.page_changed, window.review.selection_changed):
            signal.connect(self._enable)
        self._just_ended = QTimer(self, singleShot=True, interval=_ENDING_MS)
        model.moved.connect(self._note_ending)
        model.started.connect(self._show_board)
        appearance.application().styleHints().colorSchemeChanged.connect(self._apply_options)

        window.restoreGeometry(preferences.geometry)
        self._apply_options()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, model, games, reviews = self._window, self._model, self.games, self._reviews
        return {
            "new_game": games.ask,
            "play_again": games.play_again,
            "open_list": games.browse,
            "list_options": games.check_list,
            **{f"mode_{mode}": partial(games.play_mode, mode) for mode in MODES},
            "say_word": model.say_word,
            "hint": model.hint,
            "undo": model.undo,
            "give_up": model.give_up,
            "review": lambda: reviews.review(model.saved),
            "look_up": reviews.look_up,
            "copy_result": reviews.copy_result,
            "statistics": reviews.statistics,
            "quit": window.close,
            "scenes": self._toggle_scenes,
            "full_screen": lambda: window.setWindowState(
                window.windowState() ^ Qt.WindowState.WindowFullScreen
            ),
            "how_to_play": lambda: present(reading.how_to_play(self._actions.shortcuts(), window)),
            "about": lambda: present(reading.about(window)),
            "back": self._show_board,
            "retry": reviews.retry,
        }

    def _enable(self) -> None:
        model, reviewing = self._model, self._window.reviewing
        on_board = not reviewing and not self._window.waiting
        over = model.game.over and not self._window.waiting
        for name, enabled in {
            "list_options": not listing(model.pool.list_id).bundled and not self._window.waiting,
            "say_word": on_board and not over,
            "hint": on_board and not over,
            "undo": on_board and model.can_undo,
            "give_up": on_board and not over,
            "scenes": on_board,
            "play_again": over,
            "review": on_board and over,
            "look_up": over or reviewing,
            "copy_result": over or reviewing,
            "back": reviewing,
            "retry": reviewing and self._window.review.selected_row >= 0,
        }.items():
            self._actions.commands[name].setEnabled(enabled)

    def _enter(self) -> None:
        if self._window.reviewing:
            self._actions.commands["retry"].trigger()
        elif not self._model.game.over:
            self._actions.commands["say_word"].trigger()
        elif not self._just_ended.isActive():
            self._actions.commands["play_again"].trigger()

    def _note_ending(self) -> None:
        if self._model.game.over:
            self._just_ended.start()

    def _show_board(self) -> None:
        self._window.show_page(review=False)

    def _toggle_scenes(self) -> None:
        shown = self._actions.commands["scenes"].isChecked()
        self._window.show_panel(shown)
        self._model.watch(shown)

    def _list_recent(self) -> None:
        menu, paths = self._actions.menus["recent"], self._preferences.recent_lists
        menu.clear()
        names = [list_name(file_id(path)) for path in paths]
        for path, name in zip(paths, names, strict=True):
            folder = f"  ({isolated(Path(path).parent.name)})" if names.count(name) > 1 else ""
            action = menu.addAction(literal(name + folder))
            action.triggered.connect(partial(_call, partial(self.games.open_file, path)))
        if not paths:
            menu.addAction(tr("None yet")).setEnabled(False)

    def _choose(self, name: str, value: str, *_: object) -> None:
        self._preferences.set_option(name, value)
        if name == "language":
            appearance.apply_language(self._preferences)
        self._apply_options()

    def _apply_options(self) -> None:
        appearance.apply_theme(self._preferences)
        board, option = self._window.board, self._preferences.option
        board.picture.set_scene(option("picture"))
        board.picture.animated = option("animation") == "on"
        board.keyboard.set_layout(option("keyboard"))
        self._actions.retranslate()
        self._window.refresh()
        self._enable()

    def _close(self) -> None:
        for worker in self._window.findChildren(Worker):
            worker.cancel()
        self._preferences.geometry = self._window.saveGeometry()
        self._store.close()


def _call(handler: Callable[[], object], *_: object) -> None:
    """Drops the `checked` that an action's signal would pass on."""
    handler()
