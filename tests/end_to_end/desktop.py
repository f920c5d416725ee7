"""A virtual X11 desktop, and programs running on it."""

import json
import os
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
_OURS = ("QT_", "PYTHON", "WAYLAND_", "DBUS_", "VIRTUAL_ENV", "XDG_CURRENT_DESKTOP")


def wait_for(condition, seconds=30, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "timed out"
        time.sleep(pause)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(list(map(str, command)), **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_desktop(size="1280x900"):
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"]
    with running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        yield Desktop(f":{process.stdout.readline().strip()}")


class Desktop:
    def __init__(self, display):
        self.display = display

    def environment(self, **extra):
        """A user's environment: nothing of the tests' Python or of their offscreen Qt."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
        return kept | {"DISPLAY": self.display} | extra

    def run(self, *command):
        arguments = list(map(str, command))
        return subprocess.run(arguments, env=self.environment(), capture_output=True, text=True)

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments).stdout.strip()

    def window_of(self, process):
        search = "search", "--all", "--onlyvisible", "--pid", process.pid, "--class", "."
        return wait_for(lambda: self.xdotool(*search), pause=0.005).split()[0]

    @contextmanager
    def app(self, *command, cwd=None, **extra):
        """Starts a program, and gives it the keyboard once its window is up."""
        options = {"stderr": subprocess.PIPE, "text": True, "cwd": cwd}
        with running(command, env=self.environment(**extra), **options) as process:
            process.window = self.window_of(process)
            self.xdotool("windowfocus", "--sync", process.window)
            yield process


def last_game(profile):
    """The guesses and the outcome of the game saved last, read from outside."""
    address = f"{(profile / 'games.sqlite3').as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        for record, outcome in database.execute(
            "SELECT record, outcome FROM games ORDER BY sequence DESC"
        ):
            return "".join(guess for guess, *_ in json.loads(record)["moves"]), outcome
    return None
