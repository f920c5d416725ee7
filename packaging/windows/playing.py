"""Plays the built program by keyboard, and follows the game in the saved profile."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from wine import WORK, Wine

SCREENSHOTS = WORK / "screenshots"


def wait_until(wine: Wine, what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            screenshot(wine, "failure")
            sys.exit(f"Expected that {what}. See {SCREENSHOTS / 'failure.png'}")
        time.sleep(0.2)
    print(f"ok: {what}", flush=True)


def screenshot(wine: Wine, name: str) -> None:
    time.sleep(1.5)  # for animations to end
    wine.host("import", "-window", "root", SCREENSHOTS / f"{name}.png").check_returncode()


def last_game(profile: Path) -> tuple[str, str] | None:
    """The guesses and the outcome. Read from a copy, since Wine's locks are not Linux's."""
    with tempfile.TemporaryDirectory() as scratch, suppress(sqlite3.Error, FileNotFoundError):
        for path in profile.glob("games.sqlite3*"):
            shutil.copy(path, scratch)
        with closing(sqlite3.connect(Path(scratch, "games.sqlite3"))) as database:
            query = "SELECT record, outcome FROM games ORDER BY sequence DESC"
            for record, outcome in database.execute(query):
                return "".join(guess for guess, *_ in json.loads(record)["moves"]), outcome
    return None


def windows(wine: Wine, title: str = "Gallows") -> list[str]:
    return wine.host("xdotool", "search", "--onlyvisible", "--name", title).stdout.split()


def start(wine: Wine, *command: str | Path) -> "subprocess.Popen[bytes]":
    """Starts a program, and gives its window the keyboard."""
    # Pipes, since Python does not start under Wine if one of its streams is a file.
    process = subprocess.Popen(
        ["wine", *command],
        env=wine.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    wait_until(wine, "the window opens", lambda: windows(wine))
    time.sleep(1)  # Wine maps a window before it takes keys.
    wine.host("xdotool", "windowfocus", "--sync", windows(wine)[0], "sleep", "1")
    return process


def click_through(wine: Wine, installer: Path) -> None:
    """Goes through the installer's pages, and quits the program that its last page starts."""
    process = start(wine, installer)
    screenshot(wine, "installer-welcome")

    def press_on() -> bool:
        time.sleep(1)  # The pages change meanwhile.
        if setup := windows(wine, "Gallows Setup"):
            screenshot(wine, "installer-finish")
            wine.host("xdotool", "windowfocus", setup[0], "key", "Return", "sleep", "1")
        return not windows(wine, "Gallows Setup")

    wait_until(wine, "the installer ends", lambda: press_on() and process.wait(30) == 0)
    wait_until(wine, "its last page starts the game", lambda: windows(wine, "^Gallows$"))
    wine.host(
        "xdotool", "sleep", "2", "windowfocus", windows(wine)[0], "sleep", "1", "key", "ctrl+q"
    )
    wait_until(wine, "it quits", lambda: not windows(wine))


@contextmanager
def opened(wine: Wine, *command: str | Path) -> Iterator[None]:
    """Starts the program, and afterwards quits it."""
    process = start(wine, *command)
    yield
    wine.host("xdotool", "key", "ctrl+q")
    wait_until(wine, "it quits", lambda: not windows(wine) and process.poll() == 0)


def guess(wine: Wine, profile: Path, letters: str, saved: tuple[str, str]) -> None:
    wine.host("xdotool", "type", "--delay", "300", letters)
    wait_until(wine, f"the profile holds {saved}", lambda: last_game(profile) == saved)
