"""Variety and speed of the default deal: python -m tests.benchmarks.dealing"""

import random

from gallows_gui import deal
from gallows_gui.core.levels import LIVES
from gallows_gui.lists.catalogue import everyday_id
from tests.benchmarks.measure import Stopwatch
from tests.modes.tables import dealt
from tests.oracle import play

GAMES = 200
ONE_ORDER = "etaoinshrdlcumwfgypbvkjxqz"


def variety(language, level):
    watch, chance, words = Stopwatch(), random.Random(1), []
    for _ in range(GAMES):
        with watch:
            game = deal(chance.getrandbits(32), language, level)
        words.append(play(game, ONE_ORDER).word)
    endings = sum(word.endswith(("ing", "ed")) for word in words) / GAMES
    print(f"{len(set(words))} different words, {endings:.0%} in -ing or -ed. A deal: {watch}")


def variety_in_a_row(language, level):
    """As in the window, which avoids recent openings."""
    random.seed(1)
    recent, words = [], set()
    for _ in range(GAMES):
        game = dealt("play", everyday_id(language), openings=recent, level=level).game
        recent.insert(0, game.pattern)
        words.add(play(game, ONE_ORDER).word)
    print(f"    in a row: {len(words)} different words")


def main():
    for language in ("en", "nl"):
        for level in LIVES:
            print(language, level, end=": ")
            variety(language, level)
            variety_in_a_row(language, level)


if __name__ == "__main__":
    main()
