"""The solver, hints, Mastermind and review: python -m tests.benchmarks.solver [LIST] [GAMES]"""

import random
import statistics
import sys
from collections import Counter

from gallows_gui import Game, fair_lives, hint, read_word_list, review, solve
from gallows_gui.assets import BUNDLED_LISTS
from tests import oracle
from tests.benchmarks.measure import Stopwatch, peak_megabytes

LENGTHS = range(4, 11)


def top_three_guess(game, chance):
    """One of the three letters that are in most candidates."""
    counts = Counter(c for word in game.candidates for c in set(word) if c not in game.guessed)
    return chance.choice(sorted(counts, key=lambda letter: (-counts[letter], letter))[:3])


def play(words, length, opponent, seed, replies):
    game, chance = Game.new(words, length, 26, opponent, seed), random.Random(seed)
    while not game.over:
        letter = top_three_guess(game, chance)
        with replies:
            game = game.guess(letter)
    return game


def values(words):
    for length in sorted({len(word) for word in words}):
        with Stopwatch() as watch:
            value = solve(words, "_" * length, seconds=60)
        print(f"length {length:2}: {value.lower}–{value.upper} in {watch.times[0]:.2f} s")


def opponents(words, games):
    replies = {"greedy": Stopwatch(), "mastermind": Stopwatch()}
    played, gains = [], []
    for length in LENGTHS:
        means = {}
        for opponent, watch in replies.items():
            ended = [play(words, length, opponent, seed, watch) for seed in range(games)]
            means[opponent] = statistics.mean(game.misses for game in ended)
            played += ended
        gains.append(means["mastermind"] - means["greedy"])
        print(f"length {length:2}: mean misses", {key: round(means[key], 1) for key in means})
    print(f"Mastermind over greedy: {statistics.mean(gains):.2f} misses a game")
    print("Mastermind's reply:", replies["mastermind"])
    return played


def small_positions(games):
    watch, exact = Stopwatch(), 0
    for game in {position for ended in games for position in ended.positions}:
        if 1 < len(game.candidates) <= 100:
            with watch:
                exact += solve(game.candidates, game.pattern, game.guessed, seconds=0.3).exact
    print(f"Positions of 2 to 100 candidates: {exact} exact;", watch)


def hints(words, games):
    """Hints along games that ignore them, with standard lives, so that each needs a search."""
    watch = Stopwatch()
    for ended in games:
        length = len(ended.pattern)
        game = Game.new(words, length, fair_lives(words, length) + 2)
        for after in ended.positions[1:]:
            if not game.over:
                with watch:
                    hint(game)
                game = game.replay(after.guessed[-1], after.pattern)
    print("Hint:", watch)


def reviews(games):
    watch, costs = Stopwatch(), []
    for game in games:
        with watch:
            costs += [move.cost for move in review(game)]
    print(f"Review: {watch}; {costs.count(None)} of {len(costs)} costs unproven")


def main(path=BUNDLED_LISTS["en"], games=30):
    words = read_word_list(path).words
    values(words)
    played = opponents(words, int(games))
    small_positions(played)
    hints(words, played[::3])
    # Rare letters first keep the positions large, which is a review's hardest case.
    careless = [Game.new(words, length, fair_lives(words, length) + 2) for length in LENGTHS]
    reviews(played[::5] + [oracle.play(game, "qzjxvkwyfbhmpgudclotnraise") for game in careless])
    print(f"Peak memory: {peak_megabytes():.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
