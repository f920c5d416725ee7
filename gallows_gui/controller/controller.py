"""Joins the window's actions to the model and the flows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from gallows_gui.controller import appearance
from gallows_gui.controller.actions import Actions
from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.editor_flow import EditorFlow
from gallows_gui.controller.home_flow import HomeFlow
from gallows_gui.controller.lesson_flow import LessonFlow
from gallows_gui.controller.list_flow import ListFlow
from gallows_gui.controller.review_flow import ReviewFlow
from gallows_gui.controller.setup_flow import SetupFlow
from gallows_gui.core import clock
from gallows_gui.core.list_ids import file_id
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import isolated, tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.jobs import Worker
from gallows_gui.model.prover import Prover
from gallows_gui.modes import MODES
from gallows_gui.modes.board import Command
from gallows_gui.modes.codes import looks_like_code
from gallows_gui.modes.lesson_mode import CLUE_SHOWN
from gallows_gui.modes.names import list_name
from gallows_gui.modes.steps import Asking
from gallows_gui.storage import locations
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.list_store import ListStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.motion import Motion
from gallows_gui.views.pages.about import AboutPage
from gallows_gui.views.pages.home import HomePage
from gallows_gui.views.pages.how_to_play import HowToPlayPage
from gallows_gui.views.text import literal

_ENDING_MS = 1_200  # An Enter this soon after the last letter was meant for the word.
_DATE_CHECK_MS = 20_000  # A timer set for midnight would be late after the computer slept.


class Controller(QObject):
    def __init__(
        self, window: MainWindow, prover: Prover, store: GameStore, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._preferences = window, store, preferences
        self._model, self._board = model, board = window.model, window.board_model
        self._own_lists = ListStore(locations.lists_folder())
        self._own_lists.reported.connect(window.notices.post)
        self._lists = ListFlow(window, preferences, self._own_lists)
        self.dealer = dealer = Dealer(window, self._lists, prover, store, preferences)
        self._editor = EditorFlow(window, dealer, self._own_lists)
        self._setups = SetupFlow(window, dealer, self._lists, self._editor, prover)
        self.home = HomeFlow(window, dealer, store, self._setups.choose_list)
        self._lessons = LessonFlow(window, dealer)
        self._reviews = ReviewFlow(window, dealer, prover, store)
        self._actions = Actions(window, preferences, self._choose)

        for name, handler in self._handlers().items():
            self._actions.commands[name].triggered.connect(partial(_call, handler))
        self._actions.menus["recent"].aboutToShow.connect(self._list_recent)
        self._lists.copy_wanted.connect(self._editor.begin)
        dealer.asked.connect(self._ask)
        dealer.short_list_dealt.connect(self._offer_practice)
        window.typed.connect(board.type)
        window.entered.connect(self._enter)
        window.numbered.connect(lambda number: board.keep(number - 1))
        window.escaped.connect(self._escape)
        window.dropped.connect(dealer.play_file)
        window.closing.connect(self._close)
        for signal in (board.changed, window.page_changed):
            signal.connect(self._enable)
        self._just_ended = QTimer(self, singleShot=True, interval=_ENDING_MS)
        model.moved.connect(self._note_ending)
        self._date = clock.now().date()
        date_check = QTimer(self, interval=_DATE_CHECK_MS)
        date_check.setObjectName("date_check")
        date_check.timeout.connect(self._check_date)
        date_check.start()
        appearance.application().styleHints().colorSchemeChanged.connect(self._apply_options)

        window.restoreGeometry(preferences.geometry)
        self._apply_options()

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, model, board = self._window, self._model, self._board
        dealer, reviews = self.dealer, self._reviews
        return {
            "home": self.home.home,
            "calendar": self.home.calendar,
            "puzzles": self.home.puzzles,
            "code": self.home.ask_code,
            "paste": self._paste,
            "try_again": dealer.try_again,
            "solution": reviews.solution,
            "new_game": self._setups.ask,
            "play_again": dealer.go_on,
            "new_round": self._setups.ask_round,
            "summary": lambda: self._lessons.summary(model.saved),
            "show_clue": partial(model.set_detail, CLUE_SHOWN, 1),
            "open_list": partial(self._lists.browse, window, dealer.play_file),
            "list_options": lambda: self._editor.edit(model.pool.list_id),
            "lists": self._setups.choose_list,
            "new_list": self._editor.new_list,
            **{f"mode_{mode.id}": partial(dealer.enter, mode) for mode in MODES.values()},
            "say_word": board.say_word,
            "erase": board.spelling.erase,
            "hint": board.hint,
            "undo": model.undo,
            "give_up": model.give_up,
            "review": lambda: reviews.review(model.saved),
            "look_up": reviews.look_up,
            "share": reviews.share,
            "statistics": reviews.statistics,
            "quit": window.close,
            "scenes": self._toggle_scenes,
            "full_screen": self._toggle_full_screen,
            "how_to_play": partial(window.open_page, HowToPlayPage, self._how_to_play),
            "about": partial(window.open_page, AboutPage, AboutPage),
            "back": window.go_back,
            "retry": reviews.retry,
        }

    def _enable(self) -> None:
        model, window, review = self._model, self._window, self._reviews.on_show
        on_board, allowed = window.on_board, model.board.allowed
        playing, over = on_board and not model.game.over, on_board and model.game.over
        for name, enabled in {
            "paste": on_board or isinstance(window.page, HomePage),
            "say_word": playing and Command.SAY_WORD in allowed,
            "hint": playing and Command.HINT in allowed,
            "show_clue": playing and Command.SHOW_CLUE in allowed,
            "scenes": on_board and Command.SCENES in allowed,
            "summary": on_board and Command.SUMMARY in allowed,
            "review": over and Command.REVIEW in allowed,
            "solution": over and Command.SOLUTION in allowed,
            "try_again": over,
            "give_up": playing,
            "erase": playing and self._board.spelling.active,
            "undo": on_board and model.can_undo,
            "look_up": over or bool(review),
            "share": over or bool(review and not review.model.solution),
            "list_options": not window.loading and listing(model.pool.list_id).editable,
            "play_again": not window.loading and model.game.over,
            "back": bool(window.page),
            "retry": bool(review and review.model.moves),
        }.items():
            self._actions.commands[name].setEnabled(enabled)
        self._actions.commands["play_again"].setIconText(model.board.next_text)

    def _ask(self, page: Asking, saved: SavedGame | None) -> None:
        match page:
            case Asking.NEW_ROUND:
                self._setups.ask_round()
            case Asking.SECRET_WORD:
                self._lessons.ask_secret(saved)
            case Asking.ROUND_SUMMARY if saved:
                self._lessons.summary(saved)

    def _offer_practice(self) -> None:
        self._window.board_page.offers.offer(
            tr("This is a short list. Go through each of its words once?"),
            tr("Practise"),
            partial(self._setups.ask_round, self._model.pool.list_id),
        )

    def _check_date(self) -> None:
        today = clock.now().date()
        if today != self._date and not self._window.loading:
            self._date = today
            self.dealer.note_date()
            self._window.renew_page()

    def _enter(self) -> None:
        if not self._model.game.over:
            self._actions.commands["say_word"].trigger()
        elif not self._just_ended.isActive():
            self._actions.commands[self._model.board.ending_commands[0]].trigger()

    def _paste(self) -> None:
        text = appearance.application().clipboard().text()
        if looks_like_code(text):
            self.home.play_code(text)
        else:
            self._editor.new_list()

    def _escape(self) -> None:
        if self._board.spelling.active:
            self._board.spelling.stop()
        elif self._window.isFullScreen():
            self._toggle_full_screen()
        else:
            self.home.home()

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
        self._model.watched = shown
        if shown:
            self._model.count_as_help()

    def _list_recent(self) -> None:
        menu, paths = self._actions.menus["recent"], self._preferences.recent_lists
        menu.clear()
        names = [list_name(file_id(path)) for path in paths]
        for path, name in zip(paths, names, strict=True):
            folder = f"  ({isolated(Path(path).parent.name)})" if names.count(name) > 1 else ""
            action = menu.addAction(literal(name + folder))
            action.triggered.connect(partial(_call, partial(self.dealer.play_file, path)))
        if not paths:
            menu.addAction(tr("None yet")).setEnabled(False)

    def _choose(self, name: str, value: str, *_: object) -> None:
        self._preferences.set_option(name, value)
        if name == "language":
            appearance.apply_language(self._preferences)
            self._actions.retranslate()
            self._board.forget_remark()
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
