import os
import sys

import pytest
from hypothesis import settings
from PySide6.QtCore import QEvent, QLocale, QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication

from gallows_gui.app import create_window
from gallows_gui.assets import RESOURCES
from gallows_gui.language import Wording, use_wording
from gallows_gui.model.voice import Voice
from tests.player import Player

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en_GB", "LC_ALL": "C.UTF-8"}
if sys.platform == "win32":  # There, offscreen Qt knows none of the system's fonts.
    os.environ["QT_QPA_FONTDIR"] = str(RESOURCES / "fonts")
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def profile(tmp_path_factory, monkeypatch):
    """A profile of the test's own. Qt's file dialog keeps its state under the XDG folders."""
    folder = tmp_path_factory.mktemp("profile")
    monkeypatch.setenv("GALLOWS_PROFILE", str(folder))
    for name in ("CONFIG", "DATA", "CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(folder / name.lower()))
    return folder


@pytest.fixture(autouse=True)
def british(monkeypatch):
    """Only Linux takes the system's region from the environment."""
    if sys.platform != "linux":
        monkeypatch.setattr(QLocale, "system", lambda: QLocale("en_GB"))


@pytest.fixture(autouse=True)
def plain_wording():
    """A window gives the whole process Qt's wording, which a later test must not inherit."""
    use_wording(Wording())


@pytest.fixture(autouse=True)
def silence(monkeypatch):
    monkeypatch.setattr(Voice, "engine", "mock")


@pytest.fixture
def word_file(tmp_path):
    def write(content, name="list.txt"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def launch(qtbot):
    """Starts the app with command-line arguments, and gives a player at its window."""
    players = []

    def start(*arguments):
        window = create_window(list(map(str, arguments)))
        window.show()
        players.append(Player(window, qtbot))
        players[-1].settle()
        return players[-1]

    yield start
    for player in players:
        player.do("language_en")  # The language belongs to the process, and other tests follow.
        player.window.show()  # so that one which was closed closes its database again
        player.window.close()
        player.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def trap(launch, word_file):
    """A player facing four words that differ in their first letter, with three lives."""
    return launch(word_file("bail\nfail\nhail\nmail\n"), "--lives", 3, "--seed", 1)


class Browser(QObject):
    def __init__(self):
        super().__init__()
        self.addresses = []

    @Slot(QUrl)
    def visit(self, url):
        self.addresses.append(bytes(url.toEncoded().data()).decode())


@pytest.fixture
def browser():
    stand_in = Browser()
    QDesktopServices.setUrlHandler("https", stand_in, "visit")
    yield stand_in
    QDesktopServices.unsetUrlHandler("https")
