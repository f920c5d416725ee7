"""Wires the model, the views and the controller together."""

import signal
import sys
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QIcon

from gallows_gui import __version__
from gallows_gui.app.arguments import Arguments, parse
from gallows_gui.app.crashes import CrashReporter
from gallows_gui.app.desktop import Application
from gallows_gui.assets import RESOURCES
from gallows_gui.controller import appearance
from gallows_gui.controller.controller import Controller
from gallows_gui.controller.game_flow import GameFlow
from gallows_gui.core.lives import Level
from gallows_gui.core.proofs import prove
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.setup import Setup
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.prover import Prover
from gallows_gui.modes import mode_of
from gallows_gui.modes.classic import Classic
from gallows_gui.modes.mode import Dealing
from gallows_gui.storage import locations
from gallows_gui.storage.game_store import GameStore
from gallows_gui.storage.preferences import Preferences
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.notice_bar import NoticeBar

_FIRST_GAME_MS = 700


def wired_window(argv: Sequence[str]) -> MainWindow:
    arguments = parse(argv)
    preferences = Preferences(locations.preferences_file())
    appearance.apply_language(preferences)
    appearance.apply_font()
    appearance.apply_theme(preferences)

    notices = NoticeBar()
    store = GameStore(locations.database_file(), notices.post)
    setup = preferences.setup if arguments.resume else arguments.setup
    resumed = _last_game(store, arguments)
    model = GameModel(store, Prover(store), resumed or _placeholder(setup, preferences))
    window = MainWindow(model, notices)
    window.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
    controller = Controller(window, model, store, preferences)
    games = controller.games
    if not arguments.resume:
        _obey(arguments, controller, preferences)
    elif not resumed:
        controller.modes.next_game()
    _await_first_game(games, from_file=bool(setup.list_id))
    if games.busy:
        games.hide_board_until_ready()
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
    app.file_opened.connect(window.dropped)
    if app.last_file:
        window.dropped.emit(app.last_file)
    return app.exec()


def share_the_interpreter() -> None:
    """Painting takes the interpreter's lock often, and must not wait long on a search for it."""
    sys.setswitchinterval(0.0005)


def _last_game(store: GameStore, arguments: Arguments) -> SavedGame | None:
    """It is also wanted where what the arguments ask for may fail, or be declined."""
    setup = arguments.setup
    if not (arguments.resume or setup.list_id or arguments.code or mode_of(setup.mode).form):
        return None
    saved = store.last_unfinished()
    if saved and mode_of(saved.mode).is_stale(saved):
        store.discard_if_unplayed(saved)
        return None
    return saved


def _obey(arguments: Arguments, controller: Controller, preferences: Preferences) -> None:
    setup, mode = arguments.setup, mode_of(arguments.setup.mode)
    only_the_mode = len(arguments.choices) == 1 and arguments.seed is None
    if arguments.code is not None:
        controller.home.play_code(arguments.code)
    elif not mode.customisable and (only_the_mode or mode.form):
        controller.modes.play(mode)
    elif not (only_the_mode and mode.for_lessons and controller.modes.resume(mode)):
        kept = replace(preferences.setup_of(setup.mode), **arguments.choices)
        controller.games.start(setup, kept if arguments.choices else None, arguments.seed)


def _placeholder(setup: Setup, preferences: Preferences) -> SavedGame:
    """A game that takes no time to deal, to build the window with until the real one is ready."""
    everyday = bundled_list(everyday_id(appearance.language(preferences)))
    quick = Setup(Classic.id, opponent=setup.opponent, level=Level.CUSTOM)
    return Classic().deal(Dealing(everyday, quick, prove))


def _await_first_game(games: GameFlow, from_file: bool) -> None:
    """Most lists are ready in a moment, and no other game should flash by before theirs."""
    if not games.busy:
        return
    loop, poll, limit = QEventLoop(), QTimer(), QTimer()
    poll.timeout.connect(lambda: games.busy or loop.quit())
    limit.timeout.connect(loop.quit)
    poll.start(5)
    if from_file:
        limit.start(_FIRST_GAME_MS)
    loop.exec()
    poll.stop()
