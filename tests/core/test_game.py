import dataclasses

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gallows_gui import Game, candidate
from gallows_gui.core import opponents
from tests.oracle import play, word_lists

WORDS = ["bail", "fail", "hail", "mail", "tree", "otter"]
OPPONENTS = st.sampled_from(list(opponents.OPPONENTS))


def test_a_guess_gives_a_new_game_and_leaves_the_old():
    start = Game.new(WORDS, length=4, lives=3)
    after = start.guess("A")
    assert (start.pattern, start.guessed, len(start.candidates)) == ("____", "", 5)
    assert (after.pattern, after.guessed, after.misses, after.lives) == ("_a__", "a", 0, 3)
    with pytest.raises(dataclasses.FrozenInstanceError):
        after.misses = 2


def test_won_when_the_pattern_is_full_and_lost_with_the_last_life():
    start = Game.new(WORDS, length=4, lives=3)
    assert play(start, "ailbf").outcome == "playing"
    assert play(start, "ailbfh").outcome == "lost"
    assert play(Game.new(WORDS, length=4, lives=4), "ailbfhm").outcome == "won"
    assert start.resign().outcome == "lost"


@pytest.mark.parametrize("letter", ["a", "", "ab", "3", "_", " ", None])
def test_illegal_guesses(letter):
    with pytest.raises(ValueError, match="letter"):
        Game.new(WORDS, length=4, lives=3).guess("a").guess(letter)


def test_no_guess_after_the_end():
    with pytest.raises(ValueError, match="over"):
        Game.new(WORDS, length=4, lives=1).guess("z").guess("a")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"length": 9}, "no word of 9 letters"),
        ({"lives": 0}, "lives"),
        ({"opponent": "sly"}, "honest, greedy, mastermind"),
        ({"words": ["it's"]}, "it's"),
        ({"words": ["TREE"]}, "lower-case"),
    ],
)
def test_a_bad_set_up_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**{"words": WORDS, "length": 4, "lives": 3} | change)


@given(word_lists(), st.permutations("abcdefg"), OPPONENTS, st.integers())
def test_no_opponent_ever_lies(words, letters, opponent, seed):
    game = play(Game.new(words, len(words[0]), 4, opponent, seed), letters)
    for position in game.positions:
        fitting = {word for word in words if candidate(word, position.pattern, position.guessed)}
        assert set(position.candidates) == fitting
        assert game.word in fitting
        assert position.misses == sum(letter not in game.word for letter in position.guessed)


@given(word_lists(), st.permutations("abcdefg"), st.integers())
def test_the_honest_word_is_fixed_at_the_start(words, letters, seed):
    start = Game.new(words, len(words[0]), 26, "honest", seed)
    assert play(start, letters).pattern == start.word


@given(word_lists(), st.permutations("abcdefg"), OPPONENTS, st.integers())
def test_a_seed_replays_alike_whatever_the_order_of_the_list(words, letters, opponent, seed):
    one, other = (
        play(Game.new(order, len(words[0]), 26, opponent, seed), letters)
        for order in (words, words[::-1] * 2)
    )
    assert one == other


def test_replay_takes_any_true_reply_and_refuses_a_lie():
    start = Game.new(WORDS, length=4, lives=3)
    assert start.replay("e", "__ee").candidates == ("tree",)
    with pytest.raises(ValueError, match="no word gives"):
        start.replay("e", "e___")


def test_replay_holds_the_honest_opponent_to_its_word():
    start = Game.new(["ab", "cd"], length=2, lives=3, opponent="honest", seed=1)
    other_reply = "__" if start.word == "ab" else "a_"
    with pytest.raises(ValueError, match="no word gives"):
        start.replay("a", other_reply)


@pytest.mark.parametrize("opponent", opponents.OPPONENTS)
def test_a_reply_can_be_cancelled(opponent):
    def cancel():
        raise InterruptedError

    with pytest.raises(InterruptedError):
        Game.new(WORDS, 4, 3, opponent).play("e", cancel)


@pytest.mark.parametrize("opponent", ["greedy", "mastermind"])
def test_a_cheat_concedes_a_word_only_when_it_has_no_other(opponent):
    refused = Game.new(["bail", "fail"], 4, 3, opponent).guess("a").guess_word("BAIL")
    assert (refused.misses, refused.guessed, refused.candidates) == (1, "a", ("fail",))
    won = refused.guess_word("fail")
    assert (won.outcome, won.misses, won.pattern) == ("won", 1, "fail")
    assert candidate("fail", won.pattern, won.guessed)


def test_the_honest_opponent_concedes_its_word_at_once():
    start = Game.new(WORDS, 4, 3, "honest", seed=1)
    assert {word: start.guess_word(word).misses for word in start.candidates} == {
        word: int(word != start.word) for word in start.candidates
    }


@pytest.mark.parametrize("word", ["tree", "bail", "otter", "fai", "", None])
def test_only_a_candidate_can_be_said(word):
    with pytest.raises(ValueError, match="still fit"):
        Game.new(WORDS, 4, 3).guess("a").guess_word("bail").guess_word(word)


def test_a_word_is_no_letter():
    with pytest.raises(ValueError, match="one letter"):
        Game.new(WORDS, 4, 3).guess("bail")
