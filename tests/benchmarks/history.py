"""Home and the ending on a long history, under Xvfb: python -m tests.benchmarks.history"""

import json
import os
import random
import sqlite3
import tempfile
from contextlib import closing

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QWidget

from gallows_gui.modes.daily import today
from gallows_gui.storage.locations import database_file
from tests.benchmarks.measure import Stopwatch
from tests.benchmarks.window import Paints, do, opened, spin_until
from tests.end_to_end.desktop import virtual_desktop

# Of every hundred games. So 100,000 games hold eight years of daily ones.
MIX = {"play": 50, "classic": 12, "puzzle": 10, "practice": 15, "cheat": 8, "daily": 3, "secret": 2}
REPEATS = 15


def store_games(count):
    with opened("--mode", "play", "--seed", 1) as window:
        do(window, "give_up")
    chance, day = random.Random(1), today().number - count * MIX["daily"] // 100
    with closing(sqlite3.connect(database_file())) as database, database:
        database.row_factory = sqlite3.Row
        row = dict(database.execute("SELECT * FROM games").fetchone())
        for place, mode in enumerate(chance.choices(list(MIX), list(MIX.values()), k=count)):
            day += mode == "daily"
            details = {
                "daily": {"number": day, "first": 1, "zone": 0},
                "puzzle": {"number": chance.randint(1, 360)},
                "practice": {"more": 1},
                "cheat": {"to_beat": chance.randint(2, 5)},
            }.get(mode, {})
            [outcome] = chance.choices(["won", "lost", "playing"], [65, 33, 2])
            row |= {"id": f"copy{place}", "sequence": 100 + place, "mode": mode, "guesses": 5}
            row |= {"outcome": outcome, "details": json.dumps(details)}
            row["assisted"] = chance.random() < 0.2
            database.execute(f"INSERT INTO games VALUES (:{', :'.join(row)})", row)


def painted(window, action, widget, watch):
    with watch:
        do(window, action)
        paints = Paints(window.findChild(QWidget, widget))
        spin_until(lambda: paints.count)


def measure(count):
    store_games(count)
    for mode in ("play", "daily", "puzzle"):
        home, ending = Stopwatch(), Stopwatch()
        with opened("--mode", mode, "--seed", 7) as window:
            for _ in range(REPEATS):
                painted(window, "give_up", "headline", ending)
                painted(window, "home", "play_card", home)
                do(window, "back")
                do(window, "try_again")
                QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
                QApplication.processEvents()
        print(f"{count:,} games, from {mode}\n  Home: {home}\n  Ending: {ending}")


def main():
    with virtual_desktop() as desktop:
        os.environ["DISPLAY"] = desktop.display
        app = QApplication([])
        for count in (10_000, 100_000):
            with tempfile.TemporaryDirectory() as profile:
                os.environ["GALLOWS_PROFILE"] = profile
                measure(count)
        app.shutdown()


if __name__ == "__main__":
    main()
