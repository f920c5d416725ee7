"""Slow and plain answers, from the rules alone, to hold the solver against."""

from functools import cache

from hypothesis import strategies as st

from gallows_gui import read_word_list
from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.core.rules import families, placement

LISTS = {language: read_word_list(path).words for language, path in BUNDLED_LISTS.items()}


def word_lists(letters="abcdef", most=14):
    """Lists of equally long words over few letters, which makes traps and ties common."""
    return st.integers(1, 4).flatmap(
        lambda length: st.lists(
            st.text(letters, min_size=length, max_size=length),
            min_size=1,
            max_size=most,
            unique=True,
        )
    )


@cache
def minimax(words, pattern, guessed):
    """The misses under perfect play, with every letter and every reply tried."""
    if "_" not in pattern:
        return 0
    letters = set("".join(words)) - set(guessed)
    return min(worst_case(words, pattern, guessed, letter) for letter in letters)


def worst_case(words, pattern, guessed, letter):
    return max(
        forced(family, guessed, letter) for family in families(words, pattern, guessed, letter)
    )


def forced(family, guessed, letter):
    later = minimax(family.words, family.pattern, "".join(sorted(guessed + letter)))
    return (letter not in family.pattern) + later


def plan_cost(plan, words, pattern, guessed=""):
    """The most misses that any word costs a guesser who follows `plan`."""
    if plan is None:
        return len(words) - 1
    return max(
        (plan.letter not in family.pattern)
        + plan_cost(
            plan.branches.get(placement(family.pattern, plan.letter)),
            family.words,
            family.pattern,
            guessed + plan.letter,
        )
        for family in families(words, pattern, guessed, plan.letter)
    )


def play(game, letters):
    """The game after each of `letters` that it can still take."""
    for letter in letters:
        if not game.over and letter not in game.guessed:
            game = game.guess(letter)
    return game
