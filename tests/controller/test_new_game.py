import sqlite3
from contextlib import closing
from itertools import product

import pytest
from PySide6.QtWidgets import QMessageBox

from gallows_gui.core import proofs
from gallows_gui.model import prover
from tests.oracle import LISTS


@pytest.fixture
def asked(launch):
    player = launch()
    player.do("new_game")
    return player


@pytest.mark.parametrize(("difficulty", "lives"), [("Relaxed", 12), ("Standard", 10), ("Exact", 8)])
def test_lives_follow_the_proof(asked, difficulty, lives):
    asked.choose("length", "8 letters")
    asked.choose("difficulty", difficulty)
    asked.choose("opponent", "Mastermind")
    assert asked.text("prospect") == f"{lives} lives. With best play, a win is guaranteed."
    asked.click("accept")
    assert (asked.game.pattern, asked.game.lives, asked.game.opponent) == (
        "_" * 8,
        lives,
        "mastermind",
    )
    asked.do("give_up", "play_again")
    assert (asked.game.pattern, asked.game.lives, asked.game.opponent) == (
        "_" * 8,
        lives,
        "mastermind",
    )


@pytest.mark.parametrize(
    ("length", "lives", "prospect"),
    [("8", 7, "impossible"), ("8", 8, "is guaranteed."), ("Random", 8, "depends on the length")],
)
def test_custom_lives_get_a_plain_verdict(asked, length, lives, prospect):
    asked.choose("length", length)
    asked.choose("difficulty", "Custom")
    asked.find("custom_lives").setValue(lives)
    assert prospect in asked.text("prospect")


def test_an_open_proof_is_not_passed_off_as_known(asked, word_file, monkeypatch):
    monkeypatch.setattr(proofs, "PROOF_STEPS", 1)
    asked.click("browse")
    asked.pick_file(word_file("\n".join(map("".join, product("bcdfg", "aeio", "lmnr")))))
    asked.choose("difficulty", "Custom")
    asked.find("custom_lives").setValue(6)
    asked.settle()
    assert "not known" in asked.text("prospect")


def test_only_the_lists_lengths_and_no_more_lives_than_letters(asked, word_file):
    asked.click("browse")
    asked.pick_file(word_file("αβα\nγαβ\nβαβα\n"))
    lengths = asked.find("length")
    assert [lengths.itemData(row) for row in range(lengths.count())] == [None, 3, 4]
    assert asked.find("custom_lives").maximum() == 24


def test_a_bad_list_leaves_the_dialog_usable(asked, word_file):
    asked.click("browse")
    asked.pick_file(word_file(""))
    asked.dialog(QMessageBox).accept()
    assert asked.find("list").currentText() == "English"
    assert asked.find("accept").isEnabled()


def test_cancel_keeps_the_game(asked):
    before = asked.game
    asked.choose("list", "Dutch")
    asked.dialog().reject()
    assert asked.game is before


def test_a_slow_proof_is_kept(launch, word_file, profile, monkeypatch):
    monkeypatch.setattr(prover, "_WORTH_STORING", 0)
    player = launch(word_file("\n".join(map("".join, product("bcdfg", "aeio", "st")))))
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
    player = launch(word_file("\n".join(words)))
    assert player.game.lives == len(words) == 28
    while not player.game.over:
        player.do("hint")
        player.type(player.window.model.advice.letter)
    assert player.game.outcome == "won"


def test_a_large_list_gets_its_verdict_without_proving_every_length(asked, word_file):
    asked.click("browse")
    asked.pick_file(word_file("\n".join(LISTS["en"][::2])))
    assert asked.text("prospect").startswith("The lives depend on the length.")
