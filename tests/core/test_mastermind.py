from hypothesis import given, settings
from hypothesis import strategies as st

from gallows_gui import Game
from gallows_gui.core.rules import Family
from tests.oracle import forced, play, word_lists, worst_case


def test_it_keeps_a_smaller_family_that_forces_more():
    words = ["abbc", "abcb", "abcc", "dddd", "eeee"]
    game = Game.new(words, length=4, lives=5, opponent="mastermind").guess("a")
    assert game.candidates == ("dddd", "eeee")


@settings(max_examples=200)
@given(word_lists(most=25), st.permutations("abcdefg"), st.integers(1, 7), st.integers(0, 9))
def test_every_reply_forces_most_misses_or_ends_the_game(words, letters, lives, seed):
    game = play(Game.new(words, len(words[0]), lives, "mastermind", seed), letters)
    for after in game.positions[1:]:
        before, letter = after.previous, after.guessed[-1]
        if before.lives_left == 1 and any(letter not in word for word in before.candidates):
            assert after.outcome == "lost"
        else:
            most = worst_case(before.candidates, before.pattern, before.guessed, letter)
            assert forced(Family(after.pattern, after.candidates), before.guessed, letter) == most


def test_among_equals_it_keeps_the_family_where_a_player_can_go_wrong():
    # Both force nothing from a perfect guesser, but only "a__" has letters that miss.
    words = ["abc", "acb", "abd", "adb", "eaf", "fae"]
    replies = {Game.new(words, 3, 9, "mastermind", seed).guess("a").pattern for seed in range(9)}
    assert replies == {"a__"}


def test_true_equals_vary_by_seed():
    words = ["abc", "bac", "bca"]
    replies = {Game.new(words, 3, 9, "mastermind", seed).guess("a").pattern for seed in range(20)}
    assert replies == {"a__", "_a_", "__a"}
