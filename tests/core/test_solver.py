import random
import weakref

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gallows_gui import Game, read_word_list, solve
from gallows_gui.assets import BUNDLED_LISTS
from gallows_gui.core.rules import families, placement, words_of_length
from gallows_gui.core.solver import search, witnesses
from gallows_gui.core.solver.budget import Budget
from gallows_gui.core.solver.index import Index, branches
from gallows_gui.core.solver.solve import settle
from tests.oracle import minimax, plan_cost, play, word_lists

ENGLISH = read_word_list(BUNDLED_LISTS["en"]).words


def dense_list(seed):
    """Large enough that witnesses get reused, which the smallest lists never do."""
    chance = random.Random(seed)
    letters, weights = "abcdefghi", [9, 7, 5, 4, 3, 2, 2, 1, 1]
    words = ["".join(chance.choices(letters, weights, k=3)) for _ in range(chance.randint(20, 90))]
    return words_of_length(words, 3)


def test_perfect_cheating_forces_more_than_greedy():
    words = ["abbc", "abcb", "abcc", "dddd", "eeee"]
    value = solve(words, "____")
    assert (value.lower, value.upper) == (2, 2)
    assert play(Game.new(words, length=4, lives=1), "abc").outcome == "won"


@settings(max_examples=200)
@given(word_lists(), st.text("abcdefg", max_size=3))
def test_agrees_with_minimax_from_any_position(words, letters):
    game = play(Game.new(words, len(words[0]), 26, "honest", 0), letters)
    value = solve(words, game.pattern, game.guessed)
    assert value.lower == value.upper == minimax(game.candidates, game.pattern, game.guessed)


@pytest.mark.parametrize("seed", range(25))
def test_agrees_with_minimax_on_dense_lists(seed):
    words = dense_list(seed)
    value = solve(words, "___")
    assert value.lower == value.upper == minimax(words, "___", "")
    assert plan_cost(value.plan, words, "___") == value.upper


@pytest.mark.parametrize("steps", [0, 1, 5, 20, 60])
def test_bounds_are_sound_wherever_the_search_stops(steps):
    for words in map(dense_list, range(25)):
        value = settle(words, Budget(steps))
        assert value.lower <= minimax(words, "___", "") <= value.upper


@pytest.mark.parametrize("bits", [0, 200])
def test_forgetting_to_save_memory_changes_no_value(monkeypatch, bits):
    monkeypatch.setattr(search, "_TABLE_BYTES", 3_000)
    monkeypatch.setattr(witnesses, "_MOST", 2)
    monkeypatch.setattr(witnesses, "_ROOMY_BITS", bits)
    for words in map(dense_list, range(25)):
        value = solve(words, "___")
        assert value.lower == value.upper == minimax(words, "___", "")


def test_only_solve_keeps_more_witnesses_and_so_takes_fewer_steps(monkeypatch):
    taken = []
    monkeypatch.setattr(Budget, "step", lambda budget: taken.append(budget))

    def steps(prove):
        taken.clear()
        for words in map(dense_list, range(25)):
            value = prove(words)
            assert value.lower == value.upper == minimax(words, "___", "")
        return len(taken)

    never_forgetting = steps(lambda words: settle(words, Budget()))
    monkeypatch.setattr(witnesses, "_MOST", 2)
    assert steps(lambda words: solve(words, "___")) == never_forgetting
    assert steps(lambda words: settle(words, Budget())) > never_forgetting


@given(word_lists(), st.permutations("abcdef"), st.integers(0, 99))
def test_the_index_splits_words_as_the_rules_do(words, letters, seed):
    game = Game.new(words, len(words[0]), 26, "honest", seed)
    index = Index(game.candidates, Budget())
    position, by_name = index.start, {letter.name: letter for letter in index.start.letters}
    for name in letters:
        if game.over or name not in by_name:
            break
        found = branches(position, by_name[name], position.letters, 0)
        assert {where: family.size for where, family in found} == {
            placement(family.pattern, name): len(family.words)
            for family in families(words, game.pattern, game.guessed, name)
        }
        game = game.guess(name)
        position = index.after(position, name, placement(game.pattern, name))
        assert len(position.trap_levels) == len(Index(game.candidates, Budget()).start.trap_levels)


@pytest.mark.parametrize("stop", [{"seconds": 0}, {"cancelled": lambda: True}])
def test_a_stopped_search_gives_bounds_and_claims_no_more(stop):
    value = solve(ENGLISH, "_____", **stop)
    assert value.lower < 11 < value.upper
    assert not value.exact


def test_a_pattern_that_no_word_fits():
    with pytest.raises(ValueError, match="no word fits"):
        solve(["otter"], "z____", "z")


def test_guesses_and_patterns_count_in_either_case():
    words = ["bail", "fail", "hail"]
    assert solve(words, "____", "B").upper == solve(words, "_A__", "BA").upper == 1


def test_a_finished_search_gives_its_memory_back_at_once():
    finished = weakref.ref(search.Search(["bail", "fail", "tree"], Budget()))
    assert finished() is None
