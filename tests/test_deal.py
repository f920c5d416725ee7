import statistics

import pytest

from gallows_gui import candidate, deal, fair_lives, hint, par
from gallows_gui.assets import shipped_openings
from gallows_gui.core.cancelling import never
from gallows_gui.core.casual import casual_misses
from gallows_gui.core.levels import LIVES
from gallows_gui.core.lives import Level
from gallows_gui.core.openings import find_openings, words_that_fit
from gallows_gui.core.proofs import fingerprint, prove
from gallows_gui.core.setup import Setup
from gallows_gui.core.solver.bounds import Bounds
from gallows_gui.lists.catalogue import everyday_id, theme_ids
from gallows_gui.lists.open_list import bundled_list
from gallows_gui.modes import MODES
from gallows_gui.modes.dealing import Dealing
from tests.modes.tables import dealt
from tests.oracle import play

each_language = pytest.mark.parametrize("language", ["en", "nl"])


@each_language
def test_one_habit_meets_many_words(language):
    games = [deal(seed, language) for seed in range(60)]
    for game in games:
        assert (len(game.guessed), game.misses, game.opponent) == (1, 0, "greedy")
        assert 5 <= len(game.pattern) <= 9
        assert len(game.candidates) >= 20
        assert all(candidate(word, game.pattern, game.guessed) for word in game.candidates)
    words = [play(game, "etaoinshrdlcumwfgypbvkjxqz").word for game in games]
    assert len(set(words)) >= 50
    assert sum(word.endswith(("ing", "ed")) for word in words) <= 6


@each_language
@pytest.mark.parametrize(("level", "lives"), [("easy", 9), ("normal", 7), ("hard", 5)])
def test_a_level_has_its_lives_and_hints_win_with_them(language, level, lives):
    for seed in range(6):
        game = deal(seed, language, level)
        assert game.lives == lives > par(game)
        while not game.over:
            game = game.guess(hint(game))
        assert game.outcome == "won"


@each_language
def test_the_shipped_pars_are_proven_and_below_their_levels_lives(language):
    words = bundled_list(everyday_id(language))
    assert set(words.openings(None, never)) <= set(words.known_openings)
    for opening, known in list(words.known_openings.items())[::25]:
        assert prove(words.fitting(opening)) == Bounds(known.par, known.par)
    assert all(
        one.par < LIVES[level] for one in words.known_openings.values() for level in one.levels
    )


def test_a_deal_on_an_everyday_list_needs_no_search():
    def refuse(words):
        raise AssertionError

    saved = MODES["play"].deal(Dealing(bundled_list(everyday_id("en")), Setup(), refuse))
    assert saved.par == par(saved.game)


@pytest.mark.parametrize(("level", "aim"), [("easy", 0.9), ("normal", 0.65), ("hard", 0.35)])
def test_on_other_lists_the_modelled_player_wins_as_often_as_a_level_aims(level, aim):
    habit = bundled_list("bundled:everyday").habit
    games = [dealt("play", "bundled:everyday", seed, level=Level(level)).game for seed in range(25)]
    wins = [count < game.lives for game in games for count in casual_misses(game.deal, habit, 9)]
    assert statistics.mean(wins) == pytest.approx(aim, abs=0.08)
    assert all(game.lives >= fair_lives(game.candidates, len(game.pattern)) for game in games)


@each_language
def test_no_theme_deals_a_handful_of_words_on_hard(language):
    for theme in theme_ids(language):
        assert all(len(dealt("play", theme, level=Level.HARD).game.candidates) >= 6 for _ in "abc")


def test_a_seed_repeats_and_no_seed_varies():
    assert deal(7) == deal(7)
    assert len({deal().pattern for _ in range(5)}) > 1


@pytest.mark.parametrize(
    ("choice", "cause"), [({"language": "fr"}, "en, nl"), ({"level": "exact"}, "easy")]
)
def test_a_bad_choice_names_the_good_ones(choice, cause):
    with pytest.raises(ValueError, match=cause):
        deal(**choice)


def test_a_small_list_gets_the_roomiest_opening_of_each_word():
    words = ["bail", "fail", "hail", "mail", "ox", "aaa"]
    assert {opening: words_that_fit(words, opening) for opening in find_openings(words)} == {
        "_a__": ("bail", "fail", "hail", "mail"),
        "__": ("ox",),
        "___": ("aaa",),
    }


@each_language
def test_the_shipped_openings_are_fresh(language):
    words = bundled_list(everyday_id(language)).reading.playable
    assert shipped_openings(fingerprint(words)) == find_openings(words), "run build_openings.py"
