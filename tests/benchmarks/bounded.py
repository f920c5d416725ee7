"""Work on the hardest lists: python -m tests.benchmarks.bounded [LARGE_LIST]

Each case runs in a process of its own, so that its peak memory is its own.
"""

import os
import random
import string
import sys
import tempfile
import threading
from itertools import islice, permutations, product
from multiprocessing import get_context
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication, QWidget

from gallows_gui.app.wiring import share_the_interpreter
from tests.benchmarks.measure import Stopwatch, peak_megabytes
from tests.benchmarks.window import do, opened, spin_until


def random_words(count, length):
    chance = random.Random(0)
    return (chance.choices(string.ascii_lowercase, k=length) for _ in range(count))


HARD_LISTS = {
    "the 362,880 orders of nine letters": lambda: permutations("abcdefghi"),
    "400,000 random words of 8 letters": lambda: random_words(400_000, 8),
    "200,000 random words of 40 letters": lambda: random_words(200_000, 40),
    "400,000 words of 4 letters": lambda: islice(
        product(string.ascii_lowercase, repeat=4), 400_000
    ),
    "60,000 random words of 6 letters": lambda: random_words(60_000, 6),
    "3,000 random words of 4 letters": lambda: random_words(3_000, 4),
}


def dealing(name):
    path = Path(os.environ["GALLOWS_PROFILE"], "list.txt")
    with path.open("w") as file:
        file.writelines("".join(word) + "\n" for word in HARD_LISTS[name]())
    watch = Stopwatch().__enter__()
    with opened(str(path)) as window:
        watch.__exit__()
        proof = window.board_model._prover.known(window.model.game.candidates)
    return f"Dealing {name}: {watch.times[0]:.1f} s, {proof.lower}–{proof.upper} misses"


def verdicts(path):
    watch = Stopwatch()
    with opened(path, "--lives", 9) as window:
        do(window, "new_game")
        lengths, verdict = (window.findChild(QWidget, name) for name in ("length", "prospect"))
        spin_until(lengths.count)
        for row in [*range(1, 14), 0]:
            with watch:
                lengths.setCurrentIndex(row)
                while "…" in verdict.text():
                    QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return f"New game's verdict, by length: {watch}"


def guess_and_undo(path):
    with opened(path, "--length", 9, "--lives", 9, "--opponent", "mastermind") as window:
        with Stopwatch() as watch:
            for letter in "eaiorstn":
                window.model.guess(letter)
                do(window, "undo")
            spin_until(lambda: threading.active_count() == 1)
        with Stopwatch() as reply:
            window.model.guess("e")
            spin_until(lambda: window.model.game.moves)
    return (
        f"Eight guesses taken back from Mastermind: {watch.times[0]:.1f} s, "
        f"and then a reply: {reply.times[0]:.1f} s"
    )


def measured(case, argument):
    with tempfile.TemporaryDirectory() as profile:
        os.environ |= {"QT_QPA_PLATFORM": "offscreen", "GALLOWS_PROFILE": profile}
        share_the_interpreter()
        app = QApplication([])
        print(f"{case(argument)}; {peak_megabytes():.0f} MB", flush=True)
        app.shutdown()


def main(large="/usr/share/dict/american-english-insane"):
    cases = [*((dealing, name) for name in HARD_LISTS), (verdicts, large), (guess_and_undo, large)]
    for case in cases:
        process = get_context("spawn").Process(target=measured, args=case)
        process.start()
        process.join()
        assert process.exitcode == 0


if __name__ == "__main__":
    main(*sys.argv[1:])
