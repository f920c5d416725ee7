"""Variety, speed and lives of the default deal: python -m tests.benchmarks.dealing"""

import random
import statistics
from collections import defaultdict

from gallows_gui import deal, read_word_list
from gallows_gui.core.casual import casual_misses, habit_for
from gallows_gui.core.lives import AIMS
from gallows_gui.core.openings import find_openings
from gallows_gui.lists.catalogue import everyday_id, listing
from tests.benchmarks.measure import Stopwatch
from tests.oracle import play

GAMES = 200
ONE_ORDER = "etaoinshrdlcumwfgypbvkjxqz"


def variety(language):
    watch, chance, words = Stopwatch(), random.Random(1), []
    for _ in range(GAMES):
        with watch:
            game = deal(chance.getrandbits(32), language)
        words.append(play(game, ONE_ORDER).word)
    endings = sum(word.endswith(("ing", "ed")) for word in words) / GAMES
    print(f"{len(set(words))} different words, {endings:.0%} in -ing or -ed. A deal: {watch}")


def levels(language, habit):
    """On other games of the modelled player than those that set the lives."""
    for level in AIMS:
        wins, lives = defaultdict(list), []
        for seed in range(GAMES):
            game = deal(seed, language, level)
            lives.append(game.lives)
            misses = casual_misses(game.deal, habit, seed + 1)
            wins[len(game.pattern)] += [count < game.lives for count in misses]
        shares = ", ".join(
            f"{length}: {statistics.mean(wins[length]):.0%}" for length in sorted(wins)
        )
        overall = statistics.mean(won for games in wins.values() for won in games)
        spread = f"{min(lives)}–{max(lives)} lives, median {statistics.median(lives):.0f}"
        print(f"{level}: {overall:.0%} won ({shares}); {spread}")


def main():
    for language in ("en", "nl"):
        path = listing(everyday_id(language)).path
        words = read_word_list(path).words
        print(f"{path.name}: {len(find_openings(words))} openings")
        variety(language)
        levels(language, habit_for(words))


if __name__ == "__main__":
    main()
