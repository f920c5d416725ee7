"""The program: its command line, its wiring, and fitting in with the desktop."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gallows_gui.views.main_window import MainWindow


def create_window(argv: Sequence[str] = ()) -> "MainWindow":
    """The main window for these command-line arguments. A QApplication must exist."""
    # Imported late, so that --version and --help need no Qt.
    from gallows_gui.app.wiring import wired_window

    return wired_window(argv)
