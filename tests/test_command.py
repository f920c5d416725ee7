"""The command, in a process of its own."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from gallows_gui import __version__

ROOT = Path(__file__).parent.parent


def python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def run_app(steps, *arguments, **environment):
    """Runs the real command, and does `steps` to its `window` once that is up."""
    script = f"""
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from gallows_gui.__main__ import main
from gallows_gui.views.main_window import MainWindow

def steps(window):
{textwrap.indent(textwrap.dedent(steps), "    ")}

MainWindow.showEvent = lambda window, event: QTimer.singleShot(0, lambda: steps(window))
sys.exit(main())
"""
    return python("-c", script, *arguments, **environment)


def test_version():
    assert python("-m", "gallows_gui", "--version").stdout == f"Gallows {__version__}\n"


@pytest.mark.parametrize("arguments", ["--lives 0", "--lives 27", "--length 0", "--opponent sly"])
def test_a_bad_option_is_named(arguments):
    result = python("-m", "gallows_gui", *arguments.split())
    assert result.returncode == 2
    assert arguments.split()[0] in result.stderr.splitlines()[-1]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes it from the environment")
def test_a_dutch_system_starts_in_dutch_on_the_dutch_list():
    steps = (
        "print(window.model.pool.language, window.menuBar().actions()[0].text()); window.close()"
    )
    assert run_app(steps, LANGUAGE="nl_BE", LC_ALL="nl_BE.UTF-8").stdout == "nl &Spel\n"


def test_quitting_in_the_middle_of_a_search_is_clean():
    steps = """
    window.model.guess("e")
    assert window.model.queue
    window.close()
    """
    result = run_app(steps, "--opponent", "mastermind", "--length", "6")
    assert (result.returncode, result.stderr) == (0, "")


def test_an_unexpected_error_is_logged_and_shown_and_the_game_goes_on(profile):
    steps = """
    def look():
        box = QApplication.activeModalWidget()
        if box is None:
            return QTimer.singleShot(20, look)
        print(box.text(), box.detailedText())
        box.accept()
        window.model.guess("e")
        print("guessed", window.model.game.guessed)
        window.close()

    QTimer.singleShot(20, look)
    1 / 0
    """
    result = run_app(steps, "--length", "6")
    assert result.returncode == 0
    for expected in ("errors.log", "ZeroDivisionError", "guessed e"):
        assert expected in result.stdout
    assert "ZeroDivisionError" in (profile / "errors.log").read_text(encoding="utf-8")
