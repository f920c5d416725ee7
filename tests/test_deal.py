import statistics

import pytest

from gallows_gui import candidate, deal, fair_lives, hint
from gallows_gui.assets import shipped_openings
from gallows_gui.core.casual import casual_misses
from gallows_gui.core.openings import find_openings, words_that_fit
from gallows_gui.core.proofs import fingerprint
from gallows_gui.lists.catalogue import everyday_id
from gallows_gui.lists.open_list import bundled_list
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
@pytest.mark.parametrize("seed", range(4))
def test_levels_are_in_order_and_hints_win_the_hardest(language, seed):
    easy, normal, hard = (deal(seed, language, level) for level in ("easy", "normal", "hard"))
    assert (
        easy.lives >= normal.lives >= hard.lives >= fair_lives(hard.candidates, len(hard.pattern))
    )
    assert normal.lives >= 5
    while not hard.over:
        hard = hard.guess(hint(hard))
    assert hard.outcome == "won"


@pytest.mark.parametrize(("level", "aim"), [("easy", 0.9), ("normal", 0.65), ("hard", 0.35)])
def test_the_modelled_player_wins_as_often_as_a_level_aims(level, aim):
    habit = bundled_list("bundled:everyday").habit
    games = [deal(seed, level=level) for seed in range(25)]
    wins = [count < game.lives for game in games for count in casual_misses(game.deal, habit, 9)]
    assert statistics.mean(wins) == pytest.approx(aim, abs=0.08)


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
