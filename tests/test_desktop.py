import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QKeySequence

from gallows_gui.controller import actions

HANDING_OVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from gallows_gui.app import wiring

def wired_window(argv, create=wiring.wired_window):
    running = wiring.Application.instance()
    hand_over = lambda: running.sendEvent(running, QFileOpenEvent(sys.argv[1]))
    hand_over() if sys.argv[2] == "early" else None
    window = create(argv)
    QTimer.singleShot(0, hand_over) if sys.argv[2] == "late" else None
    window.model.started.connect(lambda: (print(*window.model.game.candidates), running.exit()))
    return window

wiring.wired_window = wired_window
wiring.run([])
"""


@pytest.mark.parametrize("when", ["early", "late"])
def test_a_file_dropped_on_the_dock_icon_is_opened(word_file, when):
    command = [sys.executable, "-c", HANDING_OVER, word_file("otter\n"), when]
    root = Path(__file__).parent.parent
    assert subprocess.check_output(command, cwd=root, text=True, timeout=120) == "otter\n"


def test_hint_is_not_the_key_that_hides_an_app_on_macos(launch, monkeypatch):
    monkeypatch.setattr(actions, "sys", type("System", (), {"platform": "darwin"}))
    assert launch().action("hint").shortcuts() == [QKeySequence("Ctrl+T")]
