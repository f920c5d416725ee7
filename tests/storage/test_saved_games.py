import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from gallows_gui import Game, review
from gallows_gui.core.deal import Deal
from gallows_gui.core.saved_game import SavedGame
from tests.storage.files import execute, full_disk, varied_profile


@pytest.mark.parametrize("opponent", ["honest", "greedy", "mastermind"])
def test_the_next_start_resumes_though_the_list_has_gone(launch, word_file, opponent):
    path = word_file("word,clue\nbail,a\nfail,b\nhail,c\nMaïl,d\n", "list.csv")
    first = launch(path, "--opponent", opponent, "--lives", 9)
    first.type("az")
    first.do("hint")
    path.unlink()
    second = launch()  # The first was never closed, as after a crash.
    assert (second.game, second.game.word) == (first.game, first.game.word)
    assert second.window.model.pool == first.window.model.pool
    assert second.window.model.saved.assisted
    assert "Welcome back" in second.text()
    assert second.window.notices.messages == []


def test_after_a_finished_game_comes_a_new_one_like_it(trap, launch):
    trap.type("xyz")
    assert sorted([*launch().game.candidates, trap.game.word]) == ["bail", "fail", "hail", "mail"]


def test_two_running_copies_keep_both_games(trap, launch, profile):
    trap.type("a")
    other = launch()
    trap.type("b")
    other.type("fh")
    trap.type("i")
    assert sorted(execute(profile, "SELECT shown, misses FROM games")) == [("_a__", 2), ("_ai_", 1)]
    assert trap.window.notices.messages == []
    [message] = other.window.notices.messages
    assert "Both games are kept" in message


def test_the_game_goes_on_where_nothing_can_be_written(launch, word_file, monkeypatch):
    # Permissions do not stop root, but nobody can make a folder inside a file.
    monkeypatch.setenv("GALLOWS_PROFILE", str(word_file("") / "profile"))
    player = launch()
    player.type("ea")
    player.do("theme_dark", "give_up", "play_again")
    [message] = player.window.notices.messages
    assert "cannot be saved" in message
    assert player.game.outcome == "playing"


def test_the_game_goes_on_with_a_full_disk_and_is_saved_once_there_is_room(trap, launch):
    with full_disk():
        trap.type("ab")
    [message] = trap.window.notices.messages
    assert "games cannot be saved" in message
    trap.type("i")
    assert launch().game.guessed == "abi"


def test_the_last_game_resumes_though_the_disk_is_full(trap, launch):
    trap.type("ab")
    trap.do("quit")
    with full_disk():
        player = launch()
    [message] = player.window.notices.messages
    assert "cannot be saved" in message
    assert player.game.guessed == "ab"


def test_a_result_that_could_not_be_saved_is_saved_on_quitting(trap, profile):
    with closing(sqlite3.connect(profile / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        trap.do("give_up")
    [message] = trap.window.notices.messages
    assert "locked" in message
    trap.do("quit")
    assert execute(profile, "SELECT outcome FROM games") == [("lost",)]


def test_a_game_left_before_any_guess_is_not_kept(trap, word_file, profile):
    trap.open_list(word_file("otter\n", "other.txt"))
    assert execute(profile, "SELECT length FROM games") == [(5,)]
    assert execute(profile, "SELECT count(*) FROM pools") == [(1,)]


def test_clear_leaves_no_pools_and_frees_the_space(launch, profile):
    varied_profile(profile)
    player = launch("--length", 15)
    player.do("statistics")
    player.click("clear")
    next(one for one in player.dialog().buttons() if one.text() == "Delete").click()
    assert execute(profile, "SELECT count(*) FROM pools") == [(1,)]
    assert sum(path.stat().st_size for path in profile.glob("games.sqlite3*")) < 80_000


def test_moves_in_the_log_resume_after_a_kill_and_a_full_disk(trap, launch, profile):
    trap.type("a")
    trap.do("quit")
    script = """
import os, sys, pathlib
from gallows_gui.storage.game_store import GameStore
store = GameStore(pathlib.Path(sys.argv[1]), print, lambda saved: saved.game.outcome)
saved = store.last_unfinished()
saved.game = saved.game.guess("b")
store.save(saved)
os._exit(0)
"""
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-c", script, profile / "games.sqlite3"], cwd=root, check=True)
    with full_disk():
        assert launch().game.guessed == "ab"


def test_continue_after_failed_saves_neither_rewinds_nor_doubles(trap, word_file, profile):
    trap.type("a")
    with full_disk():
        trap.type("b")
        trap.do("statistics")
        assert trap.past() == ["Unfinished"]
        trap.click("open_game")
    trap.type("i")
    assert execute(profile, "SELECT guesses FROM games") == [(3,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no open file")
def test_moves_are_saved_after_the_profile_was_deleted(trap, launch, profile):
    trap.type("a")
    shutil.rmtree(profile)
    trap.type("b")
    assert launch().game.guessed == "ab"


@pytest.mark.parametrize("opponent", ["honest", "greedy", "mastermind"])
def test_a_game_from_any_position_is_saved_undone_and_reviewed(trap, launch, opponent):
    pool = trap.window.model.pool
    start = Game.start(Deal.new(pool.words, 3, opponent, 5, "_a__", "az"))
    trap.window.model.start(SavedGame.new(pool, start, "classic"))
    assert not trap.action("undo").isEnabled()
    trap.type("ix")
    player = launch()
    assert (player.game, player.game.guessed, player.game.misses) == (trap.game, "azix", 1)
    assert [move.letter for move in review(player.game)] == ["i", "x"]
    player.do("give_up", "review", "retry")
    assert player.game.guessed.startswith("az")
    while player.action("undo").isEnabled():
        player.do("undo")
    assert player.game == start
