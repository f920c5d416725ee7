"""The window's speed under Xvfb: python -m tests.benchmarks.window [LARGE_LIST]"""

import compileall
import os
import random
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QWidget

import gallows_gui
from gallows_gui.app import create_window
from gallows_gui.app.wiring import share_the_interpreter
from gallows_gui.core.list_ids import file_id
from gallows_gui.storage.locations import database_file
from gallows_gui.views.motion import Motion
from tests.benchmarks.measure import Stopwatch
from tests.benchmarks.solver import top_three_guess
from tests.end_to_end.desktop import virtual_desktop


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def spin_until(condition):
    QApplication.processEvents()
    while not condition():
        time.sleep(0.0005)
        QApplication.processEvents()


def do(window, action):
    window.findChild(QAction, action).trigger()


@contextmanager
def opened(*arguments):
    window = create_window(list(map(str, arguments)))
    window.show()
    spin_until(window.windowHandle().isExposed)

    def dealt():
        for preview in window.findChildren(QDialog):
            preview.accept()
        if window.loading:
            return False
        return arguments[0].startswith("--") or window.model.pool.list_id == file_id(arguments[0])

    spin_until(dealt)
    yield window
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def play(window, seed, watch):
    """Times each click until the tiles have been painted with the reply."""
    chance, paints = random.Random(seed), Paints(window.findChild(QWidget, "pattern"))
    while not (before := window.model.game).over:
        key = window.findChild(QWidget, f"key_{top_three_guess(before, chance)}")
        with watch:
            key.click()
            while window.model.game is before:
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            seen = paints.count
            window.findChild(QWidget, "pattern").update()
            spin_until(lambda seen=seen: paints.count > seen)


def clicks_and_reviews():
    clicks, opening, complete = Stopwatch(), Stopwatch(), Stopwatch()
    for length in range(4, 11):
        for seed, opponent in enumerate(["greedy"] * 3 + ["mastermind"]):
            with opened("--length", length, "--seed", seed, "--opponent", opponent) as window:
                play(window, seed, clicks if opponent == "greedy" else Stopwatch())
                with complete:
                    with opening:
                        do(window, "review")
                        paints = Paints(window.findChild(QWidget, "remaining"))
                        spin_until(lambda paints=paints: paints.count)
                    spin_until(lambda: not window.page.model.worker.busy)
    print(f"Click to repaint, bundled English: {clicks}")
    print(f"Review open: {opening}\nReview complete: {complete}")


def animation():
    """Steps every motion of each move by a frame, and times the repaint."""
    frames = Stopwatch()
    for seed, picture in enumerate(["gallows", "snowman"] * 2):
        with opened("--mode", "play", "--seed", seed) as window:
            do(window, f"picture_{picture}")
            window.setGeometry(0, 0, 1920, 1080)
            spin_until(lambda: window.centralWidget().width() == 1920)
            chance = random.Random(seed)
            while not (game := window.model.game).over:
                window.model.guess(top_three_guess(game, chance) if seed < 2 else unlikely(game))
                motions = [one for one in window.findChildren(Motion) if one.progress < 1]
                for motion in motions:
                    motion.pause()
                QApplication.processEvents()
                for time_ in range(16, max(motion.duration() for motion in motions) + 16, 16):
                    with frames:
                        for motion in motions:
                            if time_ < motion.duration() + 16:
                                motion.setCurrentTime(time_)
                        QApplication.processEvents()
    slow = sum(one > 0.016 for one in frames.times)
    print(f"Animation frames at 1080p: {frames}; {slow} of {len(frames.times)} over 16 ms")


def unlikely(game):
    return next(letter for letter in "qzxjvkwyfbghmpcdlnrstuoiae" if letter not in game.guessed)


def large_list(path):
    clicks, frames = Stopwatch(), Stopwatch()
    for length in (8, 9, 10):
        with opened(path, "--length", length, "--lives", 26) as window:
            play(window, length, clicks)
    print(f"Click to repaint, {path}: {clicks}")
    with opened(path, "--length", 9, "--lives", 26) as window:
        do(window, "scenes")  # The first press only warns that it is help.
        with Stopwatch() as showing:
            do(window, "scenes")
            QApplication.processEvents()
        bar = window.findChild(QWidget, "candidates").verticalScrollBar()
        for step in range(200):
            with frames:
                bar.setValue(bar.maximum() * step // 200)
                QApplication.processEvents()
        print(
            f"Panel on {len(window.model.game.candidates)} words: {showing}\nScrolling it: {frames}"
        )


def start_up(label):
    watch = Stopwatch()
    for _ in range(9):
        with watch:
            window = create_window([])
        window.close()
    print(f"Resuming with {label}: {watch}")
    return window


def many_games():
    with opened("--length", 7) as window:
        window.model.guess("e")
    start_up("a few games stored")
    with closing(sqlite3.connect(database_file())) as database, database:
        row = database.execute("SELECT * FROM games WHERE outcome != 'playing'").fetchone()
        copies = [(f"copy{number}", 1, -number, *row[3:]) for number in range(10_000)]
        database.executemany(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", copies)
    window = start_up("10,000 more")
    with Stopwatch() as watch:
        do(window, "statistics")
        QApplication.processEvents()
    print(f"Statistics on those: {watch}")


def main(large="/usr/share/dict/american-english-insane"):
    # As pip and PyInstaller do. Otherwise the first page to open may have to compile the others.
    compileall.compile_dir(Path(gallows_gui.__file__).parent, quiet=1)
    with virtual_desktop("1920x1080") as desktop, tempfile.TemporaryDirectory() as profile:
        os.environ |= {"DISPLAY": desktop.display, "GALLOWS_PROFILE": profile}
        share_the_interpreter()
        app = QApplication([])
        clicks_and_reviews()
        animation()
        large_list(large)
        many_games()
        app.shutdown()


if __name__ == "__main__":
    main(*sys.argv[1:])
