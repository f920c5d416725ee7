import pytest
from hypothesis import given
from hypothesis import strategies as st

from gallows_gui import aanvullen, candidate, fill, kandidaat
from gallows_gui.core.rules import families


@pytest.mark.parametrize(
    ("function", "word", "pattern", "guessed", "fits"),
    [
        (candidate, "apple", "_ppl_", "klmnop", True),
        (candidate, "apples", "_ppl_", "klmnop", False),
        (candidate, "apple", "_ppl_", "p", False),
        (candidate, "apple", "_ppl_", "apl", False),
        (candidate, "apple", "__pl_", "klmnop", False),
        (candidate, "apple", "_kpl_", "klmnop", False),
        (candidate, "angel", "_ppl_", "klmnop", False),
        (kandidaat, "appel", "_pp_l", "klmnop", True),
        (kandidaat, "appels", "_pp_l", "klmnop", False),
        (kandidaat, "appel", "_pp_l", "p", False),
        (kandidaat, "appel", "_pp_l", "apl", False),
        (kandidaat, "appel", "__p_l", "klmnop", False),
        (kandidaat, "appel", "_kp_l", "klmnop", False),
        (kandidaat, "angel", "_pp_l", "klmnop", False),
    ],
)
def test_candidate(function, word, pattern, guessed, fits):
    assert function(word, pattern, guessed) is fits


@pytest.mark.parametrize(
    ("function", "word", "pattern", "letter", "filled"),
    [
        (fill, "apple", "_pp__", "p", "_pp__"),
        (fill, "apple", "_pp__", "l", "_ppl_"),
        (fill, "apple", "_ppl_", "x", "_ppl_"),
        (aanvullen, "appel", "_pp__", "p", "_pp__"),
        (aanvullen, "appel", "_pp__", "l", "_pp_l"),
        (aanvullen, "appel", "_pp_l", "x", "_pp_l"),
    ],
)
def test_fill(function, word, pattern, letter, filled):
    assert function(word, pattern, letter) == filled


@given(st.text("abc", max_size=3), st.text("abc_", max_size=3), st.text("abc", max_size=3))
def test_a_word_is_a_candidate_for_just_the_pattern_its_guesses_fill_in(word, pattern, guessed):
    shown = "_" * len(word)
    for letter in guessed:
        shown = fill(word, shown, letter)
    assert candidate(word, shown, guessed)
    assert candidate(word, pattern, guessed) == (pattern == shown)


def test_equal_families_go_by_fewest_letters_shown_then_by_pattern():
    found = families(["aa", "ab", "ba", "bb"], "__", "", "a")
    assert [family.pattern for family in found] == ["__", "_a", "a_", "aa"]
