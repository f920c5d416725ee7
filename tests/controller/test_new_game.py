import sqlite3
from contextlib import closing
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QRadioButton

from gallows_gui import deal
from gallows_gui.core import proofs
from gallows_gui.model import prover


@pytest.fixture
def asked(launch):
    player = launch()
    player.do("mode_classic", "new_game")
    player.click("more")
    return player


def test_exact_lives_follow_the_proof_and_play_again_keeps_the_choices(asked):
    asked.choose("length", "8 letters")
    asked.choose("level", "Exact")
    asked.choose("opponent", "Mastermind")
    assert asked.text("prospect").startswith("8 lives. With best play, you are sure to win.")
    asked.click("accept")
    for _ in range(2):
        game = asked.game
        assert (game.pattern, game.lives, game.opponent) == ("_" * 8, 8, "mastermind")
        asked.do("give_up", "play_again")


@pytest.mark.parametrize(
    ("length", "lives", "prospect"),
    [("8", 7, "you cannot win"), ("8", 8, "you are sure to win"), ("Random", 8, "depends on")],
)
def test_custom_lives_get_a_plain_verdict(asked, length, lives, prospect):
    asked.choose("length", length)
    asked.choose("level", "Custom")
    asked.choose("custom_lives", f"{lives} lives")
    assert prospect in asked.text("prospect")


def test_a_small_list_gets_five_lives_and_more_for_easy(launch, word_file):
    player = launch(word_file("otter\n"))
    normal = player.game.lives
    player.do("new_game")
    player.choose("level", "Easy")
    player.click("accept")
    assert player.game.lives > normal >= 5


def test_recent_openings_do_not_come_back_though_the_app_restarts(launch, word_file):
    path = word_file("otter\nox\ncat\nbadger\nrabbits\n")
    assert len({launch(path, "--mode", "play").game.pattern for _ in range(5)}) == 5


def test_a_seed_alone_gives_the_lives_that_it_always_did(launch):
    assert launch("--length", 8, "--seed", 1).game.lives == 10


def test_a_seed_deals_what_the_library_does(launch):
    assert launch("--mode", "play", "--seed", 5).game == deal(5)


def test_an_open_proof_is_not_passed_off_as_known(asked, word_file, monkeypatch):
    monkeypatch.setattr(proofs, "PROOF_STEPS", 1)
    asked.click("other_list")
    asked.click("browse")
    asked.pick_file(word_file("\n".join(map("".join, product("bcdfg", "aeio", "lmnr")))))
    asked.choose("mode", "Classic")
    asked.choose("length", "3")
    asked.choose("level", "Custom")
    asked.choose("custom_lives", "6 lives")
    asked.settle()
    assert "not known" in asked.text("prospect")


def test_only_the_lists_lengths_and_no_more_lives_than_letters(asked, word_file):
    asked.click("other_list")
    asked.click("browse")
    asked.pick_file(word_file("αβα\nγαβ\nβαβα\n"))
    lengths = asked.find("length")
    assert [lengths.itemData(row) for row in range(lengths.count())] == [None, 3, 4]
    assert asked.find("custom_lives").count() == 24


def test_a_bad_list_leaves_the_page_usable(asked, word_file):
    asked.click("other_list")
    asked.click("browse")
    asked.pick_file(word_file(""))
    asked.dialog(QMessageBox).accept()
    assert asked.chosen("list") == "English"
    assert asked.find("accept").isEnabled()


def test_cancel_keeps_the_game(asked):
    before = asked.game
    asked.choose("list", "Dutch")
    asked.do("back")
    assert asked.game is before


def test_a_slow_proof_is_kept(launch, word_file, profile, monkeypatch):
    monkeypatch.setattr(prover, "_WORTH_STORING", 0)
    player = launch(word_file("\n".join(map("".join, product("bcdfg", "aeio", "st")))), "--seed", 1)
    assert player.game.lives == 4 + 3 + 1 + 1 + 2
    with closing(sqlite3.connect(profile / "games.sqlite3")) as database:
        [(fingerprint,)] = database.execute("SELECT fingerprint FROM proofs")
    assert fingerprint == proofs.fingerprint(player.game.candidates)


def test_the_command_line_repeats_a_game_by_its_seed(launch):
    one, other = (launch("--opponent", "honest", "--seed", 7).game for _ in range(2))
    assert (one, one.word) == (other, other.word)


@pytest.mark.parametrize("length", [33, 99999999999])
def test_a_length_that_the_list_lacks_is_explained(launch, length):
    player = launch("--length", length)
    assert f"English has no word of {length} letters" in player.window.notices.message.text()
    assert player.game.outcome == "playing"


def test_the_command_line_changes_only_the_saved_choices_that_it_names(launch):
    launch("--opponent", "honest", "--lives", 7).do("give_up")
    seeded = launch("--seed", 5)
    seeded.do("give_up", "play_again")
    assert seeded.game.opponent == "greedy"
    seeded.do("give_up")
    later = launch().game
    assert (later.opponent, later.lives) == ("honest", 7)


def test_no_more_lives_are_asked_for_than_there_are_letters(launch, word_file):
    assert launch(word_file("αβα\nγαβ\n"), "--lives", 26).game.lives == 24


def test_fair_lives_are_never_capped(launch, word_file):
    words = [letter + "ам" for letter in "бвгдежзийклнопрстуфхцчшщыэюя"]
    player = launch(word_file("\n".join(words)), "--seed", 1)
    assert player.game.lives == len(words) == 28
    while not player.game.over:
        player.do("hint")
        player.type(player.window.board_model.hints.shown.letter)
    assert player.game.outcome == "won"


def test_rare_options_are_tucked_away_and_then_do_not_act(asked):
    asked.choose("length", "4 letters")
    asked.choose("level", "Exact")
    asked.click("more")
    assert (asked.find("length").isVisible(), asked.chosen("level")) == (False, "Normal")
    asked.press(Qt.Key.Key_Return)
    assert asked.page == "board"
    assert len(asked.game.pattern) != 4


def test_the_list_follows_the_kind_of_game_unless_it_was_chosen(asked):
    asked.choose("mode", "Play")
    assert asked.chosen("list") == "Everyday English"
    asked.choose("list", "Dutch")
    asked.choose("mode", "Classic")
    assert asked.chosen("list") == "Dutch"


def test_a_choice_can_be_made_with_the_arrows(asked):
    asked.find("opponent").findChildren(QRadioButton)[1].setFocus()
    asked.press(Qt.Key.Key_Right)
    asked.press(Qt.Key.Key_Return)
    assert asked.game.opponent == "mastermind"
