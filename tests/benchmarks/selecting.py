"""`select` against rereading the file each time: python -m tests.benchmarks.selecting"""

import random
from collections import defaultdict

from gallows_gui import Game, candidate, fill, read_word_list, select
from gallows_gui.assets import BUNDLED_LISTS
from tests.benchmarks.measure import Stopwatch
from tests.oracle import play


def select_by_rereading(pattern, guessed, letter):
    families = defaultdict(list)
    for word in BUNDLED_LISTS["en"].read_text(encoding="utf-8").split():
        if candidate(word, pattern, guessed):
            families[fill(word, pattern, letter)].append(word)
    largest = max(families, key=lambda shown: len(families[shown]))
    return largest, random.choice(families[largest])


def main():
    words = read_word_list(BUNDLED_LISTS["en"]).words
    games = [
        play(Game.new(words, length, 26), "esiarntolcdugpmhbyfvkwzxqj") for length in range(4, 11)
    ]
    calls = [
        (after.previous.pattern, after.previous.guessed, after.guessed[-1])
        for game in games
        for after in game.positions[1:]
    ]
    totals = []
    for function in (select_by_rereading, select):
        with Stopwatch() as watch:
            for call in calls * 5:
                function(*call)
        totals += watch.times
        print(f"{function.__name__}: {1000 * totals[-1] / len(calls) / 5:.2f} ms a call")
    print(f"{totals[0] / totals[1]:.1f} times as fast")


if __name__ == "__main__":
    main()
