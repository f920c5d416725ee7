"""Joins the window's actions to the model and the flows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from gallows_gui.controller import appearance
from gallows_gui.controller.actions import Actions
from gallows_gui.controller.editor_flow import EditorFlow
from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.controller.home_flow import HomeFlow
from gallows_gui.controller.lesson_flow import LessonFlow
from gallows_gui.controller.list_flow import ListFlow
from gallows_gui.controller.mode_flow import ModeFlow
from gallows_gui.controller.review_flow import ReviewFlow
from gallows_gui.controller.setup_flow import SetupFlow
from gallows_gui.core.list_ids import file_id
from gallows_gui.language import isolated, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.jobs import Worker
from gallows_gui.modes import MODES
from gallows_gui.modes.codes import looks_like_code
from gallows_gui.modes.lesson_mode import clue_is_hidden
from gallows_gui.modes.names import list_name
from gallows_gui.storage import locations
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.motion import Motion
from gallows_gui.views.pages.about import AboutPage
from gallows_gui.views.pages.home import HomePage
from gallows_gui.views.pages.how_to_play import HowToPlayPage
from gallows_gui.views.pages.summary import SummaryPage
from gallows_gui.views.text import literal

_ENDING_MS = 1_200  # An Enter this soon after the last letter was meant for the word.
_PAGES = (
    "home",
    "calendar",
    "puzzles",
    "code",
    "lists",
    "new_list",
    "statistics",
    "how_to_play",
    "about",
)


class Controller(QObject):
    def __init__(
        self, window: MainWindow, model: GameModel, store: GameStore, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._preferences = window, store, preferences
        self._model = model
        self._own_lists = ListStore(locations.lists_folder())
        self._own_lists.reported.connect(window.notices.post)
        lists = ListFlow(window, preferences, self._own_lists)
        self.games = GameFlow(window, model, store, preferences, lists)
        self._editor = EditorFlow(window, self.games, self._own_lists)
        self.modes = ModeFlow(model, self.games, store, preferences)
        self.home = HomeFlow(window, self.games, self.modes, store)
        self._setups = SetupFlow(window, self.games, self._editor, model.prover, preferences)
        self._lessons = LessonFlow(window, model, store)
        self._reviews = ReviewFlow(window, model, store)
        self._actions = Actions(window, preferences, self._choose)

        for name, handler in self._handlers().items():
            self._actions.commands[name].triggered.connect(partial(_call, handler))
        self._actions.menus["recent"].aboutToShow.connect(self._list_recent)
        window.typed.connect(model.guess)
        window.entered.connect(self._enter)
        window.numbered.connect(lambda number: model.keep(number - 1))
        self.modes.command_wanted.connect(lambda name: self._actions.commands[name].trigger())
        window.offers.button.clicked.connect(lambda: self._setups.ask_round(model.pool.list_id))
        window.escaped.connect(self._escape)
        window.dropped.connect(self.games.open_file)
        window.closing.connect(self._close)
        for signal in (model.changed, window.page_changed):
            signal.connect(self._enable)
        self._just_ended = QTimer(self, singleShot=True, interval=_ENDING_MS)
        model.moved.connect(self._note_ending)
        model.started.connect(window.show_board)
        appearance.application().styleHints().colorSchemeChanged.connect(self._apply_options)

        window.restoreGeometry(preferences.geometry)
        self._apply_options()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, model, games, reviews = self._window, self._model, self.games, self._reviews
        return {
            "home": self.home.home,
            "calendar": self.home.calendar,
            "puzzles": self.home.puzzles,
            "code": self.home.ask_code,
            "paste": self._paste,
            "try_again": model.try_again,
            "solution": reviews.solution,
            "new_game": self._setups.ask,
            "play_again": self._go_on,
            "new_round": self._setups.ask_round,
            "summary": self._lessons.summary,
            "secret_word": self._lessons.ask_secret,
            "show_clue": model.show_clue,
            "open_list": games.browse,
            "list_options": lambda: self._editor.edit(model.pool.list_id),
            "lists": self._setups.choose_list,
            "new_list": self._editor.new_list,
            **{f"mode_{mode.id}": partial(self.modes.play, mode) for mode in MODES.values()},
            "say_word": model.say_word,
            "erase": model.erase,
            "hint": model.hint,
            "undo": model.undo,
            "give_up": model.give_up,
            "review": lambda: reviews.review(model.saved),
            "look_up": reviews.look_up,
            "share": reviews.share,
            "statistics": reviews.statistics,
            "quit": window.close,
            "scenes": self._toggle_scenes,
            "full_screen": self._toggle_full_screen,
            "how_to_play": partial(window.open_page, self._how_to_play),
            "about": partial(window.open_page, AboutPage),
            "back": window.go_back,
            "retry": reviews.retry,
        }

    def _enable(self) -> None:
        model, window, review = self._model, self._window, self._reviews.on_show
        on_board = not window.page and not window.waiting
        playing, over = on_board and not model.game.over, on_board and model.game.over
        for name, enabled in {
            **dict.fromkeys(_PAGES, not window.waiting),
            "paste": on_board or isinstance(window.page, HomePage),
            "say_word": playing and not model.question,
            "try_again": over,
            "solution": over and model.mode.shows_words,
            "hint": playing and model.mode.has_hints,
            "give_up": playing,
            "show_clue": on_board and clue_is_hidden(model.saved),
            "look_up": over or bool(review),
            "share": over or bool(review and not review.model.solution),
            "list_options": listing(model.pool.list_id).editable and not window.waiting,
            "erase": playing and model.spelt is not None,
            "undo": on_board and model.can_undo,
            "scenes": on_board and not model.mode.for_lessons,
            "play_again": model.game.over and not window.waiting,
            "review": over and not model.game.deal.opponent.is_player,
            "back": bool(window.page),
            "retry": bool(review and review.model.moves),
        }.items():
            self._actions.commands[name].setEnabled(enabled)
        self._actions.commands["play_again"].setIconText(model.mode.next_text(model.saved))

    def _enter(self) -> None:
        if not self._model.game.over:
            self._actions.commands["say_word"].trigger()
        elif not self._just_ended.isActive():
            self._actions.commands[self._model.mode.endings(self._model.saved)[0]].trigger()

    def _go_on(self) -> None:
        self.modes.go_on(skipping="summary" if isinstance(self._window.page, SummaryPage) else "")

    def _paste(self) -> None:
        text = appearance.application().clipboard().text()
        if looks_like_code(text):
            self.home.play_code(text)
        else:
            self.modes.play_code(text, lambda _: self._editor.new_list())

    def _escape(self) -> None:
        if self._model.spelt is not None:
            self._model.stop_spelling()
        else:
            self._actions.commands[
                "full_screen" if self._window.isFullScreen() else "home"
            ].trigger()

    def _how_to_play(self) -> HowToPlayPage:
        return HowToPlayPage(self._actions.shortcuts())

    def _note_ending(self) -> None:
        if self._model.game.over:
            self._just_ended.start()

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self._window.isFullScreen():
            self._window.toast.flash(tr("Esc leaves full screen"))

    def _toggle_scenes(self) -> None:
        shown = self._actions.commands["scenes"].isChecked()
        self._window.board_page.show_panel(shown)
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
            self._actions.retranslate()
            self._window.reword()
        self._apply_options()

    def _apply_options(self) -> None:
        appearance.apply_theme(self._preferences)
        board, option = self._window.board, self._preferences.option
        board.picture.set_scene(option("picture"))
        Motion.enabled = option("animation") == "on"
        board.keyboard.set_layout(option("keyboard"))
        self._actions.retranslate()
        self._window.refresh()
        self._enable()

    def _close(self) -> None:
        for worker in self._window.findChildren(Worker):
            worker.cancel()
        self._preferences.geometry = self._window.saveGeometry()
        self._store.close()
        self._own_lists.close()


def _call(handler: Callable[[], object], *_: object) -> None:
    """Drops the `checked` that an action's signal would pass on."""
    handler()
