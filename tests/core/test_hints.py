import pytest
from hypothesis import given
from hypothesis import strategies as st

from gallows_gui import Game, fair_lives, hint
from gallows_gui.core import hints, proofs
from gallows_gui.core.opponents import OPPONENTS
from tests.oracle import LISTS, minimax, play, word_lists, worst_case


def follow_hints(game):
    while not game.over:
        game = game.guess(hint(game))
    return game


def wins_against_every_reply(game):
    if game.over:
        return game.outcome == "won"
    letter = hint(game)
    replies = [family.pattern for family in game.families(letter)]
    return all(wins_against_every_reply(game.replay(letter, reply)) for reply in replies)


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("length", range(3, 11))
@pytest.mark.parametrize("language", LISTS)
def test_hints_win_with_fair_lives(language, length, opponent):
    words = LISTS[language]
    game = Game.new(words, length, fair_lives(words, length), opponent, seed=length)
    assert follow_hints(game).outcome == "won"


@given(word_lists(most=25))
def test_hints_win_whatever_the_replies(words):
    length = len(words[0])
    assert wins_against_every_reply(Game.new(words, length, fair_lives(words, length)))


@given(word_lists(), st.text("abcdefg", max_size=3))
def test_a_hint_is_a_best_letter_after_any_guesses(words, letters):
    game = play(Game.new(words, len(words[0]), 26), letters)
    if not game.over:
        position = game.candidates, game.pattern, game.guessed
        assert worst_case(*position, hint(game)) == minimax(*position)


def test_hints_back_the_lives_though_each_has_little_time(monkeypatch):
    words = [word for word in LISTS["en"] if len(word) == 8][1:]
    game = Game.new(words, 8, fair_lives(words, 8), "mastermind", seed=1)
    proof = proofs.prove(game.candidates)
    monkeypatch.setattr(hints, "_STEPS", 3)
    while not game.over:
        advice = hints.advise(game, proof)
        assert advice.bounds.upper < game.lives_left
        game = game.guess(advice.letter)
    assert game.outcome == "won"


def test_no_hint_after_the_end():
    with pytest.raises(ValueError, match="over"):
        hint(Game.new(["a"], length=1, lives=1).guess("a"))


def test_a_hint_does_not_depend_on_earlier_calls():
    start = Game.new(LISTS["en"], 5, 12)
    first = hint(play(start, "ea"))
    for letters in ("", "e", "eai", "z"):
        hint(play(start, letters))
    assert hint(play(start, "ea")) == first
