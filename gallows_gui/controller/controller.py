"""Joins the window's actions to the model and the flows."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from gallows_gui.controller import appearance
from gallows_gui.controller.actions import Actions
from gallows_gui.controller.dealer import Dealer
from gallows_gui.controller.list_flow import ListFlow
from gallows_gui.controller.prompt_flow import PromptFlow
from gallows_gui.core import clock
from gallows_gui.core.list_ids import file_id, is_parcel
from gallows_gui.language import tr
from gallows_gui.lists.catalogue import listing
from gallows_gui.model.jobs import Worker
from gallows_gui.model.par_finder import ParFinder
from gallows_gui.model.prover import Prover
from gallows_gui.modes import MODES
from gallows_gui.modes.board import Command
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.players import Player
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.announcer import announce
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.motion import Motion

if TYPE_CHECKING:
    from gallows_gui.controller.pages import Pages

_PAGES_MS = 1_000  # The pages are imported this long after start-up, ready for first use.
_ENDING_MS = 1_200  # An Enter this soon after the last letter was meant for the word.
_DATE_CHECK_MS = 20_000  # A timer set for midnight would be late after the computer slept.


class Controller(QObject):
    def __init__(
        self,
        window: MainWindow,
        prover: Prover,
        store: GameStore,
        preferences: Preferences,
        player: Player,
    ) -> None:
        super().__init__(window)
        self._window, self._store, self._preferences = window, store, preferences
        self._model, self._board_model = model, board_model = window.model, window.board_model
        self._lists = ListFlow(window, preferences)
        self.dealer = dealer = Dealer(window, self._lists, prover, store, preferences)
        self._prover, self._pars = prover, ParFinder(model, prover, store)
        self._first_player = player
        self._warned_of_help = ""  # the id of the game in which the panel was asked for
        model.started.connect(self._close_scenes)
        self._actions = Actions(window, preferences, self._choose)

        handlers = self._handlers()
        for name, action in self._actions.commands.items():
            handler = handlers.get(name, partial(self._use_pages, name))
            action.triggered.connect(partial(_call, handler))
        dealer.asked.connect(lambda page, saved: self.pages.ask(page, saved))
        self._lists.copy_wanted.connect(lambda own: self.pages.editor.begin(own))
        dealer.short_list_dealt.connect(self._offer_practice)
        window.typed.connect(board_model.type)
        window.entered.connect(self._enter)
        window.numbered.connect(lambda number: board_model.keep(number - 1))
        window.escaped.connect(self._escape)
        window.dropped.connect(self._open_file)
        window.may_close = self._may_close
        window.closing.connect(self._close)
        for signal in (board_model.changed, window.page_changed):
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
        QTimer.singleShot(_PAGES_MS, self, lambda: self.pages)

    @cached_property
    def pages(self) -> "Pages":
        from gallows_gui.controller.pages import Pages  # Late, to keep start-up short.
        from gallows_gui.controller.player_flow import PlayerFlow

        return Pages(
            self._window,
            self._actions,
            self.dealer,
            self._lists,
            self._prover,
            self._store,
            self._pars,
            PlayerFlow(
                self._window, self.dealer, self._preferences, self._pars, self._first_player
            ),
        )

    def _handlers(self) -> dict[str, Callable[[], object]]:
        window, model, dealer = self._window, self._model, self.dealer
        return {
            **{f"mode_{mode.id}": partial(dealer.enter, mode) for mode in MODES.values()},
            "play_again": self._play_again,
            "try_again": dealer.try_again,
            "say_word": self._board_model.say_word,
            "erase": self._board_model.spelling.erase,
            "hint": self._board_model.hint,
            "show_clue": PromptFlow(window).ask,
            "undo": model.undo,
            "give_up": model.give_up,
            "scenes": self._toggle_scenes,
            "full_screen": self._toggle_full_screen,
            "read_out": window.read_out,
            "back": window.go_back,
            "quit": window.close,
        }

    def _use_pages(self, command: str) -> None:
        self.pages.handlers[command]()

    def _enable(self) -> None:
        model, window = self._model, self._window
        on_board, allowed = window.on_board, model.board.allowed
        playing, over = on_board and not model.game.over, on_board and model.game.over
        for name, enabled in {
            "paste": on_board,
            "say_word": playing and Command.SAY_WORD in allowed,
            "hint": playing and Command.HINT in allowed,
            "show_clue": playing and Command.SHOW_CLUE in allowed,
            "scenes": on_board and Command.SCENES in allowed,
            "summary": on_board and Command.SUMMARY in allowed,
            "review": over and Command.REVIEW in allowed,
            "solution": over and Command.SOLUTION in allowed,
            "try_again": over,
            "look_up": over,
            "share": over or (playing and bool(self._board_model.code)),
            "give_up": playing,
            "erase": playing and self._board_model.spelling.active,
            "undo": on_board and model.can_undo,
            "list_options": not window.loading and listing(model.pool.list_id).editable,
            "play_again": on_board or (not window.loading and model.game.over),
            "back": bool(window.page),
            "retry": False,
        }.items():
            on_page = window.page is not None and name in window.page.allowed
            self._actions.commands[name].setEnabled(enabled or on_page)
        self._actions.name_button("play_again", model.board.next_text)
        self._actions.name_button("show_clue", model.board.clue_button)

    def _open_file(self, path: str) -> None:
        if is_parcel(path):
            self.pages.parcels.open(path)
        else:
            self.dealer.play_list(file_id(path))

    def _play_again(self) -> None:
        if self._model.game.over or self._window.page:
            self.dealer.go_on()
        else:
            self._window.toast.flash(tr("Finish this game first, or give up."))

    def _offer_practice(self) -> None:
        self._window.board_page.offers.offer(
            tr("This is a short list. Go through each of its words once?"),
            tr("Practise"),
            partial(self.pages.setups.ask_round, self._model.pool.list_id),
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

    def _escape(self) -> None:
        if self._board_model.spelling.active:
            self._board_model.spelling.stop()
        elif self._window.isFullScreen():
            self._toggle_full_screen()
        else:
            self.pages.home.home()

    def _note_ending(self) -> None:
        if self._model.game.over:
            self._just_ended.start()

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
        if self._window.isFullScreen():
            self._window.toast.flash(tr("Esc leaves full screen"))

    def _toggle_scenes(self) -> None:
        """Where it would be the game's first help, the first press only says so."""
        page, saved = self._window.board_page, self._model.saved
        if page.watched or not self._would_be_help or self._warned_of_help == saved.id:
            self._show_scenes(not page.watched)
            return
        self._warned_of_help = saved.id
        self._actions.commands["scenes"].setChecked(False)
        if saved.par is None:
            warning = tr("Looking behind the scenes counts as help.")
        else:
            warning = tr("Looking behind the scenes counts as help, and help earns no stars.")
        page.offers.offer(warning, tr("Look anyway"), partial(self._show_scenes, True))
        announce(page.offers, tr("Press the same keys again to look."))

    @property
    def _would_be_help(self) -> bool:
        return not self._model.game.over and not self._model.saved.assisted

    def _show_scenes(self, shown: bool) -> None:
        self._actions.commands["scenes"].setChecked(shown)
        self._window.board_page.show_panel(shown)
        if shown:
            self._window.board_page.offers.hide()
            self._model.count_as_help()

    def _close_scenes(self) -> None:
        """A panel that was left open must not give the next game away."""
        if self._window.board_page.watched and self._would_be_help:
            self._show_scenes(False)

    def _choose(self, name: str, value: str, *_: object) -> None:
        self._preferences.set_option(name, value)
        if name == "language":
            appearance.apply_language(self._preferences)
            self._actions.retranslate()
            self._board_model.forget_remark()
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

    def _may_close(self) -> bool:
        def quit_anyway() -> None:
            self._window.may_close = lambda: True
            self._window.close()

        saved = self._lists.own.save_all()
        if not saved:
            from gallows_gui.views.dialogs.messages import confirm  # Late, to keep start-up short.

            question = tr("A list of yours is NOT saved. If you quit now, your changes are lost.")
            confirm(self._window, question, tr("Quit anyway"), quit_anyway)
        return saved

    def _close(self) -> None:
        for worker in self._window.findChildren(Worker):
            worker.cancel()
        self._preferences.geometry = self._window.saveGeometry()
        self._store.close()


def _call(handler: Callable[[], object], *_: object) -> None:
    """Drops the `checked` that an action's signal would pass on."""
    handler()
