import importlib
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gallows_gui import Game, hint, review
from gallows_gui.core.opponents import OPPONENTS
from tests.core.test_solver import dense_list
from tests.oracle import minimax, play, word_lists, worst_case


@settings(max_examples=200)
@given(
    word_lists(), st.permutations("abcdefg"), st.integers(1, 6), st.sampled_from(list(OPPONENTS))
)
def test_agrees_with_minimax(words, letters, lives, opponent):
    game = play(Game.new(words, len(words[0]), lives, opponent, 0), letters)
    moves = review(game)
    assert "".join(move.letter for move in moves) == game.guessed
    for move, (before, after) in zip(moves, pairwise(game.positions), strict=True):
        position = before.candidates, before.pattern, before.guessed
        value, played = minimax(*position), worst_case(*position, move.letter)
        assert move.best not in before.guessed
        assert worst_case(*position, move.best) == value
        assert move.cost == played - value
        later = minimax(after.candidates, after.pattern, after.guessed)
        assert move.let_go == (value < before.lives_left and later >= after.lives_left)


@pytest.mark.parametrize("steps", [0, 3])
def test_a_cost_that_is_not_proven_is_none(monkeypatch, steps):
    monkeypatch.setattr(
        importlib.import_module("gallows_gui.core.review"), "_STEPS_PER_QUESTION", steps
    )
    costs = []
    for words in map(dense_list, range(10)):
        game = play(Game.new(words, 3, 26), "ihgabcdef")
        for move, before in zip(review(game), game.positions, strict=False):
            position = before.candidates, before.pattern, "".join(sorted(before.guessed))
            assert move.cost in (None, worst_case(*position, move.letter) - minimax(*position))
            costs.append(move.cost)
    assert {None, 0, 1} == set(costs)


def test_counts_of_a_dodge():
    first = review(Game.new(["bail", "fail", "tree"], 4, 3).guess("e"))[0]
    assert (first.before, first.containing, first.after, first.hit) == (3, 1, 2, False)


def test_a_game_without_guesses():
    assert review(Game.new(["otter"], 5, 3)) == []


@given(word_lists(), st.lists(st.integers(0, 13), max_size=8), st.sampled_from(list(OPPONENTS)))
def test_words_among_the_guesses_agree_with_minimax(words, choices, opponent):
    game = Game.new(words, len(words[0]), 26, opponent, 0)
    for choice in choices:
        if choice < 7:
            game = play(game, "abcdefg"[choice])
        elif not game.over:
            game = game.guess_word(game.candidates[choice % len(game.candidates)])
    for move, before in zip(review(game), game.positions, strict=False):
        position = before.candidates, before.pattern, before.guessed
        if len(move.letter) == 1:
            played = worst_case(*position, move.letter)
        else:
            others = tuple(word for word in before.candidates if word != move.letter)
            played = 1 + minimax(others, *position[1:]) if others else 0
        assert move.cost == played - minimax(*position)
    if not game.over:
        position = game.candidates, game.pattern, game.guessed
        assert worst_case(*position, hint(game)) == minimax(*position)
