import os
import random
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gallows_gui import Game, candidate, kiezen, read_word_list, select
from gallows_gui.assets import BUNDLED_LISTS
from tests.oracle import word_lists


@pytest.fixture(autouse=True)
def empty_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("function", "pattern", "guessed", "letter", "reply", "member"),
    [
        (select, "_ppl_", "klmnop", "a", "appl_", "apple"),
        (select, "a__l_", "al", "p", "a__l_", "angle"),
        (select, "a__l_", "abcdefghijklmno", "p", "a__l_", "artly"),
        (select, "_ppl_", "klmnop", "x", "_ppl_", "apple"),
        (select, "_____", "", "x", "_____", "angle"),
        (kiezen, "_pp_l", "klmnop", "a", "app_l", "appel"),
        (kiezen, "a___l", "al", "p", "a___l", "angel"),
        (kiezen, "a___l", "abcdefghijkl", "p", "a_p_l", "ampul"),
        (kiezen, "_pp_l", "klmnop", "x", "_pp_l", "appel"),
        (kiezen, "_____", "", "x", "_____", "angel"),
    ],
)
def test_examples_on_the_bundled_lists(function, pattern, guessed, letter, reply, member):
    words = read_word_list(BUNDLED_LISTS["en" if function is select else "nl"]).words
    family = [word for word in words if candidate(word, reply, guessed + letter)]
    shown, word = function(pattern, guessed, letter)
    assert shown == reply
    assert word in family
    assert member in family


def test_each_function_reads_its_own_file_in_the_current_directory():
    Path("words.txt").write_text("OTTER\r\n")
    Path("woorden.txt").write_text("bever\n")
    assert select("_____", "", "e") == ("___e_", "otter")
    assert kiezen("_____", "", "e") == ("_e_e_", "bever")


def test_an_edit_is_noticed_though_size_and_time_stamp_are_the_same():
    path = Path("words.txt")
    path.write_text("otter\n")
    before = path.stat()
    assert select("_____", "", "z")[1] == "otter"
    path.write_text("heron\n")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert select("_____", "", "z")[1] == "heron"


def test_a_word_listed_twice_counts_once():
    Path("words.txt").write_text("cat\ncat\ncat\ndog\nfog\n")
    assert select("___", "", "o")[0] == "_o_"


def test_random_seed_repeats_the_word():
    def draw(seed):
        random.seed(seed)
        return select("_____", "", "x")[1]

    assert draw(1) == draw(1)
    assert len({draw(seed) for seed in range(5)}) > 1


@pytest.mark.parametrize(
    ("pattern", "guessed", "letter", "cause"),
    [
        ("zzzzz", "z", "a", "no word in words.txt fits"),
        ("_____", "e", "e", "already been guessed"),
        ("_____", "", "ab", "one letter"),
        ("_____", "", "", "one letter"),
        ("_____", "", "_", "one letter"),
        ("_____", "", "7", "one letter"),
    ],
)
def test_errors_name_the_cause(pattern, guessed, letter, cause):
    with pytest.raises(ValueError, match=cause):
        select(pattern, guessed, letter)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(word_lists(), st.permutations("abcdef"))
def test_greedy_agrees_with_select(words, letters):
    Path("words.txt").write_text("\n".join(words))
    game = Game.new(words, length=len(words[0]), lives=26)
    for letter in letters:
        if game.over:
            break
        pattern, word = select(game.pattern, game.guessed, letter)
        game = game.guess(letter)
        assert game.pattern == pattern
        assert word in game.candidates


def test_earlier_guesses_count_in_either_case():
    assert select("_PPL_", "KLMNOP", "A")[0] == "appl_"
    with pytest.raises(ValueError, match="already been guessed"):
        select("_____", "A", "a")
