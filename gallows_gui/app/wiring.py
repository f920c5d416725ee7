"""Wires the model, the views and the controller together."""

import gc
import signal
import sys
from collections.abc import Sequence

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QIcon

from gallows_gui import __version__
from gallows_gui.app.arguments import Arguments, parse
from gallows_gui.app.crashes import CrashReporter
from gallows_gui.app.desktop import Application
from gallows_gui.assets import RESOURCES
from gallows_gui.controller import appearance
from gallows_gui.controller.controller import Controller
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.prover import Prover
from gallows_gui.modes import outcome_of
from gallows_gui.storage import locations, players
from gallows_gui.storage.disk import cause_of_failed_write
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.players import Player
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.notice_bar import NoticeBar

_FIRST_GAME_MS = 700
_ICON = RESOURCES / "icon.svg"
_ICON_MS = 500  # It takes Qt's SVG library, which the board does not need.


def wired_window(argv: Sequence[str]) -> MainWindow:
    arguments = parse(argv)
    preferences = Preferences(locations.preferences_file())
    appearance.apply_language(preferences)
    appearance.apply_font()
    appearance.apply_theme(preferences)

    notices = NoticeBar()
    player = _first_player(arguments.player, preferences, notices)
    store = GameStore(player.database_file, notices.post, outcome_of)
    prover = Prover(store)
    window = MainWindow(BoardModel(GameModel(store), prover, store, preferences), notices)
    QTimer.singleShot(_ICON_MS, window, lambda: window.setWindowIcon(QIcon(str(_ICON))))
    controller = Controller(window, prover, store, preferences, player)
    _ask_for_first_game(arguments, controller)
    setup = preferences.setup if arguments.resume else arguments.setup
    _await_first_game(window, from_file=bool(setup.list_id))
    return window


def run(argv: Sequence[str]) -> int:
    share_the_interpreter()
    app = Application()
    app.setApplicationName("Gallows")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("gallows")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt would sit on a Ctrl+C. All is saved already.
    crashes = CrashReporter(locations.log_file(), app)
    crashes.install()
    try:
        window = wired_window(argv)
    except Exception as error:
        crashes.report_now(error)
        return 1
    window.show()
    gc.freeze()  # What start-up made stays, so the collector need not go through it.
    gc.enable()
    app.file_opened.connect(window.dropped)
    if app.last_file:
        window.dropped.emit(app.last_file)
    return app.exec()


def share_the_interpreter() -> None:
    """Painting often needs the interpreter's lock, so a background search must yield it soon."""
    sys.setswitchinterval(0.0005)


def _first_player(name: str | None, preferences: Preferences, notices: NoticeBar) -> Player:
    if name is None:
        return players.with_key(preferences.player)
    unused = (
        players.everyone() == [Player(players.FIRST)] and not locations.database_file().exists()
    )
    new = Player(players.FIRST, players.tidy_name(name)) if unused else players.new_player(name)
    player = (players.called(name) or new)._replace(removed=False)
    preferences.player = player.key
    try:
        players.keep(player)
    except OSError as error:
        notices.post(
            tr("The player cannot be saved ({cause}).").format(cause=cause_of_failed_write(error))
        )
    return player


def _ask_for_first_game(arguments: Arguments, controller: Controller) -> None:
    dealer = controller.dealer
    if arguments.parcels:
        dealer.resume()
        for path in arguments.parcels:
            controller.pages.parcels.open(path, asks_who=arguments.player is None)
    elif arguments.resume and arguments.player is None and len(players.present()) > 1:
        dealer.resume()
        controller.pages.players.ask_who()
    elif arguments.resume:
        if not dealer.resume():
            dealer.go_on()
    elif arguments.code is not None:
        dealer.resume()  # That game stays on the board if the code is refused.
        controller.pages.home.play_code(arguments.code)
    else:
        dealer.obey(arguments.setup, arguments.named, arguments.seed)
    dealer.ensure_game()


def _await_first_game(window: MainWindow, from_file: bool) -> None:
    """Most games are ready in a moment, and the window should open straight onto its board."""
    if not window.loading:
        return
    loop, limit = QEventLoop(), QTimer()
    window.loaded.connect(loop.quit)
    limit.timeout.connect(loop.quit)
    if from_file:
        limit.start(_FIRST_GAME_MS)
    loop.exec()
