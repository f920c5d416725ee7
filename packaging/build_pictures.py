"""Plays a real game, and writes the README's animation and pictures. Needs ImageMagick."""

import os
import subprocess
import tempfile
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from gallows_gui import hint
from gallows_gui.app import create_window
from gallows_gui.model.jobs import Worker
from gallows_gui.views.main_window import MainWindow
from gallows_gui.views.motion import Motion

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 70
USUAL_ORDER = "etaoinshrdlcumwfgypbvkjxqz"
FRAME_MS, READING_MS = 80, 1_300


def settle(window: MainWindow) -> None:
    QApplication.processEvents()
    while any(worker.busy for worker in window.findChildren(Worker)):
        QApplication.processEvents()
    QApplication.processEvents()


def do(window: MainWindow, *names: str) -> None:
    for name in names:
        window.findChildren(QAction, name)[0].trigger()
        settle(window)


def grab(window: MainWindow, path: str) -> None:
    window.grab(window.rect().adjusted(0, window.menuBar().height(), 0, 0)).save(path)


def film(window: MainWindow, folder: Path) -> list[str]:
    """ImageMagick's arguments. Motions are stepped, so that every machine gives the same film."""
    frames: list[str] = []

    def shoot(milliseconds: int) -> None:
        path = str(folder / f"{len(frames)}.png")
        grab(window, path)
        frames.extend(["-delay", str(milliseconds // 10), path])

    shoot(3 * READING_MS)
    while not (game := window.model.game).over:
        window.model.guess(hint(game))
        motions = [one for one in window.findChildren(Motion) if one.progress < 1]
        for motion in motions:
            motion.pause()
        settle(window)
        for time in range(0, max(motion.duration() for motion in motions) + FRAME_MS, FRAME_MS):
            for motion in motions:
                motion.setCurrentTime(time)
            shoot(FRAME_MS)
        shoot(READING_MS * (4 if window.model.game.over else 1))
    return frames


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "GALLOWS_PROFILE": folder, "LANGUAGE": "en"}
        app = QApplication([])
        window = create_window(["--mode", "play", "--seed", str(SEED)])
        window.resize(840, 560)
        window.show()
        settle(window)
        options = ["+dither", "+remap", "-layers", "Optimize"]
        frames = film(window, Path(folder))
        subprocess.run(["convert", *frames, *options, IMAGES / "game.gif"], check=True)
        do(window, "home")
        grab(window, str(IMAGES / "home.png"))
        do(window, "back", "theme_dark", "try_again")
        for letter in USUAL_ORDER:  # It makes mistakes for the review to show.
            if letter not in window.model.game.guessed:
                window.model.guess(letter)
        do(window, "review")
        grab(window, str(IMAGES / "review.png"))
        window.close()
        app.shutdown()


if __name__ == "__main__":
    main()
